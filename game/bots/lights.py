"""Tactics that keep a light for the heroes who need one."""

from game.bots.decision_context import Situation
from game.engine.actions import Option
from game.engine.view import Sheet


def keep_a_light(now: Situation) -> Option | None:
    """Lights the brightest lamp, or puts it out if the whole party can see in the dark."""
    shining = [item for sheet in now.able for item in sheet.gear if item.shining]
    if all(map(_sees_in_the_dark, now.able)):
        option = now.first("douse", shining[0].id) if shining and now.careful else None
    else:
        brightest = max((item.light for item in shining), default=0)
        option = _light_lamp(now, brighter_than=brightest)
    return option if option and now.memory.attempt((option.action, now.view.focus), 2) else None


def light_the_fight(now: Situation) -> Option | None:
    """Lights a lamp or casts a light for a hero who would otherwise fight blind."""
    view = now.view
    if now.here in view.darkness:
        spells = (o for o in now.options("cast") if o.forecast.lights and o.action.target not in now.gear)
        return next(spells, None)
    if _sees_in_the_dark(now.hero) or now.here in view.lit:
        return None
    option = _light_lamp(now, brighter_than=0)
    if option and now.memory.attempt((option.action, view.clock)):
        return option
    return next((o for o in now.options("cast") if o.forecast.lights), None)


def _light_lamp(now: Situation, brighter_than: int) -> Option | None:
    """Returns the option that lights the brightest lamp, in the hands that can best spare it."""

    def merit(option: Option) -> tuple[int, int]:
        gear = now.actor(option).gear
        busy = sum(item.hands for item in gear if item.place == "hand" or item.category == "shield")
        return now.gear[option.action.target or 0].light, -busy

    lamps = [o for o in now.options("light") if o.action.target in now.gear]
    best = max(lamps, key=merit, default=None)
    if best and merit(best)[0] > brighter_than:
        return best
    return None if brighter_than else next(iter(now.options("light")), None)


def _sees_in_the_dark(hero: Sheet) -> bool:
    return "dark_seeing" in hero.traits
