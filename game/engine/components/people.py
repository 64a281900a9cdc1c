"""The components of companions and shops."""

from dataclasses import dataclass, field
from typing import Literal

from game.engine.model.stored_names import component

StandingOrder = Literal["follow", "stay", "hold_back"]
ORDERS: dict[StandingOrder, str] = {"follow": "follow", "stay": "stay here", "hold_back": "hold back"}


@component("Companion")
class Companion:
    """An ally that takes orders. It also has an `Inventory`, for what it is given."""

    order: StandingOrder = "follow"
    quarry: int | None = None  # the foe that it has been set on, which comes before its order
    said: set[int] = field(default_factory=set)  # remarks, by number
    quiet_until: int = 0


@dataclass(slots=True)
class SoldItem:
    """One thing that a shop has bought, as it was, and that it will sell back for what it paid."""

    kind: str
    price: int
    used: int
    issued: bool


@component("ShopLedger")
class ShopLedger:
    """What has changed hands at one shop."""

    shop: str
    sales: list[int] = field(default_factory=list)  # the number in its stock of each lot sold
    bought: list[SoldItem] = field(default_factory=list)
