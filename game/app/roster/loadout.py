"""Sorts what a roster hero owns into what they can carry under the loaded packs, and what is stored."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.content.catalogue import Content
from game.content.definitions.base import PicturedDef
from game.content.definitions.gear import Gear
from game.content.definitions.loot import Loot
from game.engine.queries.inventory import category, stacks
from game.rules.rulesets import RULESETS
from game.storage.belongings import Belonging
from game.storage.heroes import RosterHero

LARGEST_STACK = 9999


class Packing(NamedTuple):
    carried: list[Belonging]
    stored: list[Belonging]  # its pack is not loaded, or there is no room for it
    load: int
    most: int


def belonging_of(entry: PicturedDef, count: int = 1) -> Belonging:
    return Belonging(pack=entry.pack, id=entry.id, name=entry.name or entry.id, count=count)


def belongings_in(content: Content, loot: Iterable[Loot]) -> list[Belonging]:
    return [belonging_of(content.gear(part.item), part.count) for part in loot if part.item]


def gear_definition(content: Content, thing: Belonging) -> Gear | None:
    """Returns a belonging's definition, or None if its pack is not loaded (though another has its id)."""
    entry = content.items.get(thing.id) or content.weapons.get(thing.id) or content.armour.get(thing.id)
    return entry if entry and entry.pack == thing.pack else None


def can_use(content: Content, talent: Belonging) -> bool:
    return talent.id in content.abilities and content.abilities[talent.id].pack == talent.pack


def can_cast(content: Content, spell: Belonging) -> bool:
    return spell.id in content.spells and content.spells[spell.id].pack == spell.pack


def tally(
    things: Iterable[Belonging], plus: Iterable[Belonging] = (), less: Iterable[Belonging] = ()
) -> tuple[Belonging, ...]:
    """Adds and subtracts belongings, giving one of each kind with its count, and no count below 1."""
    kinds: dict[tuple[str, str], Belonging] = {}
    counts: Counter[tuple[str, str]] = Counter()
    for thing in (*things, *plus):
        kinds.setdefault(thing.key, thing)
        counts[thing.key] += thing.count
    for thing in less:
        counts[thing.key] -= thing.count
    return tuple(kinds[key].model_copy(update={"count": count}) for key, count in (+counts).items())


def packing(content: Content, member: RosterHero) -> Packing:
    """Fills a hero's pack. One weapon, one armour and one shield take no place, and a stack takes one."""
    most = RULESETS[content.adventure.ruleset].carried
    load = sum(item.standard for item in content.items.values())
    free = {"weapon", "armour", "shield"}
    carried = []
    for thing in tally(member.gear):
        if entry := gear_definition(content, thing):
            uncounted = category(entry) in free
            free.discard(category(entry))
            places = min(1 if stacks(entry) else thing.count, max(most - load, 0) + uncounted)
            load += places - uncounted
            if places:
                carried.append(
                    belonging_of(entry, min(thing.count, LARGEST_STACK) if stacks(entry) else places)
                )
    return Packing(carried, list(tally(member.gear, less=carried)), load, most)


def in_store(content: Content, member: RosterHero) -> list[str]:
    """Lists what this hero cannot take into this adventure, each with the reason."""
    stored = packing(content, member).stored
    absent = [thing for thing in stored if not gear_definition(content, thing)]
    absent += [spell for spell in member.spells if not can_cast(content, spell)]
    absent += [talent for talent in member.talents if not can_use(content, talent)]
    crowded = [f"{thing} (no room for it)" for thing in stored if thing not in absent]
    return [f"{thing} (needs the pack “{thing.pack}”)" for thing in absent] + crowded
