"""Checks that the players' and the Director's table actions share."""

from game.engine.actions import Action
from game.errors import Refused

LONGEST_TEXT = 600


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Refused(otherwise)


def checked_text(action: Action, longest: int = LONGEST_TEXT) -> str:
    """Returns an action's text on one line, with nothing that a screen or a file could not hold."""
    require(len(action.text) <= longest, f"That is too long: {longest} characters at most.")
    kept = (letter if letter.isprintable() or letter == "\u200d" else " " for letter in action.text)
    return " ".join("".join(kept).split())
