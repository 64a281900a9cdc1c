"""Draws from tables, on the Director's secret dice."""

from collections.abc import Iterable

from game.content.definitions.loot import Loot
from game.content.definitions.tables import Drop
from game.content.table_draws import Drawn, draw
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations.skill_checks import rolled
from game.engine.queries.effect_conditions import holds


def drawn(w: World, drops: Iterable[Drop], label: str, roles: Roles) -> Drawn:
    return draw(
        drops,
        w.content.tables,
        lambda amount: rolled(w, amount, label, secret=True),
        lambda check: holds(w, check, roles),
    )


def from_table(w: World, table: str, roles: Roles) -> Drawn:
    return drawn(w, [Drop(table=table)], f"Table: {table.replace('_', ' ')}", roles)


def loot_of(w: World, drops: Iterable[Drop], roles: Roles) -> list[Loot]:
    """Returns what a monster turns out to carry, in the order in which it is written."""
    return [part for drop in drops for part in as_loot(drawn(w, [drop], "Loot", roles))]


def as_loot(found: Drawn) -> list[Loot]:
    items = [Loot.model_construct(item=kind, count=count) for kind, count in found.items.items()]
    return [*items, Loot.model_construct(coins=found.silver)]
