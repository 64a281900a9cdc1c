"""Paying a price out of the heroes' purses."""

from game.content.field_types import money_words
from game.engine.components.creatures import Inventory
from game.engine.model.world import World
from game.engine.queries.costs import shares
from game.engine.queries.names import the


def pay(w: World, buyer: int, price: int) -> None:
    for payer, share in shares(w, buyer, price):
        w.get(payer, Inventory).silver -= share
        w.emit("coins", f"{the(w, payer)} pays {money_words(share)}.", who=payer, amount=-share)
