"""What a shop has left, and what it will take."""

from collections.abc import Iterator
from functools import lru_cache

from game.content.catalogue import Content
from game.content.checks import Check
from game.content.definitions.gear import ItemDef
from game.content.definitions.shops import Shop
from game.content.effects.items import Take
from game.content.field_types import Model
from game.content.shop_prices import buying_price, deals_in
from game.engine.components.objects import Item
from game.engine.components.people import ShopLedger
from game.engine.model.world import World
from game.engine.queries.inventory import gear, is_fixed, is_key, is_unidentified, item_def


def ledger_of(w: World, shop: str) -> ShopLedger:
    """Returns the ledger of a shop that has been opened."""
    return next(ledger for _, ledger in w.each(ShopLedger) if ledger.shop == shop)


def lots_left(w: World, shop: Shop, number: int) -> int | None:
    """Returns how many more times a line of stock can be bought, or None if there is no limit."""
    limit = shop.stock[number].limit
    return None if limit is None else limit - ledger_of(w, shop.id).sales.count(number)


def offer_for(w: World, shop: Shop, item: int) -> int:
    """Returns what a shop pays for one of a stack. The last one is worth only the uses left in it."""
    own, entry = w.get(item, Item), item_def(w, item)
    price = buying_price(w.content, shop, own.kind)
    if entry and entry.uses and own.count == 1:
        return price * max(entry.uses - own.used, 0) // entry.uses
    return price


def why_not_bought(w: World, shop: Shop, hero: int, item: int) -> str:
    """Returns why a shop will not take an item from its owner, or nothing if it will."""
    entry = gear(w, item)
    if is_unidentified(w, entry):
        return "Nobody will buy it until it is known for what it is."
    if entry.cursed:
        return "Nobody will buy a thing with a curse on it."
    if not deals_in(shop, entry):
        return "This shop does not deal in such things."
    if is_needed(w, entry.id):
        return "You may need it yet."
    if is_fixed(w, hero, item):
        return "It cannot be parted with now."
    lent = any(part.item == entry.id for part in w.content.adventure.supplies)
    if (isinstance(entry, ItemDef) and entry.standard) or (lent and w.get(item, Item).issued):
        return "It is only lent to you."
    return "" if offer_for(w, shop, item) else "It would fetch nothing."


def is_needed(w: World, kind: str) -> bool:
    """Returns whether the way on could depend on a kind of gear, so that the heroes must keep it."""
    entry = w.content.items.get(kind)
    return is_key(w, kind) or bool(entry and entry.is_local) or kind in _asked_for(w.content)


@lru_cache(maxsize=2)
def _asked_for(content: Content) -> frozenset[str]:
    """Returns the gear that is checked for or taken away, by its own pack or by the adventure's."""
    entries = (*content.scenes.values(), *content.monsters.values(), *content.items.values())
    kinds = set()
    for entry in (content.adventure, *entries):
        for part in _parts(entry):
            named = (part.has, part.party_has) if isinstance(part, Check) else ()
            for kind in filter(None, (part.take,) if isinstance(part, Take) else named):
                if entry.pack == content.adventure.pack or _is_quest_item_of(content, entry.pack, kind):
                    kinds.add(kind)
    return frozenset(kinds)


def _is_quest_item_of(content: Content, pack: str, kind: str) -> bool:
    """Returns whether an item that a pack asks for is its own. Food is asked for only to be eaten."""
    item = content.items.get(kind)
    return item is not None and item.pack == pack and not item.is_food


def _parts(value: object) -> Iterator[Model]:
    if isinstance(value, Model):
        yield value
        value = tuple(getattr(value, field) for field in type(value).model_fields)
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ():
        yield from _parts(inner)
