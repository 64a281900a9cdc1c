"""What a monster drops or a hero carries."""

from game.content.definitions.base import Positive, Score
from game.content.field_types import (
    GearId,
    Model,
    Money,
)


class Loot(Model):
    """Some items or money. A pack may also type an item's id, a sum of money, or {id: count}."""

    item: GearId | None = None
    count: Positive = 1
    coins: Money = 0
    uses_left: Score | None = None  # if the item is partly used
