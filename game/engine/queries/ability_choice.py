"""Which ability a monster would use now, and on what. It weighs forecasts, and changes nothing."""

from collections.abc import Iterator
from itertools import filterfalse
from statistics import fmean

from game.content.definitions.abilities import Ability, Spell
from game.content.effects.places import Darken
from game.engine.components.creatures import Creature, Plan
from game.engine.model.cache import read_only
from game.engine.model.world import World
from game.engine.previews import Preview
from game.engine.queries.abilities import usable
from game.engine.queries.ability_aims import sensible_aims, side_effects, uses_at_targets, worth
from game.engine.queries.ability_previews import places_known, preview_of
from game.engine.queries.ability_targets import targets_of
from game.engine.queries.creatures import can, conditions, opposed
from game.engine.queries.effect_forecasts import forecast
from game.engine.queries.roll_modifiers import casting_terms
from game.engine.queries.weapons import arms, weapon
from game.rules.grid import Pos

BLOW_LANDS = 0.4  # about how often a blow does, which is what an ability must beat at close quarters


@read_only
def best_ability(w: World, who: int, foes: list[int], origin: Pos) -> Plan | None:
    """Returns the plan for the most promising ability from this cell, if any is better than a blow."""
    if not usable(w, who):
        return None
    engaged = any(w.terrain.touches(origin, w.pos(foe)) for foe in foes)
    value, plan = best_use(w, who, foes, origin)
    if value > (worth_of_a_blow(w, who) if engaged else 0):
        return plan
    return None if engaged else _best_bolt(w, who, list(filter(_is_a_bolt, _known(w, who))), foes, origin)


def worth_of_a_blow(w: World, who: int) -> float:
    return BLOW_LANDS * fmean(arms(w, who, weapon(w, who)).damage)


def best_use(
    w: World, who: int, foes: list[int], origin: Pos, among: list[Ability] | None = None
) -> tuple[float, Plan | None]:
    """Returns the worth of the best use of an ability from this cell, and its plan. Bolts are left out."""
    abilities = filterfalse(_is_a_bolt, among or _known(w, who)) if foes else ()
    weighed = (each for ability in abilities for each in _weighed(w, who, ability, origin))
    return max(weighed, key=lambda each: each[0], default=(0, None))


def _known(w: World, who: int) -> list[Ability]:
    return [ability for ability, _ in usable(w, who) if not (isinstance(ability, Spell) and ability.time)]


def _is_a_bolt(ability: Ability) -> bool:
    return isinstance(ability, Spell) and ability.is_direct


def _weighed(w: World, who: int, ability: Ability, here: Pos) -> Iterator[tuple[float, Plan]]:
    is_spell = isinstance(ability, Spell)
    chance = w.rules.chance(casting_terms(w, who, ability.id, None)) if is_spell else 1
    aims: list[tuple[int | None, Preview]]
    if ability.takes_cell:
        aims = [(None, preview) for preview in sensible_aims(w, who, ability, here)]
    else:
        places = {**places_known(w, who), who: here}
        aims = [(use.target, preview_of(w, use, at=places)) for use in uses_at_targets(w, who, ability, here)]
    for target, preview in aims:
        to = preview.aim if ability.takes_cell else None
        plan = Plan(verb="cast" if is_spell else "ability", target=target, what=ability.id, to=to)
        yield chance * (worth(w, preview) + side_effects(ability)), plan


def _best_bolt(w: World, who: int, spells: list[Ability], foes: list[int], origin: Pos) -> Plan | None:
    """Returns the plan for the best spell on one target. Those are kept for the strongest foe."""
    choices = [
        (merit, spell.id, target)
        for spell in spells
        for target in targets_of(w, who, spell, origin)
        if (merit := _merit(w, who, spell, target, foes))[0]
    ]
    if not choices:
        return None
    _, id, target = max(choices, key=lambda choice: choice[0])
    return Plan(verb="cast", target=target, what=id)


def _merit(w: World, who: int, spell: Ability, target: int, foes: list[int]) -> tuple[float, int, float]:
    """Ranks a spell on a target: by whether it is worth casting, the foe's strength, then the spell's."""
    victim = w.maybe(target, Creature)
    held = {condition.id for condition in conditions(w, target)}
    if victim is None or any(given.name in held for e in spell.do for given in e.impact.gained("condition")):
        return 0, 0, 0
    expected = forecast(w, spell.do, target)
    if target in foes:
        power = expected.harm + 4 * expected.disables + 2 * expected.hinders
        return (
            bool(power) and (1 if can(w, target, "act") else 0.5),
            victim.skill.now + victim.stamina.now,
            power,
        )
    # One who is being picked off from afar hides.
    hiding = target == who and any(isinstance(effect, Darken) for effect in spell.do)
    wounded = 3 * victim.stamina.now <= 2 * victim.stamina.initial
    return (
        2 * bool(wounded and foes and not opposed(w, who, target) and (hiding or expected.heal)),
        0,
        expected.heal,
    )
