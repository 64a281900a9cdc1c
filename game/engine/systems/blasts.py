"""Lands an ability on its cells, and on all whom it touches there."""

from dataclasses import replace

from game.content.definitions.abilities import Ability, kinds_dealt, runs_once
from game.content.effects.base import Effect, Effects
from game.content.effects.scores import Damage
from game.content.effects.story import Test
from game.engine.model.steps.abilities import Blast
from game.engine.model.steps.base import Roles
from game.engine.model.steps.surfaces import ExposeCells
from game.engine.model.world import World
from game.engine.mutations.abilities import resisted
from game.engine.mutations.skill_checks import rolled
from game.engine.queries.amounts import fixed
from game.engine.systems.base import System, handlers
from game.rules.rolls import Amount


def land(w: World, step: Blast) -> None:
    ability, roles = w.content.ability(step.ability), step.roles
    effects = tuple(_rolled_once(w, ability, effect) for effect in ability.on_each) if step.touched else ()
    for who in step.touched:
        own = replace(roles, actor=who, cells=())
        w.do(_as_met(w, step, own, effects), own)
    for effect in ability.do:
        if runs_once(effect):
            w.do((effect,), roles)
        else:
            w.then(*(ExposeCells(roles.cells, kind) for kind in kinds_dealt(effect)))


def _rolled_once(w: World, ability: Ability, effect: Effect) -> Effect:
    """Rolls an effect's damage, which is then the same for everyone."""
    if not isinstance(effect, Damage) or effect.readings:
        return effect
    amount = rolled(w, effect.damage, effect.about or ability.name)
    return effect.model_copy(update={"damage": Amount(bonus=amount)})


def _as_met(w: World, step: Blast, roles: Roles, effects: Effects) -> Effects:
    """Returns the effects behind whatever test of LUCK this creature has against them."""
    who = roles.actor
    resist = None if who == step.roles.owner else w.content.ability(step.ability).resist
    if resist == "luck":
        return resisted(effects, spell=step.roles.spell is not None)
    halved = tuple(_halved(w, effect, roles) for effect in effects)
    if halved != effects and (resist == "half" or (step.wound_up and who in w.state.party)):
        return (Test.model_construct(test="luck", pass_=halved, fail=effects),)
    return effects


def _halved(w: World, effect: Effect, roles: Roles) -> Effect:
    if not isinstance(effect, Damage):
        return effect
    return effect.model_copy(
        update={"damage": Amount(bonus=fixed(w, effect.damage, roles.actor, roles).bonus // 2)}
    )


class Blasts(System):
    steps = handlers(land)
