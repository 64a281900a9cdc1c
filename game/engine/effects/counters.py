"""Effects that change counters."""

from dataclasses import replace

from game.content.effects.counters import Decrease, Increase, Reset
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations.skill_checks import rolled
from game.engine.queries.amounts import count_of, counter_key
from game.engine.queries.names import the
from game.rules.rolls import Amount


@handles(Increase)
def increase(w: World, effect: Increase, subject: int, roles: Roles) -> None:
    id = effect.increase
    _set(w, id, count_of(w, id, subject) + _roll(w, id, effect.by), subject, roles)


@handles(Decrease)
def decrease(w: World, effect: Decrease, subject: int, roles: Roles) -> None:
    id = effect.decrease
    _set(w, id, count_of(w, id, subject) - _roll(w, id, effect.by), subject, roles)


@handles(Reset)
def reset(w: World, effect: Reset, subject: int, roles: Roles) -> None:
    id = effect.reset
    _set(w, id, _roll(w, id, effect.to) if effect.to else w.content.counters[id].start, subject, roles)


def _roll(w: World, id: str, amount: Amount) -> int:
    counter = w.content.counters[id]
    return rolled(w, amount, counter.label, secret=not counter.shown)


def _set(w: World, id: str, value: int, subject: int, roles: Roles) -> None:
    counter, before = w.content.counters[id], count_of(w, id, subject)
    w.state.counters[counter_key(w, id, subject)] = after = counter.clamped(value)
    in_view = not counter.each or subject in w.state.party or subject in w.state.in_sight
    if after != before and counter.shown and (in_view or (roles.scene and subject == roles.owner)):
        whose = f" for {the(w, subject)}" if counter.each else ""
        w.emit("note", f"{counter.label}{whose}: {'up' if after > before else 'down'} to {after}.")
    w.do(counter.set_off(before, after), replace(roles, owner=subject) if counter.each else roles)
