"""The wording of an adventure's goal, floors and house rules."""

from collections.abc import Iterator

from game.app.descriptions.text_formatting import sentence
from game.content.catalogue import Content
from game.content.field_types import money_words
from game.engine.house_rules import why_idle
from game.engine.view import View
from game.rules.rulesets import RULESETS


def goal_checklist(view: View) -> list[str]:
    """Returns each part of the goal, after a tick or a bullet, and then the counters."""
    aims = [f"{'✓' if aim.met else '•'} {aim.words}" for aim in view.goal]
    return aims + [f"{name}: {value}" for name, value in counter_rows(view)]


def spoken_goal(view: View) -> Iterator[str]:
    """Yields the same in words, and then what is left to do at the end."""
    yield from (f"{'Done' if aim.met else 'To do'}: {sentence(aim.words)}" for aim in view.goal)
    yield "Then leave the dungeon alive." if view.goal else "Find the way out."
    yield from (f"{name}: {value}." for name, value in counter_rows(view))


def counter_rows(view: View) -> list[tuple[str, str]]:
    """Returns the name and the value of the party's purse, and of each counter that is shown."""
    whose = {hero.id: f" ({hero.name})" for hero in view.heroes}
    purse = [("Party purse", money_words(view.purse))] if view.purse else []
    return purse + [
        (
            tally.name + whose.get(tally.hero or 0, ""),
            str(tally.value) if tally.most is None else f"{tally.value} of {tally.most}",
        )
        for tally in view.counters
    ]


def floor_name(content: Content, floor: int) -> str:
    """Returns the name that the adventure gives a floor, or "" if it gives none."""
    storeys = content.adventure.storeys
    return storeys[floor].name if floor < len(storeys) else ""


def idle_words(content: Content, id: str) -> str:
    """Returns why a house rule does nothing under the chosen ruleset, or "" if it does something."""
    why = why_idle(content, id)
    return f"Does nothing under {RULESETS[content.adventure.ruleset].name}: {why}." if why else ""
