"""Puts a roster hero, their gear and their means into words."""

from game.app.descriptions.abilities import ability_line
from game.app.roster.hero_definitions import people_of
from game.app.roster.loadout import can_cast, can_use, in_store, packing
from game.app.roster.town import room_for_spells, spell_allowance, wares
from game.content.catalogue import Content
from game.content.definitions.creatures import People
from game.content.definitions.gear import Armour, ItemDef, Weapon
from game.content.field_types import money_words
from game.engine.queries.abilities import SORCERY
from game.engine.queries.names import listing
from game.rules.skills import printed
from game.storage.heroes import ROSTER, AdventureRecord, RosterHero
from game.storage.heroes_in_saved_games import absence_in

RESULTS = {"won": "Won", "retreat": "Retreated from", "died": "Lost in"}


def scores_of(member: RosterHero) -> list[tuple[str, int]]:
    scores = [("SKILL", member.skill), ("STAMINA", member.stamina), ("LUCK", member.luck)]
    return [*scores, ("MAGIC", member.magic)] if member.magic else scores


def sheet_sections(content: Content, member: RosterHero) -> dict[str, list[str]]:
    """Returns the lines of a hero's sheet by heading, leaving out any heading that has none."""
    skills = member.special_skills
    talents = [
        f"At {level}: {', '.join(printed(skill) for skill in skills if skills[skill] == level)}"
        for level in sorted(set(skills.values()), reverse=True)
    ]
    spells = [spell.name for spell in member.spells if can_cast(content, spell)]
    gear = [
        *map(str, packing(content, member).carried),
        *([money_words(member.silver)] if member.silver else []),
    ]
    means = "paid for in STAMINA" if SORCERY in member.traits else f"{member.magic_points} magic points"
    sections = {
        "Special skills": [*talents, ", ".join(map(printed, member.traits))],
        f"Spells · {means}": [", ".join(spells)],
        "Abilities": [
            ability_line(content.abilities[own.id]) for own in member.talents if can_use(content, own)
        ],
        "Gear": [", ".join(gear)],
        "Safe in store": in_store(content, member),
        "Adventures": [_adventure_line(deed) for deed in member.deeds],
    }
    return {heading: list(filter(None, lines)) for heading, lines in sections.items() if any(lines)}


def people_bonuses(people: People) -> str:
    bonuses = (f"+{points} {printed(ability)}" for ability, points in people.bonus.items())
    return " · ".join([*bonuses, *map(printed, people.traits)])


def gear_summary(content: Content, kind: str) -> str:
    """Describes a piece of gear for a shopper: its numbers, and in words any powers that it has."""
    entry = content.gear(kind)
    if isinstance(entry, ItemDef):
        return entry.description
    return f"{_numbers(content, entry)}\n{entry.description if entry.has_powers else ''}".strip()


def _numbers(content: Content, entry: Weapon | Armour) -> str:
    if not isinstance(entry, Weapon):
        stops = f"Stops {'/'.join(map(str, entry.protection))}"
        return f"{stops} · takes a hand" if entry.shield else stops
    shot = content.gear(entry.ammunition) if entry.ammunition and entry.ammunition != entry.id else None
    parts = (
        f"Damage {'/'.join(map(str, entry.damage))}",
        printed(entry.skill) if entry.skill else "",
        "two hands" if entry.hands > 1 else "",
        f"needs {shot.name.lower()}" if shot else "",
    )
    return " · ".join(filter(None, parts))


def purse_and_pack(content: Content, member: RosterHero) -> str:
    return f"Purse: {money_words(member.silver)}. {pack_load(content, member)}."


def pack_load(content: Content, member: RosterHero) -> str:
    packed = packing(content, member)
    return f"Pack: {packed.load} of {packed.most} places"


def rarity_notice(content: Content, member: RosterHero) -> str:
    """Says why the outfitter does not show this hero everything, or nothing if it does."""
    hidden = len(wares(content)) - len(wares(content, member))
    if not hidden:
        return ""
    rule = content.house_rules["starting_acquisitions"]
    die = rule.table.get(people_of(content, member), rule.numbers["others"])
    goods = "1 rarer thing waits" if hidden == 1 else f"{hidden} rarer things wait"
    return f"{rule.name}: this hero's die is d{die}, so {goods} until after a first adventure."


def spell_total(content: Content, member: RosterHero) -> str:
    """Says how many magic points the hero's spells take up, or nothing if they have no MAGIC."""
    if not member.magic:
        return ""
    room, allowed = room_for_spells(content, member), spell_allowance(content, member)
    unit = "magic points" if allowed == member.magic_points else "points"
    return f"Spells chosen cost {allowed - room} of {allowed} {unit}."


def absence_warning(game_id: str) -> str:
    """Says what leaving a game unfinished means for its roster heroes, or nothing if it has none."""
    heroes = absence.heroes if (absence := absence_in(game_id)) else ()
    names = [member.name for member in ROSTER.everything()[0] if member.id in heroes] if heroes else []
    return f"{listing(names)} will be out until this game ends, or you call them home." if names else ""


def _adventure_line(deed: AdventureRecord) -> str:
    return f"{RESULTS[deed.result]} {deed.adventure}, seed {deed.seed}, on {deed.day}."
