"""Tactics for a hero with no blow to strike: help a friend, take their place, or find the foe."""

from game.bots.decision_context import Situation
from game.engine.actions import Action, Option
from game.engine.view import Sheet

WORTH_A_SWAP = 5
STANDOFF = 40  # rounds in which no foe is hurt
SAME_SEARCHES = 10  # from one cell to another, after which a hero is going round in circles


def swap_with_friend(now: Situation) -> Option | None:
    """Steps in for a frailer friend, when there is no other way to get at the foe."""
    if now.foes_beside(now.here) or now.here != now.hero.pos:
        return None
    in_reach = any(option.forecast.harm for option in now.options("attack"))
    if in_reach:
        return None
    for option in now.options("swap"):
        friend = _friend(now, option)
        if _is_pressed(now, friend) and now.sturdiness(now.hero) >= now.sturdiness(friend) + WORTH_A_SWAP:
            return option
    return None


def assist(now: Situation) -> Option | None:
    """Helps a friend who is hard pressed."""
    return next((option for option in now.options("assist") if _is_pressed(now, _friend(now, option))), None)


def close_in(now: Situation) -> Action | Option | None:
    return now.first("attack") or _seek_foe(now) or now.first("stand")


def end_standoff(now: Situation) -> Action | Option | None:
    """Stops dodging, when that has long been all that a hero could safely do."""
    return close_in(now) if now.memory.fight.fruitless > STANDOFF else None


def _seek_foe(now: Situation) -> Action | None:
    """Moves towards where a foe was last seen, or failing that, towards ground not yet seen."""
    move, hero, memory = now.first("move"), now.hero, now.memory
    tries = 2 if now.question.halted and now.chart.hazards() else 1  # the first may have brought a warning
    if not (move and move.cells and hero.pos and memory.attempt(("grope", hero.id, now.view.clock), tries)):
        return None
    if memory.last_foe and now.chart.touches(hero.pos, memory.last_foe) and not now.foes:
        memory.last_foe = None
    way = now.chart.route(hero.pos, memory.last_foe) if memory.last_foe else None
    steps = [cell for cell in way or now.chart.route_to_unknown(hero.pos) or () if cell in move.cells]
    fresh = steps and memory.attempt(("grope", hero.id, hero.pos, steps[-1]), SAME_SEARCHES)
    return move.at(steps[-1]) if fresh else None


def _friend(now: Situation, option: Option) -> Sheet:
    return now.sheets[option.action.target or 0]


def _is_pressed(now: Situation, hero: Sheet) -> bool:
    return bool(now.foes_beside(now.place_of(hero)))
