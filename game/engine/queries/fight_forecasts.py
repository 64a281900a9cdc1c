"""What a wish or gear would do in a usual fight, by its modifiers, defences, triggers and abilities."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.content.catalogue import Content
from game.content.definitions.abilities import Ability
from game.content.definitions.base import Modifiers
from game.content.definitions.conditions import Condition
from game.content.definitions.gear import Gear, ItemDef, Weapon
from game.content.effects.base import Effect, Effects
from game.content.effects.scores import Afflict
from game.content.field_types import NEARBY
from game.engine.actions import Forecast
from game.engine.components.creatures import Creature
from game.engine.model.world import World

ROUNDS, BLOW = 4, 3  # a usual fight, and the STAMINA that one blow takes in it
# How often each trigger runs in that fight, and whether its actor is a foe.
TRIGGERS = {
    "on_hit": (2.0, True),
    "on_wound": (1.8, True),
    "on_kill": (1.0, True),
    "on_struck": (1.3, True),
    "on_hurt": (1.1, True),
    "on_falling": (0.15, True),
    "on_dying": (0.05, True),
    "on_round": (ROUNDS, False),
    "on_fight_start": (1.0, False),
    "on_fight_end": (1.0, False),
    "on_ability": (1.0, False),
    "on_cast": (1.0, False),
}
# What a point of each modifier does over that fight: the STAMINA that foes lose, and that its bearer keeps.
MODIFIERS = {
    "attack": (1.3, 1.0),
    "skill": (1.3, 1.0),
    "damage": (2.0, 0.0),
    "damage_die": (0.7, 0.0),
    "protection": (0.0, 1.3),
    "stamina": (0.0, 0.4),
    "luck": (0.0, 0.3),
    "magic": (1.0, 0.0),
}
DEFENCES = {"ignores": 1.0, "resists": 0.5, "weak_to": -1.0, "fears": -0.5}  # shares of the damage saved
ONE_KIND, SOMETIMES, CROWD = 0.15, 0.5, 1.5  # of damage; the chance of an `if`; those whom an area touches
UPSET = 1.0  # the worth of a trait, and of pushing a foe or the like
SCORES = {"stamina": 1.0, "luck": 1.0, "magic_points": 1.0, "skill": 3.0}
DEEPEST = 3  # conditions within conditions
USUAL_STAMINA = 14


class Gain(NamedTuple):
    """STAMINA that foes lose, and STAMINA that the party keeps. Either may be negative."""

    harm: float = 0
    heal: float = 0

    def times(self, share: float) -> "Gain":
        return Gain(self.harm * share, self.heal * share)

    def if_on_a_foe(self) -> "Gain":
        return Gain(-self.heal, -self.harm)


def wish_forecast(w: World, hero: int, wish: Condition) -> Forecast:
    """Returns the `harm` that a wish would add to a usual fight, and in `heal` the STAMINA saved."""
    harm, heal = _Estimate(w.content, w.get(hero, Creature).stamina.initial).of_condition(wish, 0)
    return Forecast(harm=round(harm, 1), heal=round(heal, 1))


class Promise(NamedTuple):
    """The STAMINA by which some gear's powers should swing a usual fight, apart from its chart."""

    stamina: float
    for_casters: bool  # its powers answer to spells, or help to cast them


_promises = WeakKeyDictionary[Content, dict[str, Promise]]()  # every view asks, for all that is carried


def promise_of(content: Content, entry: Gear) -> Promise:
    known = _promises.get(content) or _promises.setdefault(content, {})
    if entry.id not in known:
        worn = entry.worn if isinstance(entry, ItemDef) else {}
        powers = (effect for id in entry.abilities for effect in content.abilities[id].do)
        refreshes = any(each.name == "magic_points" for one in powers for each in one.impact.gained("score"))
        stamina = sum(_total(_Estimate(content, USUAL_STAMINA).of_powers(entry, worn, 0)))
        # An ability or a kind of damage has uses, such as lighting oil, that no estimate sees.
        openings = len(entry.abilities) + (isinstance(entry, Weapon) and bool(entry.kind))
        known[entry.id] = Promise(
            round(stamina + UPSET * openings / 2, 1),
            bool(entry.on_cast or refreshes or worn.keys() & {"magic", "wizardry"}),
        )
    return known[entry.id]


def _total(gains: Iterator[Gain]) -> Gain:
    return Gain(*map(sum, zip(*gains, strict=True)))


class _Estimate:
    def __init__(self, content: Content, stamina: int) -> None:
        self._content, self._stamina = content, stamina

    def of_condition(self, held: Condition, depth: int) -> Gain:
        """Returns what a condition is worth to its bearer's side over a whole fight."""
        return _total(self._condition(held, depth)) if depth < DEEPEST else Gain()

    def _condition(self, held: Condition, depth: int) -> Iterator[Gain]:
        if "act" in held.prevents or held.compels:
            yield Gain(-ROUNDS * BLOW / 2, 0)
        elif held.prevents:
            yield Gain(-UPSET, 0)
        yield from self.of_powers(held, held.modifiers, depth)

    def of_powers(self, held: Condition | Gear, modifiers: Modifiers, depth: int) -> Iterator[Gain]:
        """Yields the worth of each part that conditions and gear have in common."""
        for score, points in modifiers.items():
            yield Gain(*MODIFIERS.get(score, (0.0, 0.05))).times(points)
        for response, saved in DEFENCES.items():
            for defence in getattr(held, response):
                share = (1 if defence.kind == "all" else ONE_KIND) * (SOMETIMES if defence.if_ else 1)
                yield Gain(heal=saved * share * TRIGGERS["on_hurt"][0] * BLOW)
        if not isinstance(held, Weapon):  # whose traits mostly say what sort it is
            yield Gain(heal=UPSET * len(held.traits))
        for trigger, (often, at_a_foe) in TRIGGERS.items():
            yield self._of_effects(getattr(held, trigger), at_a_foe, depth).times(often)
        for ability in map(self._content.abilities.__getitem__, held.abilities):
            yield self._of_ability(ability, depth)

    def _of_ability(self, ability: Ability, depth: int) -> Gain:
        """Returns what an ability adds to the blows that it replaces. One that adds nothing goes unused."""
        at_a_foe = ability.target != "friend" and (ability.target, ability.shape) != ("self", "one")
        harm, heal = self._of_effects(ability.do, at_a_foe, depth).times(
            (1 if ability.shape == "one" else CROWD) * (SOMETIMES if ability.resist else 1)
        )
        if attack := ability.attack:
            harm += BLOW * (attack.times - 1) * 0.7 + attack.modifier * MODIFIERS["attack"][0] / ROUNDS
        elif not ability.fights_on:
            harm -= BLOW / 2
        heal -= ability.price.stamina + ability.price.luck + ability.price.magic_points
        uses = min(ability.uses or 1, ROUNDS) / (1 if ability.per == "fight" or not ability.uses else 4)
        return Gain(harm, heal).times(uses) if harm + heal > 0 else Gain()

    def _of_effects(self, effects: Effects, at_a_foe: bool, depth: int) -> Gain:
        return _total(gain for effect in effects for gain in self._effect(effect, at_a_foe, depth))

    def _effect(self, effect: Effect, at_a_foe: bool, depth: int) -> Iterator[Gain]:
        impact, who = effect.impact, effect.who
        on_foe = at_a_foe if who == "actor" else "foe" in who or "creature" in who or who.startswith("all ")
        crowd = CROWD if NEARBY.fullmatch(who) and not who.startswith("nearest") else 1
        share = crowd * (SOMETIMES if effect.if_ else 1)
        if impact.branches:
            for branch in impact.branches:
                yield self._of_effects(branch, on_foe, depth).times(share / len(impact.branches))
            yield self._of_effects(impact.otherwise or (), at_a_foe, depth).times(1 - SOMETIMES)
        elif (own := self._to_its_subject(effect, depth)) is not None:
            yield (own.if_on_a_foe() if on_foe else own).times(share)
        elif impact.gained("monster") or impact.gained("ability"):
            yield Gain(BLOW).times(share)
        elif impact.intent in ("progress", "recover") or (on_foe and impact.intent != "neutral"):
            yield Gain(heal=UPSET).times(share)

    def _to_its_subject(self, effect: Effect, depth: int) -> Gain | None:
        """Returns what an effect on scores or conditions is worth to whoever it falls on."""
        impact, most = effect.impact, self._stamina
        if isinstance(effect, Afflict):
            time = effect.for_
            rounds = min(time.amount.mean, ROUNDS) if time and time.unit == "round" else ROUNDS
            held = self._content.conditions[effect.condition]
            return self.of_condition(held, depth + 1).times(max(rounds, 1) / ROUNDS)
        wounds = [-each.amount for each in impact.gained("wound")]
        changes = [
            sign * min(each.amount, most) * SCORES.get(each.name, 0)
            for sign, resources in ((1, impact.gained("score")), (-1, impact.lost("score")))
            for each in resources
        ]
        if effect.readings:  # what it will read is not known yet
            return Gain(heal=BLOW if impact.intent == "recover" else -BLOW)
        return Gain(heal=sum((*wounds, *changes))) if wounds or changes else None
