"""Shops and what they sell."""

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
