"""Facts about a hero in play, and about their gear, that several pages show."""

from collections.abc import Iterable

from game.app.descriptions.text_formatting import counted, noted
from game.content.catalogue import Content
from game.content.definitions.abilities import Ability, Spell
from game.content.field_types import money_words
from game.engine.house_rules.power import has_power
from game.engine.queries.abilities import SORCERY
from game.engine.view import Aspiration, Carried, Gauge, Sheet, View
from game.rules.grid import Pos

PLACES = {"hand": "In hand", "worn": "Worn", "pack": ""}
STATES = {"able": "", "unable": "Helpless", "fallen": "Fallen", "dead": "Dead", "gone": "Gone"}


def statuses(hero: Sheet) -> list[str]:
    """Returns each condition, and then each house rule's mark, in a sentence or two."""
    return [f"{status.name}. {status.description}" for status in (*hero.conditions, *hero.marks)]


def ambition_progress(ambition: Aspiration) -> str:
    """Returns how an ambition stands, in a word or two."""
    count = ambition.count
    return (
        ambition.state.capitalize()
        if ambition.state != "open"
        else f"{count.now} of {count.initial}"
        if count.initial
        else "So far, so good"
    )


def means_of(view: View, hero: Sheet) -> str:
    """Returns a hero's money, and the party's if there is any."""
    return money_words(hero.silver) + (f" + purse {money_words(view.purse)}" if view.purse else "")


def meals_carried(hero: Sheet) -> int:
    return sum(item.count for item in hero.gear if item.sort == "meal")


def planned_position(hero: Sheet) -> Pos | None:
    """Returns where a hero will stand after the move that they have planned, if any."""
    return hero.declared.path[-1] if hero.declared and hero.declared.path else hero.pos


def pool_name(hero: Sheet) -> str:
    """Returns the name of what this hero spends on spells."""
    return "STAMINA" if SORCERY in hero.traits else "POWER" if has_power(hero) else "magic points"


def pool_of(hero: Sheet) -> Gauge:
    """Returns what this hero has to spend on spells."""
    return hero.stamina if SORCERY in hero.traits else hero.magic_points


def spell_points(hero: Sheet | None, number: int, noun: str = "magic point") -> str:
    """Returns "2 magic points", or "2 POWER" under that house rule."""
    return f"{number} POWER" if hero and has_power(hero) else counted(number, noun)


def pool_words(hero: Sheet) -> str:
    """Returns what this hero has left to spend on spells, such as "12 magic points"."""
    left = pool_of(hero).now
    return f"{left} STAMINA" if SORCERY in hero.traits else spell_points(hero, left)


def spell_cost(hero: Sheet, ability: Ability) -> int:
    return hero.spell_costs.get(ability.id, ability.cost) if isinstance(ability, Spell) else ability.cost


def book_of(content: Content, hero: Sheet) -> list[Ability]:
    """Returns a hero's talents, their spells, and last the abilities of gear, which come and go."""
    talents = [own.id for own in hero.abilities if own.item is None]
    of_gear = dict.fromkeys(own.id for own in hero.abilities if own.id not in talents)
    return [
        *(content.abilities[id] for id in talents),
        *(content.spells[id] for id in hero.spells),
        *(content.abilities[id] for id in of_gear),
    ]


def book_title(heroes: Iterable[Sheet]) -> str:
    return "Abilities" if any(hero.abilities for hero in heroes) else "Spells"


def spell_label(hero: Sheet, spell: Spell, note: str = "") -> str:
    """Returns a spell's name with its cost in brackets."""
    cost = spell_cost(hero, spell)
    price = f"{cost} STAMINA" if SORCERY in hero.traits else spell_points(hero, cost, "point")
    return noted(spell.name, [price, note])


def stack_name(item: Carried) -> str:
    """Returns an item's name, with "×3" after it if there are several."""
    return f"{item.name} ×{item.count}" if item.count > 1 else item.name


def item_label(item: Carried) -> str:
    """Returns an item's name, with its number, place and state in brackets."""
    several = f"{item.count} of them" if item.count > 1 else ""
    unknown = "unidentified" if item.sort == "unidentified" else ""
    return noted(item.name, (several, unknown, PLACES[item.place].lower(), "shining" if item.shining else ""))
