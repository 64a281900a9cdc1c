"""What a dungeon's shops charge and pay, and the check that no round of trade makes money."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.content.catalogue import Content
from game.content.definitions.gear import Armour, Gear, Weapon
from game.content.definitions.shops import Shop, Stock
from game.content.field_types import Source, money_words
from game.content.problems import ProblemReport


class _Rate(NamedTuple):
    """The silver for one of something, in a trade that can be made again and again."""

    item: str
    silver: Fraction
    trader: str
    shop: Source | None = None


def list_price(content: Content, kind: str) -> Fraction:
    """Returns the price of one: its value, or else what the outfitters charge, or else 0."""
    if value := content.gear(kind).value:
        return Fraction(value)
    return next(
        (Fraction(ware.price, ware.count) for ware in content.stock() if ware.item == kind), Fraction()
    )


def asking_price(content: Content, stock: Stock) -> int:
    return -(-list_price(content, stock.item) * stock.count // 1) if stock.price is None else stock.price


def deals_in(shop: Shop, entry: Gear) -> bool:
    section = "weapons" if isinstance(entry, Weapon) else "armour" if isinstance(entry, Armour) else "items"
    return section in shop.buys or entry.id in shop.wants


def buying_price(content: Content, shop: Shop, kind: str) -> int:
    """Returns what a shop pays for one, rounded down."""
    return list_price(content, kind) * shop.percent // 100


def check_shops(content: Content, report: ProblemReport) -> None:
    """Reports stock that has no price, and whatever can be bought without end for less than it fetches."""
    for shop in content.shops.values():
        for stock in shop.stock:
            if stock.price is None and not list_price(content, stock.item):
                report.error(shop.source, f"{shop.id}: '{stock.item}' has no value. Give it a 'price' here")
    for cost in _costs(content) if content.shops else ():
        for gain in _gains(content, cost.item):
            if gain.silver > cost.silver and (source := cost.shop or gain.shop):
                report.error(
                    source,
                    f"{cost.trader} sells '{cost.item}' without limit for {money_words(int(cost.silver))}, "
                    f"and {gain.trader} pays {money_words(int(gain.silver))} for it, which makes money for "
                    "ever. Raise the price, or limit how many are sold",
                )
                break


def _costs(content: Content) -> Iterator[_Rate]:
    for shop in content.shops.values():
        for stock in shop.stock:
            if stock.limit is None and (stock.price is not None or list_price(content, stock.item)):
                each = Fraction(asking_price(content, stock), stock.count)
                yield _Rate(stock.item, each, f"the shop '{shop.id}'", shop.source)
    for scene in content.scenes.values():
        for choice in (choice for choice in scene.choices if choice.price and choice.is_repeatable):
            for _, kind, count in (gain for effect in choice.do for gain in effect.impact.gained("item")):
                if count and content.has_gear(kind):
                    yield _Rate(kind, choice.price / Fraction(count), f"the choice '{choice.say}'")


def _gains(content: Content, kind: str) -> Iterator[_Rate]:
    entry = content.gear(kind)
    for shop in content.shops.values():
        if deals_in(shop, entry):
            yield _Rate(
                kind, Fraction(buying_price(content, shop, kind)), f"the shop '{shop.id}'", shop.source
            )
    for scene in content.scenes.values():
        for choice in (choice for choice in scene.choices if choice.is_repeatable):
            impacts = [effect.impact for effect in choice.do]
            if any(loss.name == kind for impact in impacts for loss in impact.lost("item")):
                paid = sum(gain.amount for impact in impacts for gain in impact.gained("money"))
                yield _Rate(kind, Fraction(paid) - choice.price, f"the choice '{choice.say}'")
    yield _Rate(kind, Fraction(entry.value) or list_price(content, kind) / 2, "the town")
