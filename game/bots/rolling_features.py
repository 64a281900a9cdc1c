"""Tactics for getting out of the way of something that rolls."""

from itertools import islice

from game.bots.decision_context import Situation
from game.engine.actions import Action, Option
from game.rules.grid import Pos, steps_between

CELLS_WEIGHED = 60
LONGEST_WAIT = 12  # rounds


def take_cover(now: Situation) -> Action | Option | None:
    """Gets each hero out of its way in turn, and then waits for it to pass."""
    if not (lane := _lane(now)):
        return None
    here, travel = now.view.focus, now.first("travel")
    if here in lane:
        # Those who follow need room behind the leader.
        room = sum(sheet.following for sheet in now.able if not sheet.leading) + 1
        cells = [cell for cell, _ in islice(now.chart.spread(here, cross=False), CELLS_WEIGHED)]
        cover = max(cells, key=lambda cell: min(_clearance(cell, lane), room))
        fresh = now.memory.attempt(("cover", here, now.hero.id), 3)
        return travel.at(cover) if travel and cover not in lane and fresh else None
    exposed = (option for option in now.options("lead") if now.actor(option).pos in lane)
    if (lead := next(exposed, None)) and now.memory.attempt(("cover", lead.action, now.view.clock)):
        return lead
    return now.first("wait") if now.memory.attempt(("let pass", here), LONGEST_WAIT) else None


def dodge(now: Situation) -> Action | None:
    """Plans a move out of its way in a fight, to a cell with a foe still in reach if there is one."""
    lane, move = _lane(now), now.first("move")
    if not (move and now.here in lane and now.memory.attempt(("dodge", now.hero.id, now.view.clock), 2)):
        return None
    safe = sorted(set(move.cells or ()) - now.chart.hazards())
    best = min(safe, key=lambda c: (not now.foes_beside(c), steps_between(c, now.here)), default=None)
    return move.at(best) if best else None


def _lane(now: Situation) -> set[Pos]:
    return {cell for thing in now.chart.things.values() if thing.kind == "feature" for cell in thing.hazard}


def _clearance(cell: Pos, lane: set[Pos]) -> int:
    return min(steps_between(cell, other) for other in lane)
