"""The wording of an adventure's goal, floors and house rules."""

from collections.abc import Iterator

from game.app.descriptions.text_formatting import sentence
from game.content.catalogue import Content
from game.engine.house_rules import why_idle
from game.engine.view import View
from game.rules.rulesets import RULESETS


def goal_checklist(view: View) -> list[str]:
    """Returns each part of the goal, after a tick or a bullet."""
    return [f"{'✓' if aim.met else '•'} {aim.words}" for aim in view.goal]


def spoken_goal(view: View) -> Iterator[str]:
    """Yields the same in words, and then what is left to do at the end."""
    yield from (f"{'Done' if aim.met else 'To do'}: {sentence(aim.words)}" for aim in view.goal)
    yield "Then leave the dungeon alive." if view.goal else "Find the way out."


def floor_name(content: Content, floor: int) -> str:
    """Returns the name that the adventure gives a floor, or "" if it gives none."""
    storeys = content.adventure.storeys
    return storeys[floor].name if floor < len(storeys) else ""


def idle_words(content: Content, id: str) -> str:
    """Returns why a house rule does nothing under the chosen ruleset, or "" if it does something."""
    why = why_idle(content, id)
    return f"Does nothing under {RULESETS[content.adventure.ruleset].name}: {why}." if why else ""
