"""Turns roster heroes into entries of `Content.heroes`, which is all that the engine knows of them."""

from collections.abc import Iterable
from dataclasses import replace

from game.app.roster.loadout import can_cast, can_use, in_store, packing
from game.content.catalogue import Content
from game.content.definitions.creatures import HeroDef
from game.content.definitions.gear import Armour, Weapon
from game.content.definitions.loot import Loot
from game.content.field_types import money_words, read_colour
from game.content.text_normalisation import as_id
from game.storage.heroes import RosterHero

PREFIX = "roster:"  # no pack's id can hold a colon
WORTH_OF_POWERS = 4  # in a weapon or armour, against the sum of its chart


def with_roster_heroes(content: Content, members: Iterable[RosterHero]) -> Content:
    """Returns the content with these heroes ahead of the packs', in place of any earlier roster heroes."""
    ours = {PREFIX + member.id: hero_definition(content, member) for member in members}
    theirs = {id: hero for id, hero in content.heroes.items() if not id.startswith(PREFIX)}
    same = list((ours | theirs).items()) == list(content.heroes.items())
    return content if same else replace(content, heroes=ours | theirs)


def member_id(kind: str) -> str:
    """Returns a hero's id on the roster, or nothing if they are ready-made."""
    return kind.removeprefix(PREFIX) if kind.startswith(PREFIX) else ""


def hero_definition(content: Content, member: RosterHero) -> HeroDef:
    """Returns a hero's definition, in their best armour and with the weapon that they are best with."""
    carried = packing(content, member).carried
    counts = {thing.id: thing.count for thing in carried if thing.uses_left is None}
    gear = [content.gear(kind) for kind in counts]
    weapon = max(
        (entry for entry in gear if isinstance(entry, Weapon)),
        key=lambda entry: (member.special_skills.get(entry.skill or "", 0), merit(entry)),
        default=None,
    )
    guards = sorted((e for e in gear if isinstance(e, Armour)), key=lambda entry: -merit(entry))
    armour = next((entry for entry in guards if not entry.shield), None)
    for entry in filter(None, (weapon, armour)):
        counts[entry.id] -= 1
    kinds = dict.fromkeys((*(entry.id for entry in guards), *counts))
    # The first light in a pack is the one that is held, and that should be the lantern.
    items = [Loot(item=item.id) for item in content.items.values() if item.standard]
    items += [Loot(item=kind, count=counts[kind]) for kind in kinds if counts[kind]]
    for thing in (each for each in carried if each.uses_left is not None):
        items += [Loot(item=thing.id, uses_left=thing.uses_left)] * thing.count
    return HeroDef(
        id=PREFIX + member.id,
        name=member.name,
        proper=True,
        people=people_of(content, member),
        description=f"{member.summary}."
        + (" Some things stay in store." if in_store(content, member) else ""),
        sprite=member.sprite if member.sprite in content.pictures else "heroes/default",
        portrait=member.portrait if member.portrait in content.pictures else "portraits/default",
        skill=member.skill,
        stamina=member.stamina,
        luck=member.luck,
        magic=member.magic,
        magic_points=member.magic_points,
        special_skills=member.special_skills,
        traits=member.traits,
        spells=tuple(spell.id for spell in member.spells if can_cast(content, spell)),
        abilities=tuple(talent.id for talent in member.talents if can_use(content, talent)),
        weapon=weapon.id if weapon else None,
        armour=armour.id if armour else None,
        items=(*items, Loot.model_validate({"coins": money_words(member.silver)})),
        adventures=len(member.deeds),
    ).model_copy(update={"colour": read_colour(member.colour)})


def merit(entry: Weapon | Armour) -> int:
    """Returns a number by which weapons, or armours, can be ranked."""
    chart = entry.damage if isinstance(entry, Weapon) else entry.protection
    return sum(chart) + (WORTH_OF_POWERS if entry.has_powers else 0)


def people_of(content: Content, member: RosterHero) -> str:
    """Returns the id of a hero's people, whose file holds its printed name or a ready-made hero's."""
    ready_made = {hero.name: hero.people for id, hero in content.heroes.items() if not id.startswith(PREFIX)}
    known = ready_made | {people.name: id for id, people in content.peoples.items()}
    return known.get(member.people) or as_id(member.people) or HeroDef.model_fields["people"].default
