"""Tactics for the lantern's setting and its oil."""

from game.bots.decision_context import Situation
from game.engine.actions import Option
from game.rules.lanterns import BURN, OIL_WARNINGS


def refill(now: Situation) -> Option | None:
    """Fills the lantern by a power when there is room, but from a flask, a weapon too, only once low."""
    oil = now.view.oil
    if oil is None:
        return None
    for option in () if now.view.round else now.options("ability"):
        if 0 < option.forecast.oil <= oil.most - oil.now and now.memory.attempt((option.action, oil.now)):
            return option
    return now.first("refill") if oil.now <= OIL_WARNINGS[-1] * BURN["bright"] else None


def trim_the_lantern(now: Situation) -> Option | None:
    """Burns bright for a fight. Otherwise it burns low, to save oil or to let a sleeper lie."""
    view = now.view
    if view.lantern not in ("bright", "low"):
        return None
    fighting = view.round or any(foe.alertness == "hunting" for foe in now.foes)
    sparing = view.oil or any(foe.alertness == "asleep" for foe in now.foes)
    wanted = "low" if sparing and not fighting else "bright"
    option = next((o for o in now.options("lantern") if o.action.what == wanted), None)
    # The setting changes who is in sight, so each is tried only once at any moment.
    worth_it = option and view.lantern != wanted and now.memory.attempt(("lantern", wanted, view.clock))
    return option if worth_it else None
