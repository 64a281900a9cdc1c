"""What an adventure and its rules call things."""

from game.content.catalogue import Content
from game.engine.house_rules import why_idle
from game.rules.rulesets import RULESETS


def floor_name(content: Content, floor: int) -> str:
    """Returns the name that the adventure gives a floor, or "" if it gives none."""
    storeys = content.adventure.storeys
    return storeys[floor].name if floor < len(storeys) else ""


def idle_words(content: Content, id: str) -> str:
    """Returns why a house rule does nothing under the chosen ruleset, or "" if it does something."""
    why = why_idle(content, id)
    return f"Does nothing under {RULESETS[content.adventure.ruleset].name}: {why}." if why else ""
