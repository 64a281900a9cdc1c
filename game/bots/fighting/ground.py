"""Where to stand."""

from game.bots.situation import Situation
from game.world.actions import Action, Option


def relieve(now: Situation) -> Option | None:
    return None


def hold_the_narrows(now: Situation) -> Option | None:
    return None


def close_in(now: Situation) -> Action | Option | None:
    """For a hero with no blow to strike this round."""
    return _assist(now) or _advance(now) or _grope(now) or now.first("stand")


def _assist(now: Situation) -> Option | None:
    engaged = (
        o for o in now.options("assist") if now.foes_beside(now.place_of(now.sheets[o.action.target or 0]))
    )
    return next(engaged, None)


def _advance(now: Situation) -> Option | None:
    return now.first("attack")


def _grope(now: Situation) -> Action | None:
    """Towards where a foe was last seen, or failing that, towards ground not yet seen."""
    move, hero, memory = now.first("move"), now.hero, now.memory
    if not (move and move.cells and hero.pos) or not memory.attempt(("grope", hero.id, now.view.clock)):
        return None
    if memory.last_foe and now.chart.touches(hero.pos, memory.last_foe) and not now.foes:
        memory.last_foe = None
    way = now.chart.route(hero.pos, memory.last_foe) if memory.last_foe else None
    steps = [cell for cell in way or now.chart.route_to_unknown(hero.pos) or () if cell in move.cells]
    return move.at(steps[-1]) if steps else None
