"""Counts gear and silver as one quantity, so that a game cannot multiply either."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from game.app.roster.loadout import gear_as_loaded, owned_item, owned_items_in
from game.app.roster.loot import known_things
from game.content.catalogue import Content
from game.content.definitions.gear import ItemDef
from game.content.definitions.loot import Loot
from game.engine.view import Outcome, Sheet, Trade
from game.storage.heroes import RosterHero
from game.storage.owned_items import OwnedItem

Goods: TypeAlias = Counter[tuple[str, str]]  # by pack and id
SILVER = ("", "silver")


def goods_of(things: Iterable[OwnedItem], silver: int) -> Goods:
    goods = Counter({SILVER: silver})
    for thing in things:
        goods[thing.key] += thing.count
    return +goods


def owned_by(content: Content, member: RosterHero) -> Goods:
    return goods_of(gear_as_loaded(content, member), member.silver)


def held_by(content: Content, sheet: Sheet) -> Goods:
    return goods_of(known_things(content, sheet), sheet.silver)


def brought_by(content: Content, kind: str) -> Goods:
    """Returns what a hero sets out with, apart from what everyone is issued."""
    loot = content.heroes[kind].all_gear
    return _goods_in(content, [part for part in loot if not _is_standard(content, part)])


def supplies_of(content: Content, party: Iterable[str]) -> Goods:
    """Returns what the adventure lends: its supplies, and an outfit for each ready-made hero."""
    outfits = sum(content.heroes[kind].is_ready_made for kind in party)
    return _goods_in(content, [*content.adventure.supplies, *content.adventure.outfit * outfits])


def things_among(goods: Goods, things: Iterable[OwnedItem]) -> list[OwnedItem]:
    """Returns those of `things` that are among the goods, with the goods' counts, and as if unused."""
    kinds = {thing.key: thing.model_copy(update={"uses_left": None}) for thing in things}
    return [kinds[key].with_count(count) for key, count in goods.items() if key in kinds]


def withheld(
    held: Mapping[int, Goods],
    brought: Mapping[int, Goods],
    unowned: Mapping[int, Goods],
    supplies: Goods,
    exchanges: Iterable[tuple[Goods, Goods]] = (),
) -> dict[int, Goods]:
    """Returns what each hero holds and may not keep.

    `unowned` is what each brought that is not theirs to bring home. It is taken from them first. The rest of
    it, and the adventure's supplies, come out of what each hero has gained, in the order of `held`.
    What is still owed, and went in one of the `exchanges`, is made good with what was had for it.
    """
    taken = {hero: held[hero] & unowned[hero] for hero in held}
    owed = sum((unowned[hero] - taken[hero] for hero in held), supplies)

    def collect(owed: Goods) -> Goods:
        for hero in held:
            gained = held[hero] - taken[hero] - (brought[hero] - unowned[hero])
            taken[hero] += gained & owed
            owed = owed - gained
        return owed

    owed = collect(owed)
    for given, got in exchanges:
        if owed & given:
            owed = collect(owed - given + got)
    return taken


def exchanges_in(content: Content, outcome: Outcome) -> list[tuple[Goods, Goods]]:
    """Returns what was given and what was had in each trade at a dungeon's shop, sales first."""

    def sides(trade: Trade) -> tuple[Goods, Goods]:
        return goods_of([owned_item(content.gear(trade.kind), trade.count)], 0), goods_of((), trade.price)

    return [*map(sides, outcome.sales), *((price, gear) for gear, price in map(sides, outcome.purchases))]


def _goods_in(content: Content, loot: list[Loot]) -> Goods:
    return goods_of(owned_items_in(content, loot), sum(part.coins for part in loot))


def _is_standard(content: Content, part: Loot) -> bool:
    entry = content.gear(part.item) if part.item else None
    return isinstance(entry, ItemDef) and entry.standard
