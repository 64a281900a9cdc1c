"""What a monster chooses to do with a round, and how it keeps to that once the heroes have moved.

A plan that is made here holds the whole of its way, which may take many rounds to walk.
"""

from game.engine.components.creatures import AiState, Creature, DirectorOrders, Plan
from game.engine.components.people import Companion
from game.engine.components.tactics import Intention
from game.engine.model.cache import read_only
from game.engine.model.world import World
from game.engine.queries.companions import keeps_its_distance, quarry_of, remedy_for
from game.engine.queries.creatures import can, compulsion, foes_in_reach, occupant, standing
from game.engine.queries.encounters import waits_its_turn
from game.engine.queries.fights import DETOUR, PURSUIT, holds_back, speed_of
from game.engine.queries.fleeing import escape
from game.engine.queries.held_lines import challenger
from game.engine.queries.intents import when_met
from game.engine.queries.monster_manoeuvres import manoeuvre
from game.engine.queries.monster_ranged import ranged_plan
from game.engine.queries.monster_routes import (
    cells_beside,
    cells_to_clear,
    stands,
    this_round,
    way_beside,
    way_from_post,
    way_out_of_sight,
    way_past_others,
    way_to_cover,
    way_to_flank,
    way_toward,
    whole_way,
)
from game.engine.queries.monster_victims import by_preference, foes_of
from game.engine.queries.pathfinding import Path, Reach, on_foot, past_others
from game.engine.queries.surface_routes import way_out
from game.engine.queries.tactics import errand_of, has_spoils, is_frozen, memory_of, tactics_of

HOMEWARD = 200


@read_only
def choose_plan(w: World, who: int) -> Plan:
    """Returns the plan of a monster, a servant, or a hero who is under a compulsion."""
    foes = foes_of(w, who)
    return _off_marks(w, who, _off_harm(w, who, _choice(w, who, foes), foes), foes)


@read_only
def kept_plan(w: World, who: int, intention: Intention) -> Plan:
    """Returns what an intent comes to, now that the heroes have moved."""
    if _is_overtaken(w, who, intention):
        return choose_plan(w, who)
    foes, beside = foes_of(w, who), foes_in_reach(w, who)
    plan = when_met(w, intention, beside)
    if plan.verb in ("attack", "push") and not beside:
        plan = _after_its_victim(w, who, plan, foes)
    elif plan.verb == "run" and (goal := errand_of(w, who)):
        plan = Plan(way_past_others(w, who, goal, HOMEWARD), verb="run")
    return _off_harm(w, who, plan, foes)


def _is_overtaken(w: World, who: int, intention: Intention) -> bool:
    """Returns whether something other than its own choice now decides what a monster does."""
    mind, waiting = w.get(who, AiState), intention.plan.verb == "wait"
    return (
        intention.compelled
        or compulsion(w, who) is not None
        or mind.stance != "hostile"
        or is_frozen(w, who)
        or (mind.one_at_a_time and waiting != waits_its_turn(w, who))
    )


def _after_its_victim(w: World, who: int, plan: Plan, foes: list[int]) -> Plan:
    victim = plan.target
    if victim and victim in foes:
        if plan.path and plan.path[-1] in cells_beside(w, who, [w.pos(victim)]):
            passable = past_others(w, who)
            if all(map(passable, plan.path)):
                return plan
        if not w.has(who, DirectorOrders) and w.get(who, AiState).behaviour != "guard":
            if way := way_beside(w, who, [w.pos(victim)], speed_of(w, who)):
                return Plan(way, verb="attack", target=victim)
            foes = [victim, *(foe for foe in foes if foe != victim)]
    return as_ordered(w, who, abilities=False) or _close_in(w, who, foes, w.get(who, AiState))


def _choice(w: World, who: int, foes: list[int]) -> Plan:
    mind, urge = w.maybe(who, AiState), compulsion(w, who)
    if mind and is_frozen(w, who):
        return Plan(verb="wait")
    if not urge and (ordered := as_ordered(w, who)):
        return ordered
    if not urge and w.has(who, Companion):
        return _as_a_companion(w, who, foes)
    if not urge and waits_its_turn(w, who):
        return Plan(verb="wait")
    if mind and mind.stance == "fleeing":
        return Plan(way_out_of_sight(w, who), verb="flee")
    if urge == "flight":
        return Plan(_way_to_safety(w, who, foes), verb="flee")
    if urge or mind is None:
        return _close_in(w, who, foes, mind)
    plan = _errand(w, who, foes) or ranged_plan(w, who, foes) or manoeuvre(w, who, foes)
    return plan or _close_in(w, who, foes, mind)


def _errand(w: World, who: int, foes: list[int]) -> Plan | None:
    """Returns the plan of a runner or a thief, unless it is cornered."""
    if (goal := errand_of(w, who)) and (way := way_past_others(w, who, goal, HOMEWARD)):
        return Plan(way, verb="run")
    if has_spoils(w, who) and ((way := _way_to_safety(w, who, foes)) or not foes_in_reach(w, who)):
        return Plan(way, verb="flee")
    return None


def _off_harm(w: World, who: int, plan: Plan, foes: list[int]) -> Plan:
    held = plan.path or plan.verb == "wind_up" or not can(w, who, "move") or is_frozen(w, who)
    if not held and (out := way_out(w, who, speed_of(w, who))):
        return Plan(out, verb="attack", target=plan.target if plan.target in foes else next(iter(foes), None))
    return plan


def _off_marks(w: World, who: int, plan: Plan, foes: list[int]) -> Plan:
    """Steps out from under a friend's wind-up, keeping as many foes in reach as it can."""
    marked = cells_to_clear(w, who)
    if (
        w.pos(who) not in marked
        or is_frozen(w, who)
        or not marked.issuperset(this_round(w, who, plan.path)[-1:])
    ):
        return plan
    ways, beside = stands(w, who), set(foes_in_reach(w, who))
    cell = max(ways, key=lambda cell: len(beside.intersection(foes_in_reach(w, who, cell))), default=None)
    return _striking(w, ways[cell], by_preference(w, who, foes)) if cell else plan


def _way_to_safety(w: World, who: int, foes: list[int]) -> Path:
    reach = Reach(w, w.pos(who), past_others(w, who), speed_of(w, who))
    dangers = [w.pos(foe) for foe in foes]
    return escape(w, reach, dangers, lambda cell: occupant(w, cell) in (None, who), on_foot(w, who))


def as_ordered(w: World, who: int, *, abilities: bool = True) -> Plan | None:
    """Returns the plan that a Director's orders call for, or None once they are carried out."""
    orders = w.maybe(who, DirectorOrders)
    if orders is None:
        return None
    if orders.victim and w.on_map(orders.victim) and standing(w, orders.victim):
        plan = ranged_plan(w, who, [orders.victim]) if abilities and w.state.fight else None
        return plan or _close_in(w, who, [orders.victim], None)
    way = way_toward(w, who, orders.to, HOMEWARD)
    return Plan(way, verb="attack") if way else None


def _as_a_companion(w: World, who: int, foes: list[int]) -> Plan:
    """Plans by a companion's orders. One that keeps its distance still shoots, and strikes back."""
    if potion := remedy_for(w, who):
        return Plan(verb="use_item", target=potion)
    foes = [quarry] if (quarry := quarry_of(w, who)) else foes
    if plan := ranged_plan(w, who, foes):
        return plan
    if keeps_its_distance(w, who):
        beside = (foe for foe in foes if w.terrain.touches(w.pos(who), w.pos(foe)))
        return Plan(verb="attack", target=next(beside, None))
    if foes:
        return _close_in(w, who, foes, None)
    return Plan(way_toward(w, who, w.pos(w.state.leader), PURSUIT), verb="attack")


def _close_in(w: World, who: int, foes: list[int], mind: AiState | None) -> Plan:
    here, foes = w.pos(who), by_preference(w, who, foes)
    if beside := [foe for foe in foes if w.terrain.touches(here, w.pos(foe))]:
        return Plan(verb="attack", target=challenger(w, who) or beside[0])
    if mind and mind.behaviour == "guard":
        return _striking(w, way_from_post(w, who, mind.home, [w.pos(foe) for foe in foes]), foes)
    if not foes:
        return unsighted_plan(w, who, mind) if mind else Plan(verb="attack")
    if way := _way_to_strike(w, who, foes):
        return _striking(w, way, foes)
    cover = cover_plan(w, who, foes) if mind else None
    return cover or Plan(way_toward(w, who, w.pos(foes[0]), PURSUIT), verb="attack", target=foes[0])


def _way_to_strike(w: World, who: int, foes: list[int]) -> Path | None:
    """Returns the way to the foe that a monster prefers, if that is not much longer, or else to any."""
    way = way_beside(w, who, [w.pos(foe) for foe in foes])
    if way and tactics_of(w, who).prefers != "nearest":
        way = way_beside(w, who, [w.pos(foes[0])], len(way) + DETOUR) or way
    if (
        way
        and len(way) < speed_of(w, who)
        and w.rules.manoeuvres
        and (victim := _striking(w, way, foes).target)
    ):
        return way_to_flank(w, who, victim) or way
    return way


def _striking(w: World, way: Path, foes: list[int]) -> Plan:
    reached = (foe for foe in foes if way and w.terrain.touches(way[-1], w.pos(foe)))
    return Plan(way, verb="attack", target=next(reached, next(iter(foes), None)))


def unsighted_plan(w: World, who: int, mind: AiState) -> Plan:
    """Plans for a monster that senses no foe: it keeps to its cover or its way round, or else follows."""
    memory = memory_of(w, who)
    way = way_past_others(w, who, memory.heading, HOMEWARD) if memory.heading else ()
    if memory.hiding:
        return Plan(way, verb="hide")
    if holds_back(w, who):
        return Plan(verb="attack")
    return Plan(way or way_toward(w, who, mind.quarry, PURSUIT), verb="attack")


def cover_plan(w: World, who: int, foes: list[int]) -> Plan | None:
    """Returns the plan to get out of sight, for a wounded monster that has no way to any foe."""
    stamina = w.get(who, Creature).stamina
    if stamina.now >= stamina.initial or not speed_of(w, who) or w.get(who, AiState).stance != "hostile":
        return None
    for place in map(w.pos, foes):
        if (way := whole_way(w, who, place, PURSUIT)) and w.terrain.touches(way[-1], place):
            return None
    way = way_to_cover(w, who, foes)
    return Plan(way, verb="hide") if way else None
