"""Weighted tables of loot and of monsters."""

from pydantic import Field, model_validator

from game.content.checks import Check
from game.content.definitions.base import Definition, Positive
from game.content.effects.base import ONE
from game.content.field_types import GearId, Model, MonsterId, Quantity, RolledMoney, TableId


class Drop(Model):
    """Loot that may be rolled or drawn. It has the short forms of `Loot`."""

    item: GearId | None = None
    count: Quantity = Field(default=1, validate_default=True)
    coins: RolledMoney = Field(default=0, validate_default=True)
    table: TableId | None = None


class TableRow(Drop):
    """One result of a table. A row that names nothing gives nothing."""

    monster: MonsterId | None = None
    weight: Positive = 1
    if_: Check | None = Field(default=None, alias="if")


class TableDef(Definition):
    rows: tuple[TableRow, ...] = ()
    draws: Quantity = ONE
    repeats: bool = True
    every_row: bool = False

    @model_validator(mode="after")
    def _has_rows(self) -> "TableDef":
        if not self.rows:
            raise ValueError("this table is empty. Add 'rows', such as [rope, 2d6 sp]")
        return self

    @property
    def gives_every_row(self) -> bool:
        """Whether each row whose `if` holds is bound to come up."""
        enough = 1 if self.every_row else len(self.rows)
        return self.draws.least >= enough and (enough == 1 or not self.repeats)
