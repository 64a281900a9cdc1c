"""Tactics for getting out of the way of something that rolls."""

from game.bots.decision_context import Situation
from game.engine.actions import Action, Option
from game.engine.navigation.rolling_hazards import cover_from, lanes

LONGEST_WAIT = 12  # rounds


def take_cover(now: Situation) -> Action | Option | None:
    """Gets each hero out of its way in turn, and then waits for it to pass."""
    if not (lane := lanes(now.chart)):
        return None
    here, travel = now.view.focus, now.first("travel")
    if here in lane:
        cover = cover_from(now.chart, here, len(now.able))
        fresh = now.memory.attempt(("cover", here, now.hero.id), 3)
        return travel.at(cover) if travel and cover and fresh else None
    exposed = (option for option in now.options("lead") if now.actor(option).pos in lane)
    if (lead := next(exposed, None)) and now.memory.attempt(("cover", lead.action, now.view.clock)):
        return lead
    return now.first("wait") if now.memory.attempt(("let pass", here), LONGEST_WAIT) else None
