"""Picks a wish by its forecast."""

from game.bots.decision_context import Situation
from game.engine.actions import Option


def make_a_wish(now: Situation) -> Option | None:
    """Takes the wish that promises most in a fight, or none if every catch outweighs its boon."""
    if not now.question.wishes:
        return None
    best = max(now.options("choose"), key=_promise, default=None)
    return best if best and _promise(best) > 0 else now.first("leave")


def _promise(option: Option) -> float:
    return option.forecast.harm + option.forecast.heal
