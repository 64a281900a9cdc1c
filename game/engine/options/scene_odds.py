"""The chance of the open test among some effects. Those before it are run, and then undone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from game.content.checks import SINGLE_ROLES
from game.content.effects.base import Effect, Effects, walk
from game.content.effects.story import Test
from game.engine.components.creatures import Creature
from game.engine.model.steps.base import Roles
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.world import World
from game.engine.queries.effect_conditions import holds, subjects
from game.engine.queries.roll_modifiers import terms_for


class Prospect(NamedTuple):
    odds: float
    luck: int  # that the actor will have lost by the time the test is made, its own point included
    deadly: bool  # to fail it is to be lost for good


def prospect(w: World, effects: Effects, roles: Roles) -> Prospect | None:
    """Returns the odds of the first open test, or None if there is none or what precedes it is uncertain."""
    if not any(map(_is_open_test, effects)):
        return None
    luck = w.get(roles.actor, Creature).luck
    had = luck.now
    with _undone(w):
        for effect in effects:
            if isinstance(effect, Test) and _is_open_test(effect):
                if tested := _tested(w, effect, roles):
                    chances = {
                        w.rules.chance(terms_for(w, id, effect.test, effect.modifier)) for id in tested
                    }
                    spent = max(had - luck.now, 0) + (effect.test == "luck" and roles.actor in tested)
                    deadly = any(part.impact.lost("hero") for part in walk(effect.fail))
                    return Prospect(chances.pop(), spent, deadly) if len(chances) == 1 else None
            elif _can_be_undone(w, effect, roles):
                w.handlers[RunEffects](w, RunEffects((effect,), roles))
            elif not is_inert(effect):
                return None
    return None


def is_inert(effect: Effect) -> bool:
    """Whether it can have no bearing on a roll that comes straight after it."""
    return effect.impact.inert or effect.after is not None


def _is_open_test(effect: Effect) -> bool:
    return isinstance(effect, Test) and not effect.secret and not effect.after


def _tested(w: World, test: Test, roles: Roles) -> list[int]:
    ids = (id for id in subjects(w, test.who, roles, test.test) if w.has(id, Creature))
    return [
        id
        for id in ids
        if holds(w, test.if_, roles if test.who in SINGLE_ROLES else replace(roles, actor=id))
    ]


def _can_be_undone(w: World, effect: Effect, roles: Roles) -> bool:
    """Whether `_undone` would put back all that it changes."""
    impact = effect.impact
    if not impact.undoable or effect.after or effect.who not in SINGLE_ROLES:
        return False
    return not impact.personal or set(subjects(w, effect.who, roles)) <= {*w.state.party}


@contextmanager
def _undone(w: World) -> Iterator[None]:
    """Puts back the heroes' scores, the flags and the log. Nothing is remembered from inside it."""
    heroes = (w.get(hero, Creature) for hero in w.state.party)
    scores = [score for c in heroes for score in (c.skill, c.luck, c.magic_points, c.awareness) if score]
    values = [(score.now, score.initial) for score in scores]
    flags, told, recalled = w.state.flags, len(w.events), w.recalled
    w.state.flags, w.recalled = set(flags), None
    try:
        yield
    finally:
        for score, (now, initial) in zip(scores, values, strict=True):
            score.now, score.initial = now, initial
        w.state.flags, w.recalled = flags, recalled
        del w.events[told:]
