"""Finds tables that contain themselves, and tables that are drawn on for what they do not hold."""

from collections.abc import Iterator, Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter

from game.content import limits
from game.content.definitions.tables import TableDef
from game.content.effects.tables import DrawEncounter, DrawLoot
from game.content.field_types import Source
from game.content.packs.entries import Entries
from game.content.problems import ProblemReport
from game.content.table_draws import rows_within


def check_draws(entries: Entries, report: ProblemReport) -> None:
    tables = entries.built["tables"]
    if not tables:
        return
    _check_nesting(tables, report)

    @cache
    def fault(id: str, as_loot: bool) -> str:
        for row in rows_within(id, tables):
            if as_loot and row.monster:
                return f"holds the monster '{row.monster}', so it cannot be loot. Use it with 'encounter'"
            if not as_loot and (row.item or row.coins.amount.most):
                return "holds loot, so it cannot be an encounter. Use it with 'loot', or as a monster's loot"
        return ""

    for subject, source, id, as_loot in _uses(entries):
        if words := fault(id, as_loot):
            report.error(source, f"{subject}: the table '{id}' {words}")


def _check_nesting(tables: Mapping[str, TableDef], report: ProblemReport) -> None:
    inner = {id: [row.table for row in table.rows if row.table in tables] for id, table in tables.items()}
    depths: dict[str | None, int] = {}
    try:
        for id in TopologicalSorter(inner).static_order():
            depths[id] = 1 + max((depths[each] for each in inner[str(id)]), default=0)
            if depths[id] == limits.NESTING + 1:
                deep = f"{id}: its tables nest deeper than the limit of {limits.NESTING} levels"
                report.error(tables[str(id)].source, deep)
    except CycleError as cycle:
        loop = cycle.args[1][::-1]
        report.error(tables[loop[0]].source, f"{loop[0]}: this table contains itself: {' -> '.join(loop)}")


def _uses(entries: Entries) -> Iterator[tuple[str, Source, str, bool]]:
    """Yields who draws, where, from which table, and whether for loot."""
    for id, monster in entries.built["monsters"].items():
        for drop in monster.loot:
            if drop.table:
                yield (
                    id,
                    (entries.merged["monsters"][id].node.get("loot") or monster).source,
                    drop.table,
                    True,
                )
    for validator in entries.validators.values():
        for part, source in validator.parts:
            if isinstance(part, DrawLoot):
                yield validator.subject, source, part.loot, True
            elif isinstance(part, DrawEncounter):
                yield validator.subject, source, part.encounter, False
