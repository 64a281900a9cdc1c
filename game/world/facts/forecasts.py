"""What effects will do, as far as a player could tell beforehand."""

from collections.abc import Iterator

from game.content import effects as fx
from game.content.values import Intent
from game.world.actions import Forecast
from game.world.facts.checks import holds, subjects
from game.world.facts.scores import terms_for
from game.world.model.creatures import Creature
from game.world.model.steps import Effects, Roles
from game.world.model.world import World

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
        elif isinstance(effect, fx.Power):
            yield from unfolded(effect.power)
        elif isinstance(effect, fx.Table):
            yield from unfolded(tuple(part for row in effect.roll.values() for part in row))


def intent_of(effects: Effects) -> Intent:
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


def open_odds(w: World, effects: Effects, roles: Roles) -> float | None:
    """Of passing the first test, unless it is secret."""
    for effect in effects:
        if isinstance(effect, fx.Test) and not effect.secret and holds(w, effect.if_, roles):
            tested = [id for id in subjects(w, effect.who, roles, effect.test) if w.has(id, Creature)]
            return w.rules.chance(terms_for(w, tested[0], effect.test, effect.modifier)) if tested else None
    return None


def forecast(w: World, effects: Effects, target: int | None) -> Forecast:
    """Harm and healing count only when they are certain, once the thing works at all."""
    creature = w.maybe(target, Creature)
    missing = _missing(creature, "stamina")
    harm = heal = 0.0
    effects = tuple(part for e in effects for part in (e.power if isinstance(e, fx.Power) else (e,)))
    for effect in effects:
        if isinstance(effect, fx.Damage):
            harm += effect.damage.mean
        elif isinstance(effect, fx.Meal):
            heal += w.rules.meal_stamina
        elif isinstance(effect, fx.Restore) and effect.restore.stamina:
            heal += missing if effect.restore.stamina == "all" else effect.restore.stamina.mean
    given = [w.content.conditions[e.condition] for e in effects if isinstance(e, fx.Afflict)]
    return Forecast(
        harm=harm,
        heal=min(heal, missing),
        disables=any("act" in held.prevents or held.compels for held in given),
        hinders=any(value < 0 for held in given for value in held.modifiers.values()),
        lights=any(isinstance(effect, fx.Shine) for effect in effects),
        deadly=any(isinstance(effect, fx.Vanish) for effect in unfolded(effects)),
        luck=_regained(effects, creature, "luck"),
        skill=_regained(effects, creature, "skill"),
    )


def _missing(creature: Creature | None, score: str) -> int:
    own = getattr(creature, score, None)
    return max(own.initial - own.now, 0) if own else 0


def _regained(effects: Effects, creature: Creature | None, score: str) -> float:
    amounts = [getattr(effect.restore, score) for effect in effects if isinstance(effect, fx.Restore)]
    missing = _missing(creature, score)
    return float(min(missing, sum(missing if each == "all" else each.mean for each in amounts if each)))
