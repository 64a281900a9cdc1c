"""What a hero can do between adventures. Each change returns the hero after it, or raises `Refused`."""

from game.app.roster.hero_definitions import PREFIX, people_of
from game.app.roster.loadout import gear_definition, has_room_for, owned_item, stack_like, tally
from game.content.catalogue import Content
from game.content.definitions.abilities import Ability, Spell
from game.content.definitions.creatures import HeroDef
from game.content.definitions.gear import Gear, ItemDef, Weapon
from game.content.definitions.shops import Ware
from game.content.field_types import money_words
from game.engine import house_rules
from game.engine.queries.abilities import SORCERY
from game.errors import Refused
from game.rules.advancement import LESSON_GAINS, MOST_TALENTS, can_be_raised, cost_of_raising
from game.rules.character_creation import CASTING, SCALES, magic_points
from game.rules.skills import SPECIAL_SKILLS, printed
from game.storage.heroes import RosterHero
from game.storage.owned_items import OwnedItem

FOR_CASTERS = (CASTING, "magic_perception")


def wares(content: Content, member: RosterHero | None = None) -> list[Ware]:
    """Returns all that is for sale under the house rules, or as much of it as this hero is shown."""
    if member is None:
        return house_rules.wares(content, "", new=False)
    return house_rules.wares(content, people_of(content, member), new=not member.deeds)


def check_purse(purse: int, price: int) -> None:
    if price > purse:
        raise Refused(f"That is {money_words(price - purse)} more than there is in the purse.")


def check_not_cursed(member: RosterHero, entry: Gear) -> None:
    if entry.cursed:
        raise Refused(f"A curse binds it to {member.name}, until it is lifted in an adventure.")


def buy(content: Content, member: RosterHero, ware: Ware) -> RosterHero:
    if all(shown.item != ware.item for shown in wares(content, member)):
        raise Refused(f"The outfitter will not sell that to {member.name}.")
    check_purse(member.silver, ware.price)
    bought = owned_item(content.gear(ware.item), ware.count)
    if not has_room_for(content, member, bought):
        raise Refused("There is no room for that in the pack.")
    return member.but(silver=member.silver - ware.price, gear=tally(member.gear, [bought]))


def offer_for(content: Content, thing: OwnedItem) -> tuple[int, int]:
    """Returns how many the outfitter buys at a time, and what it pays, which is only for the uses left."""
    (count, silver), entry = _offer_if_unused(content, thing), gear_definition(content, thing)
    if isinstance(entry, ItemDef) and thing.uses_left is not None and thing.uses_left < entry.uses:
        return count, silver * thing.uses_left // entry.uses
    return count, silver


def _offer_if_unused(content: Content, thing: OwnedItem) -> tuple[int, int]:
    """The outfitter pays a thing's value, up to half its own price."""
    entry = gear_definition(content, thing)
    ware = next((ware for ware in wares(content) if ware.item == thing.id), None)
    if entry is None or ware is None:
        return 1, entry.value if entry else 0
    count = min(ware.count, thing.count)
    half = ware.price * count // (2 * ware.count)
    return count, min(entry.value * count, half) if entry.value else half


def sell(content: Content, member: RosterHero, thing: OwnedItem) -> RosterHero:
    owned = stack_like(thing, member.gear)
    if owned is None or not (entry := gear_definition(content, owned)):
        raise Refused(f"{member.name} has no {thing.name} at hand.")
    check_not_cursed(member, entry)
    count, silver = offer_for(content, owned)
    return member.but(silver=member.silver + silver, gear=tally(member.gear, less=[owned.with_count(count)]))


def skills_on_offer(content: Content) -> list[str]:
    """Returns the rules' special skills, any that a weapon for sale needs, and the house rules'."""
    gear = (content.gear(ware.item) for ware in wares(content))
    needed = (entry.skill for entry in gear if isinstance(entry, Weapon) and entry.skill)
    skills = dict.fromkeys((*SPECIAL_SKILLS, *needed, *house_skills(content)))
    return [skill for skill in skills if skill not in SCALES]


def house_skills(content: Content) -> list[str]:
    return [skill for rule in house_rules.in_force(content) for skill in rule.teaches]


def check_aptitude(member: RosterHero, ability: str) -> None:
    if ability in FOR_CASTERS and not member.magic:
        raise Refused(f"{printed(ability)} is no use without MAGIC.")


def improve(member: RosterHero, ability: str) -> RosterHero:
    before = member.abilities
    cost, level = cost_of_raising(ability, before), before.get(ability, 0) + 1
    check_aptitude(member, ability)
    if not can_be_raised(ability, before):
        raise Refused(f"Training can take {printed(ability)} no higher.")
    if cost > member.experience:
        raise Refused(f"{printed(ability)} {level} needs {cost - member.experience} more experience.")
    gained = 0 if SORCERY in member.traits else magic_points(before | {ability: level}) - magic_points(before)
    raised = (
        {ability: level}
        if ability in SCALES
        else {"special_skills": member.special_skills | {ability: level}}
    )
    return member.but(
        experience=member.experience - cost, magic_points=member.magic_points + gained, **raised
    )


def spells_on_offer(content: Content) -> list[Spell]:
    ids = dict.fromkeys(id for shop in content.outfitters.values() for id in shop.spells)
    return [content.spells[id] for id in ids]


def knows(member: RosterHero, spell: Spell) -> bool:
    return any(known.id == spell.id and spell.is_defined_by(known.pack) for known in member.spells)


def spell_allowance(content: Content, member: RosterHero) -> int:
    """Returns what a hero's spells may cost in all: their magic points, or those a sorcerer would have.

    One who was ready-made, and began with more spells than that, keeps the difference.
    """
    points = magic_points(member.abilities) if SORCERY in member.traits else member.magic_points
    born = next((hero for hero in content.heroes.values() if _began_as(member, hero)), None)
    if born is None:
        return points
    at_first = born.magic_points or magic_points({"magic": born.magic, **born.special_skills})
    return points + max(sum(s.cost for s in spells_on_offer(content) if s.id in born.spells) - at_first, 0)


def _began_as(member: RosterHero, hero: HeroDef) -> bool:
    return hero.name == member.people and not hero.id.startswith(PREFIX)


def room_for_spells(content: Content, member: RosterHero) -> int:
    """Returns the allowance less the costs of the spells chosen. One that was found in a dungeon is free."""
    chosen = (spell for spell in spells_on_offer(content) if knows(member, spell))
    return spell_allowance(content, member) - sum(spell.cost for spell in chosen)


def learn(content: Content, member: RosterHero, spell: Spell) -> RosterHero:
    if knows(member, spell):
        raise Refused(f"{member.name} knows {spell.name} already.")
    if spell.heals and SORCERY in member.traits:
        raise Refused("Sorcery cannot buy STAMINA with STAMINA.")
    if not member.magic or spell.cost > room_for_spells(content, member):
        raise Refused(f"There are too few magic points left for {spell.name}.")
    return member.but(spells=(*member.spells, owned_item(spell)))


def talents_on_offer(content: Content) -> list[Ability]:
    return [ability for ability in content.abilities.values() if ability.talent]


def take_talent(member: RosterHero, talent: Ability) -> RosterHero:
    """Gives a hero their first talent, which is free."""
    if member.talents:
        raise Refused(f"{member.name} has a talent already.")
    return member.but(talents=(owned_item(talent),))


def study_talent(content: Content, member: RosterHero, talent: Ability) -> RosterHero:
    """Spends a lesson on one more talent."""
    own = {each.key for each in member.talents}
    if owned_item(talent).key in own:
        raise Refused(f"{member.name} has {talent.name} already.")
    if sum(owned_item(each).key in own for each in talents_on_offer(content)) >= MOST_TALENTS:
        raise Refused(f"No one can keep up more than {MOST_TALENTS} talents.")
    return _after_lesson(member).but(talents=(*member.talents, owned_item(talent)))


def study_score(member: RosterHero, score: str) -> RosterHero:
    """Spends a lesson on one of the scores in `LESSON_GAINS`."""
    return _after_lesson(member).but(**{score: member.abilities[score] + LESSON_GAINS[score]})


def _after_lesson(member: RosterHero) -> RosterHero:
    if not member.lessons:
        raise Refused(f"{member.name} has no lesson to take. Each adventure that is won earns one.")
    return member.but(lessons=member.lessons - 1)
