"""Buying and selling in a dungeon. No trade adds to the treasure that an ending counts."""

from game.content.field_types import money_words
from game.content.shop_prices import asking_price
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Item
from game.engine.components.people import ShopLedger, SoldItem
from game.engine.model.steps.base import AnswerNeeded
from game.engine.model.steps.people import BuyBack, BuyStock, OfferTrade, SellItem
from game.engine.model.steps.perception import SURVEY
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.payments import bank, pay
from game.engine.queries.creatures import able
from game.engine.queries.names import the
from game.engine.queries.shops import ledger_of, offer_for
from game.engine.systems.base import System, handlers


def offer_trade(w: World, step: OfferTrade) -> None:
    if w.state.fight or not able(w, step.hero):
        return
    if all(ledger.shop != step.shop for _, ledger in w.each(ShopLedger)):
        w.create(ShopLedger(step.shop))
    raise AnswerNeeded


def buy_stock(w: World, step: BuyStock) -> None:
    stock = w.content.shops[step.offer.shop].stock[step.number]
    ledger_of(w, step.offer.shop).sales.append(step.number)
    pay(w, step.hero, asking_price(w.content, stock))
    for item in inventory.new_items(w, stock.item, stock.count, w.pos(step.hero)):
        w.get(item, Item).issued = True
        inventory.identify(w, item, quietly=True)
        inventory.receive(w, step.hero, item, "buys")
    w.then(*SURVEY, step.offer)


def buy_back(w: World, step: BuyBack) -> None:
    sold = ledger_of(w, step.offer.shop).bought.pop(step.number)
    pay(w, step.hero, sold.price)
    w.state.silver_brought -= _unearned(w, sold)
    (item,) = inventory.new_items(w, sold.kind, 1, w.pos(step.hero))
    own = w.get(item, Item)
    own.used, own.issued = sold.used, sold.issued
    inventory.receive(w, step.hero, item, "buys back")
    w.then(*SURVEY, step.offer)


def sell_item(w: World, step: SellItem) -> None:
    """Sells one of a stack, keeping back the one that has been started on."""
    own, shop = w.get(step.item, Item), w.content.shops[step.offer.shop]
    sold = SoldItem(own.kind, offer_for(w, shop, step.item), own.used if own.count == 1 else 0, own.issued)
    words = f"{the(w, step.hero)} sells {the(w, step.item)} for {money_words(sold.price)}."
    w.emit("coins", words, who=step.hero, amount=sold.price)
    ledger_of(w, shop.id).bought.append(sold)
    if sold.issued:
        w.get(step.hero, Inventory).silver += sold.price
    else:
        bank(w, step.hero, sold.price)
    w.state.silver_brought += _unearned(w, sold)
    own.count -= 1
    if not own.count:
        inventory.destroy(w, step.item)
    w.then(*SURVEY, step.offer)


def _unearned(w: World, sold: SoldItem) -> int:
    """Returns how much of a sale's price is more than the thing counted for as treasure."""
    return max(sold.price - (0 if sold.issued else w.content.gear(sold.kind).value), 0)


class Shops(System):
    steps = handlers(offer_trade, buy_stock, buy_back, sell_item)
