"""Who swings at whom."""

from game.world.facts.arms import weapon_ready
from game.world.facts.bodies import breed, can, foes_in_reach, standing
from game.world.model.creatures import Plan
from game.world.model.hooks import Swing
from game.world.model.world import World

STRIKING = ("attack", "stand")


def swings_of(w: World, who: int, plan: Plan) -> list[Swing]:
    """At the one named if it is in reach, then any other foe, up to the fighter's Attacks."""
    if plan.verb not in STRIKING or not w.on_map(who) or not can(w, who, "act"):
        return []
    named, monster = named_target(w, who, plan), breed(w, who)
    targets = list(dict.fromkeys([*([named] if named else []), *foes_in_reach(w, who)]))
    swings = [
        Swing(who, target, weapon_ready(w, who)) for target in targets[: monster.attacks if monster else 1]
    ]
    for rule in w.house if swings else ():
        swings = rule.swings(who, swings)
    return swings


def named_target(w: World, who: int, plan: Plan) -> int | None:
    named = plan.target
    up = named and w.on_map(named) and standing(w, named)
    return named if named and up and w.terrain.touches(w.pos(who), w.pos(named)) else None


def all_swings(w: World) -> list[Swing]:
    return [swing for who, plan in w.each(Plan) for swing in swings_of(w, who, plan)]
