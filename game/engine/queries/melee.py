"""Who swings at whom."""

from game.engine.components.abilities import Attacking
from game.engine.components.creatures import Plan
from game.engine.model.house_rule_hooks import Swing
from game.engine.model.world import World
from game.engine.queries.creatures import can, foes_in_reach, monster_def, standing
from game.engine.queries.guarding import struck_in_place_of
from game.engine.queries.held_lines import challenger
from game.engine.queries.weapons import weapon_ready

STRIKING = ("attack", "stand", "push")


def swings_of(w: World, who: int, plan: Plan) -> list[Swing]:
    """Returns a fighter's swings: at the named foe if in reach, then at others, up to its Attacks."""
    if plan.verb not in STRIKING or not w.on_map(who) or not can(w, who, "act"):
        return []
    if (attacking := w.maybe(who, Attacking)) and (
        struck := [foe for foe in foes_in_reach(w, who) if foe in attacking.targets]
    ):
        return [Swing(who, struck_in_place_of(w, who, target), weapon_ready(w, who)) for target in struck]
    named, monster = challenger(w, who) or named_target(w, who, plan), monster_def(w, who)
    targets = list(dict.fromkeys([*([named] if named else []), *foes_in_reach(w, who)]))
    swings = [
        Swing(who, target, weapon_ready(w, who)) for target in targets[: monster.attacks if monster else 1]
    ]
    for rule in w.house if swings else ():
        swings = rule.swings(who, swings)
    return [swing._replace(target=struck_in_place_of(w, who, swing.target)) for swing in swings]


def named_target(w: World, who: int, plan: Plan) -> int | None:
    named = plan.target
    up = named and w.on_map(named) and standing(w, named)
    return named if named and up and w.terrain.touches(w.pos(who), w.pos(named)) else None


def all_swings(w: World) -> list[Swing]:
    return [swing for who, plan in w.each(Plan) for swing in swings_of(w, who, plan)]
