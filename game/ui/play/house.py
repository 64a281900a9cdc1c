"""What the house rules add to the action bar: their actions, and questions that are answered from it."""

from dataclasses import dataclass

from game.content.catalogue import Content
from game.world import house
from game.world.actions import Option, Question

IN_A_FIGHT = ("sweep", "two_weapons", "duels")
BETWEEN_FIGHTS = ("magic_perception", "translation", "slow_healing")
NOTHING_SPECIAL = "The house rules offer nothing more just now."
ICONS = {
    "duel": "duel",
    "runes": "rune",
    "insight": "luck",
    "sense": "cast",
    "rest": "sleep",
}


@dataclass(frozen=True)
class Answer:
    command: str
    option: Option
    label: str
    icon: str
    stand_in: str = ""


def has_actions(content: Content, *, fighting: bool) -> bool:
    return any(rule.id in (IN_A_FIGHT if fighting else BETWEEN_FIGHTS) for rule in house.in_force(content))


def sort_of(option: Option) -> str:
    """Of a `house` option: "sweep 2" and "sweep 3" are of one sort, and so are the ways with two weapons."""
    word = str(option.action.what).partition(" ")[0]
    return "two" if word in ("twice", "parry") else word


def icon_for(option: Option) -> str:
    return f"icons/{ICONS.get(sort_of(option), 'attack' if option.intent == 'hostile' else 'house')}"


def answers(question: Question) -> list[Answer]:
    """To a turn of a duel, or the offer of a re-roll. Confirm comes first, and never spends anything."""
    chosen = [option for option in question.options if option.action.verb == "choose"]
    leaving = [option for option in question.options if option.action.verb == "leave"]
    if not question.bout:
        return [
            *(Answer("confirm", option, option.label, "attack") for option in leaving),
            *(Answer("luck", option, "Spend a story point", "dice", "look") for option in chosen),
        ]
    return [
        Answer("confirm", chosen[0], chosen[0].label, "duel"),
        *(Answer("defend", option, "Parry", "defend", "look") for option in chosen[1:]),
        *(Answer("flee", option, option.label, "leave", "more") for option in leaving),
    ]
