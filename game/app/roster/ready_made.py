"""Turns a pack's ready-made hero into one for the roster."""

from collections.abc import Collection

from game.app.roster.loadout import owned_item, owned_items_in, tally
from game.content.catalogue import Content
from game.content.definitions.creatures import HeroDef
from game.content.field_types import colour_code
from game.storage.heroes import RosterHero, clean_name


def as_roster_hero(content: Content, hero: HeroDef, id: str, name: str) -> RosterHero:
    """Returns the hero as their pack gives them, less the items that everyone is issued."""
    kit = owned_items_in(content, hero.all_gear)
    issued = {item.id for item in content.items.values() if item.standard}
    return RosterHero(
        id=id,
        name=name,
        people=hero.name,
        sprite=hero.sprite,
        portrait=hero.portrait,
        colour=colour_code(hero.colour),
        skill=hero.skill,
        stamina=hero.stamina,
        luck=hero.luck,
        magic=hero.magic,
        magic_points=hero.magic_points,
        special_skills=hero.special_skills,
        traits=hero.traits,
        spells=tuple(owned_item(content.spells[spell]) for spell in hero.spells),
        talents=tuple(owned_item(content.abilities[ability]) for ability in hero.abilities),
        gear=tally(thing for thing in kit if thing.id not in issued),
        silver=sum(part.coins for part in hero.items),
    )


def unused_name(
    content: Content, hero: HeroDef, taken: Collection[str], start: int = 0, *, short: bool = False
) -> str:
    """Returns a name such as "Wren the Thief", or "Wren" if `short`. `start` picks the first to try."""
    people, title = content.peoples.get(hero.people), (hero.name.strip() or hero.id)[:24]
    given = [*hero.names] or [name for face in (people.likenesses if people else ()) for name in face.names]
    turn = start % len(given) if given else 0
    first_names = {name.partition(" ")[0] for name in taken}
    given = sorted(given[turn:] + given[:turn], key=first_names.__contains__)
    names = (
        [title] if hero.proper else [*(given if short else ()), *(f"{name} the {title}" for name in given)]
    )
    names += [f"{title} {number}" for number in range(2, len(taken) + 3)]
    return next(name for name in map(clean_name, names) if name not in taken)
