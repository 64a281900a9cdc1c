"""What effects will do, as far as a player could tell beforehand."""

from collections import defaultdict
from collections.abc import Iterator

from game.content.effect_resources import ResourceKind
from game.content.effects.base import Effects, Impact, walk
from game.content.effects.items import Identify
from game.content.effects.monsters import Spawn
from game.content.effects.oil import Refuel
from game.content.field_types import Intent
from game.engine.actions import Forecast
from game.engine.components.creatures import Creature
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.amounts import is_plain_to_see, with_amounts_fixed
from game.engine.queries.damage_kinds import damage_factor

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


def forecast(w: World, effects: Effects, target: int | None, *, known: bool = True) -> Forecast:
    """Returns what the effects will do to the target, leaving out all that a test or a branch decides.

    Without `known`, it also counts the defences that the party has yet to learn of.
    """
    total: defaultdict[tuple[ResourceKind, str], float] = defaultdict(float)
    for impact in _certain(w, effects, target):
        for gain in impact.gains:
            total[gain.kind, gain.name] += gain.amount
    given = [w.content.conditions[name] for kind, name in total if kind == "condition"]
    heal = total["meal", ""] * w.rules.meal_stamina + total["score", "stamina"]
    return Forecast(
        harm=sum(
            _felt(w, target, kind, amount, known) for (what, kind), amount in total.items() if what == "wound"
        ),
        heal=_regained(w, target, "stamina", heal),
        disables=any("act" in held.prevents or held.compels for held in given),
        hinders=any(value < 0 for held in given for value in held.modifiers.values()),
        lights=total["light", ""] > 0,
        luck=_regained(w, target, "luck", total["score", "luck"]),
        skill=_regained(w, target, "skill", total["score", "skill"]),
        allies=sum(each.count.mean for each in effects if isinstance(each, Spawn) and each.ally),
        oil=sum(each.refuel for each in effects if isinstance(each, Refuel)),
        identifies=any(isinstance(each, Identify) for each in effects),
    )


def _certain(w: World, effects: Effects, target: int | None) -> Iterator[Impact]:
    for effect in effects:
        if effect.readings and is_plain_to_see(w, effect):
            effect = with_amounts_fixed(w, effect, target, Roles(target or 0))
        yield (impact := effect.impact)
        if len(impact.branches) == 1 and impact.otherwise is None:
            yield from _certain(w, impact.branches[0], target)


def _felt(w: World, target: int | None, kind: str, amount: float, known: bool) -> float:
    """Returns as much of some damage as the target can be expected to take."""
    return amount * damage_factor(w, target, kind, known=known) if target else amount


def _regained(w: World, target: int | None, score: str, most: float) -> float:
    """Returns as much of `most` as the target's score has room for."""
    own = getattr(w.maybe(target, Creature), score, None) if most else None
    return min(most, max(own.initial - own.now, 0)) if own else 0
