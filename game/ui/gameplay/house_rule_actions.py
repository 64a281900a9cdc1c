"""What the house rules add to the action bar: their actions, and questions that are answered from it."""

from dataclasses import dataclass

from game.content.catalogue import Content
from game.engine import house_rules
from game.engine.actions import Option, Question

NOTHING_SPECIAL = "The house rules offer nothing more just now."


@dataclass(frozen=True)
class Answer:
    command: str
    option: Option
    label: str
    icon: str
    stand_in: str = ""


def has_actions(content: Content, *, fighting: bool) -> bool:
    when = "in a fight" if fighting else "between fights"
    return any(rule.offers == when for rule in house_rules.in_force(content))


def answers(question: Question) -> list[Answer]:
    """Returns the answers to a duel's turn or a re-roll. Confirm comes first, and never spends anything."""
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
