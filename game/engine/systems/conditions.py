"""Conditions: how they begin, recur and end."""

from game.engine.components.creatures import ActiveCondition, Conditions
from game.engine.model.steps.base import Roles, Step
from game.engine.model.steps.conditions import (
    AddCondition,
    ExpireCondition,
    RemoveCondition,
    ShakeAwake,
    TickCondition,
)
from game.engine.model.world import World
from game.engine.mutations.movement import leap
from game.engine.mutations.skill_checks import seconds
from game.engine.mutations.stamina import update_stamina_modifiers
from game.engine.queries.creatures import alive, can, conditions, traits
from game.engine.queries.names import common, the
from game.engine.systems.base import System, handlers


def add_condition(w: World, step: AddCondition) -> None:
    """Gives a condition. The same one twice lasts as long as the longer, and does not stack."""
    who, condition, now = step.who, w.content.conditions[step.condition], w.state.clock
    if not alive(w, who):
        return
    if immunities := set(condition.ignored_by) & set(traits(w, who)):
        hidden = {trait for held in conditions(w, who) if held.secret for trait in held.traits}
        if _is_told(w, who, condition.id) and immunities - hidden:
            w.emit("note", f"It has no hold on {the(w, who)}.", who=who)
        return
    afflicted = w.maybe(who, Conditions) or w.add(who, Conditions())
    until = None if step.seconds is None else now + step.seconds
    if step.seconds is not None:
        w.after(step.seconds, ExpireCondition(who, condition.id))
    if held := afflicted.held.get(condition.id):
        held.until = None if until is None or held.until is None else max(until, held.until)
        return
    afflicted.held[condition.id] = ActiveCondition(now, until, step.magical, step.by)
    update_stamina_modifiers(w, who)
    if _is_told(w, who, condition.id):
        state = f"granted a wish: {condition.name}" if condition.wish else common(condition.name)
        w.emit("condition", f"{the(w, who)} is {state}.", who=who, what=condition.id)
        w.state.halted = True
    if "absent" in condition.traits and w.on_map(who):
        w.emit("vanished", who=who, at=w.pos(who))
        w.lift(who)
    if condition.every:
        w.then(TickCondition(who, condition.id, now, first=True))


def remove_condition(w: World, step: RemoveCondition) -> None:
    who, afflicted = step.who, w.maybe(step.who, Conditions)
    if afflicted is None or afflicted.held.pop(step.condition, None) is None:
        return
    # Or else, begun again in the same second, it would recur twice as often.
    w.state.timers[:] = [
        (due, timer) for due, timer in w.state.timers if not _recurs(timer, who, step.condition)
    ]
    update_stamina_modifiers(w, who)
    if _is_told(w, who, step.condition):
        ended = w.content.conditions[step.condition]
        change = f"loses the wish {ended.name}" if ended.wish else f"is no longer {common(ended.name)}"
        w.emit("recovered", f"{the(w, who)} {change}.", who=who, what=step.condition)
    if not w.on_map(who) and "absent" not in traits(w, who):
        leap(w, who, w.pos(step.beside or who))


def expire(w: World, step: ExpireCondition) -> None:
    held = _held(w, step.who, step.condition)
    if held and held.until is not None and held.until <= w.state.clock:
        w.then(RemoveCondition(step.who, step.condition))
        w.do(w.content.conditions[step.condition].on_expire, _roles(step, held))


def tick_condition(w: World, step: TickCondition) -> None:
    held, condition = _held(w, step.who, step.condition), w.content.conditions[step.condition]
    if held and held.began == step.began and condition.every:
        wait = seconds(w, condition.every, condition.name, secret=True)
        w.after(max(wait, w.rules.step_seconds), TickCondition(step.who, step.condition, step.began))
        w.do(() if step.first else condition.on_tick, _roles(step, held))


def shake(w: World, step: ShakeAwake) -> None:
    if can(w, step.who, "act"):
        w.emit("note", f"{the(w, step.who)} shakes {the(w, step.target)} hard.", who=step.who)
        w.then(
            *(
                RemoveCondition(step.target, held.id)
                for held in conditions(w, step.target)
                if "shaking" in held.ends_on
            )
        )


def _roles(step: ExpireCondition | TickCondition, held: ActiveCondition) -> Roles:
    return Roles(step.who, condition=step.condition, instigator=held.by, bearer=step.who)


def _recurs(timer: Step, who: int, condition: str) -> bool:
    return isinstance(timer, TickCondition) and (timer.who, timer.condition) == (who, condition)


def _held(w: World, who: int, condition: str) -> ActiveCondition | None:
    afflicted = w.maybe(who, Conditions)
    return afflicted.held.get(condition) if afflicted else None


def _is_told(w: World, who: int, condition: str) -> bool:
    return not w.content.conditions[condition].secret and (who in w.state.party or who in w.state.in_sight)


class ConditionSystem(System):
    steps = handlers(add_condition, remove_condition, expire, tick_condition, shake)
