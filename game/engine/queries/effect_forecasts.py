"""What effects will do, as far as a player could tell beforehand."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from game.content import effects as fx
from game.content.field_types import Intent
from game.engine.actions import Forecast
from game.engine.components.creatures import Creature
from game.engine.model.cache import reused, while_unchanged
from game.engine.model.steps import Effects
from game.engine.model.world import World

GAINS = (fx.SetFlag, fx.Give, fx.Coins, fx.Unlock, fx.Cross, fx.Learn, fx.Depart, fx.Cure)
DANGERS = (fx.Damage, fx.Lose, fx.Vanish, fx.Afflict, fx.Spawn, fx.Reveal)
COMFORTS = (fx.Restore, fx.Meal, fx.Improve)
PERSONAL = (*COMFORTS, fx.Damage, fx.Lose, fx.Afflict, fx.Learn, fx.Test, fx.Vanish, fx.Cross)


def unfolded(effects: Effects) -> Iterator[fx.Effect]:
    """Every effect, on every branch."""
    for effect in effects:
        yield effect
        if isinstance(effect, fx.Test):
            yield from unfolded((*effect.pass_, *effect.fail))
        elif isinstance(effect, fx.Branch):
            yield from unfolded((*effect.then, *effect.else_))
        elif isinstance(effect, fx.MagicPower):
            yield from unfolded(effect.power)
        elif isinstance(effect, fx.RollTable):
            yield from unfolded(tuple(part for row in effect.roll.values() for part in row))


def intent_of(w: World, effects: Effects) -> Intent:
    """For a spell or a known item, whose effects are no secret. A scene's are: see `apparent_intent`."""
    return while_unchanged(w, ("intent", id(effects)), effects, lambda: _intent(effects))


def _intent(effects: Effects) -> Intent:
    every = list(unfolded(effects))
    if any(isinstance(effect, fx.Stance) and effect.stance == "hostile" for effect in every):
        return "hostile"
    if any(isinstance(effect, GAINS) for effect in effects):
        return "progress"
    intents: tuple[tuple[tuple[type, ...], Intent], ...] = (
        (DANGERS, "risk"),
        (GAINS, "progress"),
        (COMFORTS, "recover"),
    )
    return next((intent for kinds, intent in intents if any(isinstance(e, kinds) for e in every)), "neutral")


def is_personal(effects: Effects) -> bool:
    """Whether it matters which hero chooses."""
    return any(isinstance(effect, PERSONAL) and effect.who == "actor" for effect in unfolded(effects))


def departs(effects: Effects) -> bool:
    return any(isinstance(effect, fx.Depart) for effect in unfolded(effects))


def forecast(w: World, effects: Effects, target: int | None) -> Forecast:
    """Harm and healing count only when they are certain, once the thing works at all."""
    most = while_unchanged(w, ("forecast", id(effects)), effects, lambda: _at_most(w, effects))
    creature = w.maybe(target, Creature)
    if not (most.heal or most.luck or most.skill):
        return most
    heal, luck, skill = (_missing(creature, score) for score in ("stamina", "luck", "skill"))
    return _capped(most, heal, luck, skill)


@reused
def _capped(most: Forecast, heal: int, luck: int, skill: int) -> Forecast:
    return replace(most, heal=min(most.heal, heal), luck=min(most.luck, luck), skill=min(most.skill, skill))


def _at_most(w: World, written: Effects) -> Forecast:
    effects = tuple(part for e in written for part in (e.power if isinstance(e, fx.MagicPower) else (e,)))
    given = [w.content.conditions[e.condition] for e in effects if isinstance(e, fx.Afflict)]
    meals = sum(isinstance(effect, fx.Meal) for effect in effects)
    return Forecast(
        harm=sum(effect.damage.mean for effect in effects if isinstance(effect, fx.Damage)),
        heal=meals * w.rules.meal_stamina + _restored(effects, "stamina"),
        disables=any("act" in held.prevents or held.compels for held in given),
        hinders=any(value < 0 for held in given for value in held.modifiers.values()),
        lights=any(isinstance(effect, fx.Shine) for effect in effects),
        luck=_restored(effects, "luck"),
        skill=_restored(effects, "skill"),
    )


def _missing(creature: Creature | None, score: str) -> int:
    own = getattr(creature, score, None)
    return max(own.initial - own.now, 0) if own else 0


def _restored(effects: Effects, score: str) -> float:
    amounts = [getattr(effect.restore, score) for effect in effects if isinstance(effect, fx.Restore)]
    return float(sum(inf if each == "all" else each.mean for each in amounts if each))
