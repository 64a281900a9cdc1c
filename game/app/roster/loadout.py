"""Sorts what a roster hero owns into what they can carry under the loaded packs, and what is stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from game.content.catalogue import Content
from game.content.definitions.base import PicturedDef
from game.content.definitions.gear import Gear
from game.content.definitions.loot import Loot
from game.engine.queries.inventory import category, is_bulky, stacks
from game.rules.rulesets import RULESETS
from game.storage.heroes import RosterHero
from game.storage.owned_items import OwnedItem

LARGEST_STACK = 9999


class Packing(NamedTuple):
    carried: list[OwnedItem]
    stored: list[OwnedItem]  # its pack is not loaded, or there is no room for it
    load: int
    most: int


def owned_item(entry: PicturedDef, count: int = 1, uses_left: int | None = None) -> OwnedItem:
    name = entry.name or entry.id
    return OwnedItem(pack=entry.pack, id=entry.id, name=name, count=count, uses_left=uses_left)


def owned_items_in(content: Content, loot: Iterable[Loot]) -> list[OwnedItem]:
    return [owned_item(content.gear(part.item), part.count, part.uses_left) for part in loot if part.item]


def gear_definition(content: Content, thing: OwnedItem) -> Gear | None:
    """Returns an owned item's definition, or None if its pack is not loaded (though another has its id)."""
    entry = content.items.get(thing.id) or content.weapons.get(thing.id) or content.armour.get(thing.id)
    return entry if entry and entry.is_defined_by(thing.pack) else None


def can_use(content: Content, talent: OwnedItem) -> bool:
    return talent.id in content.abilities and content.abilities[talent.id].is_defined_by(talent.pack)


def can_cast(content: Content, spell: OwnedItem) -> bool:
    return spell.id in content.spells and content.spells[spell.id].is_defined_by(spell.pack)


def gear_as_loaded(content: Content, member: RosterHero) -> tuple[OwnedItem, ...]:
    """Returns a hero's gear, each under the pack that is now the first to use its id.

    A release may add built-in gear with the id of something that the hero had from a mod.
    """
    entries = ((thing, gear_definition(content, thing)) for thing in member.gear)
    return tuple(
        thing.model_copy(update={"pack": entry.pack}) if entry else thing for thing, entry in entries
    )


def tally(
    things: Iterable[OwnedItem], plus: Iterable[OwnedItem] = (), less: Iterable[OwnedItem] = ()
) -> tuple[OwnedItem, ...]:
    """Adds and subtracts owned items, giving one entry for each stack, with the least used of a kind first.

    What is subtracted comes from its own stack, and then from the others of its kind.
    """
    kinds: dict[tuple[str, str], dict[int | None, OwnedItem]] = defaultdict(dict)
    counts: Counter[tuple[str | int, ...]] = Counter()
    for thing in (*things, *plus):
        kinds[thing.key].setdefault(thing.uses_left, thing)
        counts[thing.stack_key] += thing.count
    ordered = {key: sorted(each.values(), key=_uses_left, reverse=True) for key, each in kinds.items()}
    for thing in less:
        owed = thing.count
        for source in (thing, *ordered.get(thing.key, ())):
            taken = min(owed, counts[source.stack_key])
            counts[source.stack_key] -= taken
            owed -= taken
    remaining = (thing for kind in ordered.values() for thing in kind if counts[thing.stack_key])
    return tuple(thing.with_count(counts[thing.stack_key]) for thing in remaining)


def _uses_left(thing: OwnedItem) -> float:
    return inf if thing.uses_left is None else thing.uses_left


def stack_like(thing: OwnedItem, things: Iterable[OwnedItem]) -> OwnedItem | None:
    """Returns all of `things` that are just like this one, if there are any."""
    return next((each for each in tally(things) if each.stack_key == thing.stack_key), None)


def packing(content: Content, member: RosterHero) -> Packing:
    """Fills a hero's pack. One weapon, one armour and one shield take no place, and most stacks take one."""
    most = RULESETS[content.adventure.ruleset].carried
    load = sum(item.standard for item in content.items.values())
    free = {"weapon", "armour", "shield"}
    carried: list[OwnedItem] = []
    gear = gear_as_loaded(content, member)
    for thing in tally(gear):
        if entry := gear_definition(content, thing):
            as_one = stacks(entry) and not is_bulky(content, entry)
            joins_stack = as_one and any(each.key == thing.key for each in carried)
            uncounted = category(entry) in free or joins_stack
            free.discard(category(entry))
            places = min(1 if as_one else thing.count, max(most - load, 0) + uncounted)
            load += places - uncounted
            if places:
                count = min(thing.count, LARGEST_STACK) if as_one else places
                carried.append(owned_item(entry, count, thing.uses_left))
    return Packing(carried, list(tally(gear, less=carried)), load, most)


def has_room_for(content: Content, member: RosterHero, thing: OwnedItem) -> bool:
    with_it = member.but(gear=tally(member.gear, [thing]))
    return packing(content, with_it).stored == packing(content, member).stored


def in_store(content: Content, member: RosterHero) -> list[str]:
    """Lists what this hero cannot take into this adventure, each with the reason."""
    stored = packing(content, member).stored
    absent = [thing for thing in stored if not gear_definition(content, thing)]
    absent += [spell for spell in member.spells if not can_cast(content, spell)]
    absent += [talent for talent in member.talents if not can_use(content, talent)]
    crowded = [f"{thing} (no room for it)" for thing in stored if thing not in absent]
    return [f"{thing} (needs the pack “{thing.pack}”)" for thing in absent] + crowded
