"""Tactics that keep the party together."""

from game.bots.decision_context import Situation
from game.bots.memory import Resolve
from game.engine.actions import Action, Option
from game.rules.grid import steps_between

LONGEST_WAIT = 60
CLEARLY = 3


def wake_friends(now: Situation) -> Action | Option | None:
    option = now.first("shake")
    return option if option and now.memory.attempt((option.action, now.view.clock // 60), 3) else None


def await_friends(now: Situation) -> Option | None:
    """Waits for a hero who is falling, paralysed or out cold."""
    waits = now.options("wait")
    vigil = next((option for option in waits if option.intent == "recover"), None)
    if vigil is None and any(sheet.state in ("unable", "fallen") for sheet in now.view.heroes):
        vigil = waits[0] if waits else None
    return vigil if vigil and now.memory.attempt(("vigil", now.view.focus), LONGEST_WAIT) else None


def choose_leader(now: Situation) -> Option | None:
    """Gives the lead to the sturdiest hero, or to the one who should cross a gap first."""
    if now.memory.first_across is not None:
        return next((o for o in now.options("lead") if o.action.hero == now.memory.first_across), None)
    now.memory.gap_odds.clear()
    if now.view.table.lead_by_turns and now.view.table.is_shared:
        return None
    close = [option for option in now.options("lead") if now.actor(option).following]
    best = max(close, key=lambda option: now.sturdiness(now.actor(option)), default=None)
    return best if best and now.sturdiness(now.actor(best)) >= now.sturdiness(now.hero) + CLEARLY else None


def regroup(now: Situation) -> Action | Option | None:
    """Calls the others; if they cannot come, the leader goes back for them."""
    gather, here = now.first("gather"), now.view.focus
    strays = [sheet.pos for sheet in now.able if sheet.pos and not (sheet.following or sheet.leading)]
    if not (gather and strays):
        return None
    calls = 2 if now.chart.hazards() else 1  # the first may bring only a warning
    if now.memory.attempt(("gather", here, strays[0]), calls):
        return gather
    travel = now.first("travel")
    if travel and now.memory.attempt(("fetch", strays[0]), 4) and now.chart.route(here, strays[0]):
        return travel.at(strays[0]) if steps_between(here, strays[0]) > 1 else None
    # The party is split for good. Its other part may be able to do what this one could not.
    others = (option for option in now.options("lead") if not now.actor(option).following)
    baffled = now.memory.resolve >= Resolve.FORCE_LOCKS and now.memory.attempt("change ends")
    return next(others, None) if baffled else None
