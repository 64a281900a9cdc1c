"""The preview of any action that the open question allows."""

from dataclasses import replace
from itertools import product
from statistics import fmean

from game.engine import options
from game.engine.actions import Action, Question
from game.engine.model.cache import read_only
from game.engine.model.steps.combat import Declare, PlanAttack
from game.engine.model.world import World
from game.engine.options import abilities
from game.engine.previews import Preview, Touch
from game.engine.queries.ability_previews import forecast_touch, kill_of, preview_of
from game.engine.queries.creatures import side
from game.engine.queries.fights import planned_pos, way_to
from game.engine.queries.inventory import is_unidentified, item_def
from game.engine.queries.weapons import arms, guard, weapon


@read_only
def preview(w: World, action: Action, question: Question) -> Preview:
    """Returns what an answer to the open question would do, or raises `Refused`."""
    hero = action.hero or question.hero
    if action.verb in abilities.VERBS:
        if not _is_an_offered_aim(question, replace(action, hero=hero)):
            options.step_for(w, action)
        return preview_of(w, abilities.use_of(w, replace(action, hero=hero)))
    step = options.step_for(w, action)
    order = step.order if isinstance(step, PlanAttack) else step
    if action.verb in ("attack", "shoot") and isinstance(order, Declare) and order.target:
        return _blow(w, order, order.target)
    if action.verb == "move" and action.to:
        path = way_to(w, hero, w.rules.move, action.to.__eq__) or ()
        return Preview(action.to, frozenset(path), moves_to=action.to)
    entry = item_def(w, action.target) if action.verb == "use_item" and action.target else None
    if entry and not is_unidentified(w, entry):
        own = tuple(effect for effect in entry.do if effect.who == "actor" and not effect.if_)
        here = planned_pos(w, hero)
        return Preview(here, frozenset([here]), (forecast_touch(w, hero, hero, here, own),))
    return Preview()


def _is_an_offered_aim(question: Question, action: Action) -> bool:
    """Checks an aim against the options as they stand, which is quick enough to follow a pointer."""
    unaimed = replace(action, to=None)
    return any(option.action == unaimed and action.to in (option.cells or ()) for option in question.options)


def _blow(w: World, order: Declare, target: int) -> Preview:
    """Returns the preview of a blow or a shot that lands. One that only closes in touches no one."""
    hero, there, missile = order.hero, w.pos(target), order.verb == "shoot"
    end = order.path[-1] if order.path else None
    if not (missile or w.terrain.touches(end or planned_pos(w, hero), there)):
        return Preview(there, moves_to=end)
    if side(w, target) is None:
        touch = Touch(target, there, "neutral", fmean(arms(w, hero, weapon(w, hero, missile=missile)).damage))
    else:
        own = arms(w, hero, weapon(w, hero, missile=missile))
        faces = product(own.damage, guard(w, target).protection or (0,))
        wounds = [max(damage - stopped, w.rules.least_wound) for damage, stopped in faces]
        touch = Touch(target, there, "foe", fmean(wounds), kills=kill_of(w, target, min(wounds), max(wounds)))
    return Preview(there, frozenset([there]), (touch,), moves_to=end)
