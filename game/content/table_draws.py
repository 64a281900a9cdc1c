"""Draws from tables. The result depends on nothing but the tables, the dice and the rows that are allowed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from game.content.checks import Check
from game.content.definitions.tables import Drop, TableDef, TableRow
from game.rules.rolls import Amount

MOST_DRAWS = 500  # in all, nested ones included


@dataclass
class Drawn:
    """How many of each item and monster came up, in the order in which they first did."""

    items: dict[str, int] = field(default_factory=dict)
    silver: int = 0
    monsters: dict[str, int] = field(default_factory=dict)


def draw(
    drops: Iterable[Drop],
    tables: Mapping[str, TableDef],
    roll: Callable[[Amount], int],
    allows: Callable[[Check], bool] = lambda _: True,
) -> Drawn:
    """Rolls each drop's amounts, and draws from any table that it names."""
    drawn, budget = Drawn(), iter(range(MOST_DRAWS))

    def take(drop: Drop) -> None:
        count = roll(drop.count)
        if drop.item and count:
            drawn.items[drop.item] = drawn.items.get(drop.item, 0) + count
        if drop.coins.amount.most:
            drawn.silver += roll(drop.coins.amount) * drop.coins.unit
        if isinstance(drop, TableRow) and drop.monster and count:
            drawn.monsters[drop.monster] = drawn.monsters.get(drop.monster, 0) + count
        if drop.table:
            for _ in zip(range(count), budget, strict=False):
                for row, _ in zip(_rows(tables[drop.table], roll, allows), budget, strict=False):
                    take(row)

    for drop in drops:
        take(drop)
    return drawn


def _rows(
    table: TableDef, roll: Callable[[Amount], int], allows: Callable[[Check], bool]
) -> Iterator[TableRow]:
    rows = [row for row in table.rows if row.if_ is None or allows(row.if_)]
    for _ in range(roll(table.draws)):
        if not rows:
            return
        if table.every_row:
            yield from rows
        else:
            place = _pick(rows, roll)
            yield rows[place] if table.repeats else rows.pop(place)


def _pick(rows: list[TableRow], roll: Callable[[Amount], int]) -> int:
    left = roll(Amount(1, sum(row.weight for row in rows))) if len(rows) > 1 else 1
    for place, row in enumerate(rows):
        if (left := left - row.weight) <= 0:
            return place
    raise AssertionError("the die has as many sides as the rows have weight")


def rows_within(id: str, tables: Mapping[str, TableDef]) -> Iterator[TableRow]:
    """Yields every row of a table and of those nested in it."""
    waiting, seen = [id], {id}
    for name in waiting:
        for row in tables[name].rows if name in tables else ():
            yield row
            if row.table and row.table not in seen:
                seen.add(row.table)
                waiting.append(row.table)
