"""What effects will do, as far as a player could tell beforehand."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.effect_resources import ResourceKind
from game.content.effects import Impact, walk
from game.content.field_types import Intent
from game.engine.actions import Forecast
from game.engine.components.creatures import Creature
from game.engine.model.steps import Effects
from game.engine.model.world import World

_STRONGEST_FIRST: tuple[Intent, ...] = ("hostile", "risk", "progress", "recover", "leave")


def intent_of(w: World, effects: Effects) -> Intent:
    """Returns what a spell or a known item is for. A scene's effects are secret: see `apparent_intent`."""
    anywhere = {effect.impact.intent for effect in walk(effects)}
    if "hostile" not in anywhere and any(effect.impact.intent == "progress" for effect in effects):
        return "progress"
    return next((intent for intent in _STRONGEST_FIRST if intent in anywhere), "neutral")


def is_personal(effects: Effects) -> bool:
    """Whether it matters which hero chooses."""
    return any(effect.impact.personal and effect.who == "actor" for effect in walk(effects))


def departs(effects: Effects) -> bool:
    """Whether they can end the adventure."""
    return any(effect.impact.gained("out") for effect in walk(effects))


def forecast(w: World, effects: Effects, target: int | None) -> Forecast:
    """Returns what the effects will do to the target, leaving out all that a test or a branch decides."""
    most = _at_most(w, effects)
    creature = w.maybe(target, Creature)
    if not (most.heal or most.luck or most.skill):
        return most
    heal, luck, skill = (_missing(creature, score) for score in ("stamina", "luck", "skill"))
    return replace(most, heal=min(most.heal, heal), luck=min(most.luck, luck), skill=min(most.skill, skill))


def _at_most(w: World, effects: Effects) -> Forecast:
    gains = [gain for impact in _certain(effects) for gain in impact.gains]
    given = [w.content.conditions[gain.name] for gain in gains if gain.kind == "condition"]

    def total(kind: ResourceKind, name: str = "") -> float:
        return sum(gain.amount for gain in gains if (gain.kind, gain.name) == (kind, name))

    return Forecast(
        harm=total("wound"),
        heal=float(total("meal") * w.rules.meal_stamina + total("score", "stamina")),
        disables=any("act" in held.prevents or held.compels for held in given),
        hinders=any(value < 0 for held in given for value in held.modifiers.values()),
        lights=total("light") > 0,
        luck=float(total("score", "luck")),
        skill=float(total("score", "skill")),
    )


def _certain(effects: Effects) -> Iterator[Impact]:
    for effect in effects:
        yield (impact := effect.impact)
        if len(impact.branches) == 1 and impact.otherwise is None:
            yield from _certain(impact.branches[0])


def _missing(creature: Creature | None, score: str) -> int:
    own = getattr(creature, score, None)
    return max(own.initial - own.now, 0) if own else 0
