"""The preview of any action that the open question allows."""

from dataclasses import replace

from game.engine import options
from game.engine.actions import Action, Question
from game.engine.model.cache import read_only
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import Declare, PlanAttack
from game.engine.model.world import World
from game.engine.options import abilities
from game.engine.previews import Preview
from game.engine.queries import combat_orders
from game.engine.queries.ability_previews import forecast_touch, preview_of
from game.engine.queries.attack_odds import fight_odds
from game.engine.queries.blow_previews import preview_of_push, touch_of, wounds_of
from game.engine.queries.creatures import foes_in_reach, side
from game.engine.queries.fights import planned_pos, way_to
from game.engine.queries.inventory import is_unidentified, item_def
from game.engine.queries.risks import with_risks
from game.engine.queries.room_use import preview_of_use
from game.engine.queries.throws import preview_of_throw
from game.rules.grid import Pos


@read_only
def preview(w: World, action: Action, question: Question) -> Preview:
    """Returns what an answer to the open question would do, or raises `Refused`."""
    action = replace(action, hero=(hero := action.hero or question.hero))
    step = None if _is_an_offered_aim(question, action) else options.step_for(w, action)
    if question.kind not in ("declare", "explore", "aside"):
        return Preview()
    order = _order_of(w, hero, action, step)
    found = _effects(w, action, order, question)
    if order.path and not found.moves_to:
        found = replace(found, moves_to=order.path[-1])
    return with_risks(w, order, found)


def _is_an_offered_aim(question: Question, action: Action) -> bool:
    """Checks an aim against the options as they stand, which is quick enough to follow a pointer."""
    unaimed = replace(action, to=None)
    return action.verb in (*abilities.VERBS, "move", "throw") and any(
        option.action == unaimed and action.to in (option.cells or ()) for option in question.options
    )


def _order_of(w: World, hero: int, action: Action, step: Step | None) -> Declare:
    if isinstance(step, PlanAttack):
        return step.order
    if isinstance(step, Declare) and action.verb not in abilities.VERBS:
        return step
    if action.verb == "repeat":
        return combat_orders.again(w, hero)
    moving = action.verb == "move" and action.to
    path = (way_to(w, hero, w.rules.move, Pos(*moving).__eq__) or ()) if moving else None
    return Declare(hero, action.verb, "", action.target, action.what, path)


def _effects(w: World, action: Action, order: Declare, question: Question) -> Preview:
    hero, verb, target = order.hero, order.verb, order.target
    end = order.path[-1] if order.path else planned_pos(w, hero)
    if verb in abilities.VERBS:
        offered = Action("cast" if verb == "cast" else "ability", hero, order.what, target)
        odds = next((option.odds for option in question.options if option.action == offered), None)
        found = preview_of(w, abilities.use_of(w, replace(offered, to=action.to)))
        return replace(found, chance=1 if odds is None else odds)
    if verb == "move":
        return Preview(action.to, frozenset(order.path or ()), moves_to=action.to)
    if verb == "stand":
        target = next(iter(foes_in_reach(w, hero, end)), None)
    if verb in ("attack", "shoot", "stand", "push") and target:
        return _blow(w, order, target, end)
    if verb == "throw" and action.target and action.to:
        return preview_of_throw(w, hero, action.target, end, Pos(*action.to))
    if verb == "use" and target and (order.what or w.state.fight):
        found = preview_of_use(w, hero, target, end) if order.what else Preview()
        return replace(found, aim=end, cells=found.cells or frozenset([w.pos(target)]))
    if verb in ("guard", "assist") and target:
        there = planned_pos(w, target)
        return Preview(there, frozenset([there]))
    entry = item_def(w, target) if verb == "use_item" and target else None
    if entry and not is_unidentified(w, entry):
        own = tuple(effect for effect in entry.do if effect.who == "actor" and not effect.if_)
        return Preview(end, frozenset([end]), (forecast_touch(w, hero, hero, end, own),))
    return Preview()


def _blow(w: World, order: Declare, target: int, end: Pos) -> Preview:
    """Returns the preview of a blow, a shot or a push that lands. One that only closes in touches no one."""
    hero, there, missile = order.hero, w.pos(target), order.verb == "shoot"
    if not (missile or w.terrain.touches(end, there)):
        return Preview(there)
    if order.verb == "push":
        found = preview_of_push(w, hero, target, end)
    else:
        touch = touch_of(w, hero, target, wounds_of(w, hero, target, missile=missile))
        found = Preview(there, frozenset([there]), (touch,))
    odds = fight_odds(w, hero, target, missile=missile, path=order.path or ()) if side(w, target) else None
    return replace(found, chance=odds.win if odds else 1)
