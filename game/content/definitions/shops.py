"""Shops and what they sell."""

from typing import Literal

from pydantic import Field

from game.content.definitions.base import Definition, Positive
from game.content.field_types import (
    GearId,
    Model,
    Money,
    SpellId,
)


class Ware(Model):
    item: GearId
    count: Positive = 1
    price: Money


class Outfitter(Definition):
    """A shop between adventures. A hero is offered what all of them have."""

    stock: tuple[Ware, ...] = ()
    spells: tuple[SpellId, ...] = ()  # that a caster may choose from


class Stock(Model):
    """One line of what a shop in a dungeon sells."""

    item: GearId
    count: Positive = 1
    price: Money | None = None  # by default the value, or else the outfitters' price
    limit: Positive | None = None


class Shop(Definition):
    """A shop in a dungeon."""

    name: str = ""
    text: str = ""
    stock: tuple[Stock, ...] = ()
    buys: tuple[Literal["weapons", "armour", "items"], ...] = ()
    wants: tuple[GearId, ...] = ()  # it buys these too
    percent: int = Field(default=50, ge=1, le=100)  # of a thing's usual price, that it pays
