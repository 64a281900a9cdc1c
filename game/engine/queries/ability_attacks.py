"""The chance and the wound of an ability that is an attack with its user's weapon."""

from itertools import product
from statistics import fmean

from game.engine.model.world import World
from game.engine.queries.ability_areas import Use, destination
from game.engine.queries.attack_odds import hit_chance
from game.engine.queries.weapon_abilities import arms_with
from game.engine.queries.weapons import arms, blow_factor, guard, weapon
from game.rules.fighters import NO_ARMOUR, scaled
from game.rules.rolls import known_sum


def attack_chance(w: World, use: Use, foe: int) -> float:
    user, attack = use.user, use.ability.attack
    assert user is not None
    assert attack is not None
    at = destination(w, use) or use.origin
    return hit_chance(w, user, foe, at, missile=attack.is_shot, shift=attack.modifier)


def attack_wound(w: World, use: Use, foe: int) -> tuple[float, float, float]:
    """Returns the least, the mean and the most that the blow would take from a foe if it landed."""
    user = use.user
    assert user is not None
    wielded = weapon(w, user, missile=not use.ability.strikes)
    own, factor = arms_with(use.ability, arms(w, user, wielded, foe)), blow_factor(w, user, wielded, foe)
    last, die, bonus = len(own.damage) - 1, known_sum(own.die), known_sum(own.bonus)
    chart = [own.damage[min(max(face + die, 0), last)] for face in range(last + 1)]
    wounds = [
        scaled(max(damage + bonus - stopped, w.rules.least_wound), factor)
        for damage, stopped in product(chart, guard(w, foe).protection or NO_ARMOUR)
    ]
    return min(wounds), fmean(wounds), max(wounds)
