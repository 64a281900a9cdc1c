"""The question that a shop puts: what each hero at hand can buy and sell."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.definitions.gear import ItemDef
from game.content.definitions.shops import Shop
from game.content.field_types import money_words
from game.content.shop_prices import asking_price
from game.engine.actions import Action, Cost, Deal, Option, Question
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Item, Looks
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.steps.base import Roles, Step
from game.engine.model.steps.people import BuyBack, BuyStock, OfferTrade, SellItem
from game.engine.model.steps.turns import Series
from game.engine.model.world import World
from game.engine.queries.costs import shares_of_friends
from game.engine.queries.customers import other_customers
from game.engine.queries.inventory import apparent_kind, has_room, is_key
from game.engine.queries.names import counted, filled, the
from game.engine.queries.party import at_hand, purse
from game.engine.queries.seats import may_order, next_to_serve, others_to_ask, seat_of
from game.engine.queries.shops import ledger_of, lots_left, offer_for, why_not_bought
from game.engine.setup import name_of

Trade = tuple[Option, Step, str]  # with why it is barred, if it is


def trading(w: World, offer: OfferTrade) -> Asked:
    shop, seat, close = w.content.shops[offer.shop], seat_of(w, offer.hero), at_hand(w, offer.hero)
    possibles, barred = [], []
    for hero in (hero for hero in close if hero == offer.hero or may_order(w, seat, hero)):
        for option, step, why in (*_purchases(w, shop, offer, hero), *_sales(w, shop, offer, hero)):
            if why:
                barred.append((option, why))
            else:
                possibles.append(OptionStep(option, step))
    for other in others_to_ask(w, offer.hero, close):
        words = f"Let {name_of(w.state.table, seat_of(w, other))} trade"
        option = Option(Action("pass", offer.hero, target=other), words)
        possibles.append(OptionStep(option, replace(offer, hero=other)))
    waiting = other_customers(w, offer)
    following = next_to_serve(w, offer.hero, waiting, offer.served)
    after = replace(offer, hero=following, served=(*offer.served, seat)) if following else Series()
    words = f"Done: {name_of(w.state.table, seat_of(w, following))} is next" if following else "Leave"
    possibles.append(OptionStep(Option(Action("leave", offer.hero), words, "leave"), after))
    keeper = w.maybe(offer.keeper, Looks)
    question = Question(
        *("scene", seat, offer.hero, tuple(possible.option for possible in possibles)),
        title=shop.name or (keeper.name if keeper else "Shop"),
        text=filled(w, shop.text, Roles(offer.hero, offer.keeper)),
        sprite=keeper.sprite if keeper else "",
        subject=offer.keeper if keeper else None,
        barred=tuple(barred),
        shop=shop.id,
        waiting=waiting,
    )
    return question, possibles


def _purchases(w: World, shop: Shop, offer: OfferTrade, hero: int) -> Iterator[Trade]:
    for number, stock in enumerate(shop.stock):
        deal = _deal(w, stock.item, asking_price(w.content, stock), stock.count, lots_left(w, shop, number))
        yield _purchase(w, Action("buy", hero, number), "Buy", deal, BuyStock(offer, hero, number))
    bought = ledger_of(w, shop.id).bought
    for number, sold in enumerate(bought):
        if bought.index(sold) == number:
            deal = _deal(w, sold.kind, sold.price, 1, bought.count(sold))
            step = BuyBack(offer, hero, number)
            yield _purchase(w, Action("buy_back", hero, number), "Buy back", deal, step)


def _deal(w: World, kind: str, price: int, count: int, left: int | None) -> Deal:
    entry = w.content.gear(kind)
    heals = isinstance(entry, ItemDef) and any(
        gain[:2] == ("score", "stamina") for effect in entry.do for gain in effect.impact.gains
    )
    food = isinstance(entry, ItemDef) and entry.is_food
    use = "key" if is_key(w, kind) else "food" if food else "healing" if heals else ""
    return Deal(kind, entry.name, entry.sprite, price, count, left, use)  # type: ignore[arg-type]


def _purchase(w: World, action: Action, verb: str, deal: Deal, step: Step) -> Trade:
    assert action.hero is not None
    hero, means = action.hero, purse(w, action.hero)
    if deal.left == 0:
        why = "It is sold out."
    elif deal.price > means:
        why = f"It costs {money_words(deal.price)}, and you have {money_words(means)}."
    elif not has_room(w, hero, w.content.gear(deal.kind)):
        why = f"There is no room for it in {the(w, hero)}'s pack."
    else:
        why = ""
    cost = Cost(deal.price, other="" if why else " ".join(shares_of_friends(w, hero, deal.price)))
    return Option(action, f"{verb} {counted(deal.name, deal.count)}", cost=cost, deal=deal), step, why


def _sales(w: World, shop: Shop, offer: OfferTrade, hero: int) -> Iterator[Trade]:
    for item in w.get(hero, Inventory).items if shop.buys or shop.wants else ():
        why, looks = why_not_bought(w, shop, hero, item), w.get(item, Looks)
        price = 0 if why else offer_for(w, shop, item)
        deal = Deal(apparent_kind(w, item), looks.name, looks.sprite, price, 1, w.get(item, Item).count)
        words = f"Sell {the(w, item)}" + ("" if why else f" for {money_words(price)}")
        yield Option(Action("sell", hero, target=item), words, deal=deal), SellItem(offer, hero, item), why
