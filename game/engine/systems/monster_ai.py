"""What monsters do about what they know: prowling between fights, and their turn in each round."""

from dataclasses import replace
from functools import partial

from game.engine.components.abilities import WindingUp
from game.engine.components.creatures import AiState, Awake, Creature, DirectorOrders, Patrol, Plan
from game.engine.components.tactics import Intention, TacticalState
from game.engine.model.steps.abilities import CastSpell, HoldWindUps, UseAbility
from game.engine.model.steps.combat import MakePlannedMove, MoveMonster, PlanMonsterRound
from game.engine.model.steps.movement import FollowPath
from game.engine.model.steps.perception import SIGHT
from game.engine.model.steps.tactics import CheckArrival, ChooseIntents
from game.engine.model.world import World
from game.engine.queries.abilities import usable
from game.engine.queries.creatures import able, can, compulsion, foes_in_reach, occupant
from game.engine.queries.fights import PURSUIT, holds_back, speed_of, undecided
from game.engine.queries.intents import is_in_light
from game.engine.queries.monster_choice import (
    HOMEWARD,
    as_ordered,
    choose_plan,
    cover_plan,
    kept_plan,
    unsighted_plan,
)
from game.engine.queries.monster_ranged import winds_up
from game.engine.queries.monster_routes import this_round, way_out_of_sight, way_past_others, way_toward
from game.engine.queries.monster_victims import foes_of
from game.engine.queries.party import present
from game.engine.queries.pathfinding import Path
from game.engine.queries.tactics import errand_of, has_spoils, is_frozen, memory_of
from game.engine.systems.base import System, handlers
from game.rules.grid import steps_between

ON_DUTY = 24  # a patrol walks only while a hero is this near
ROUNDABOUT = 3  # a way that is this much longer than the straight line is one to keep to


def move_monster(w: World, step: MoveMonster) -> None:
    """Moves a monster for one tick outside a fight."""
    who, mind = step.who, w.maybe(step.who, AiState)
    if not (mind and able(w, who) and can(w, who, "move")) or w.has(who, WindingUp) or is_frozen(w, who):
        return
    if ordered := _standing_orders(w, who):
        path = this_round(w, who, ordered.path)
    elif mind.stance == "fleeing":
        path = way_out_of_sight(w, who)
    elif mind.stance == "hostile" and mind.mood == "alert":
        path = _hunt(w, who, mind)
        if not path and not mind.watching:
            mind.mood, w.state.stirring = "returning", True
            _keep_in_mind(w, who, Plan())
    elif patrol := w.maybe(who, Patrol):
        mind.mood, path = "idle", _onward(w, who, patrol)
        w.remove(who, Awake)
    else:
        path = way_toward(w, who, mind.home, HOMEWARD)
        if not path:
            mind.mood = "idle"
            w.remove(who, Awake)
    if path:
        # A patrol is not `Awake`, so a long wait does not wait for it.
        w.state.stirring = w.state.stirring or (speed_of(w, who) > 0 and w.has(who, Awake))
        cells, mind.stride = divmod(
            mind.stride + speed_of(w, who) * w.rules.step_seconds, w.rules.round_seconds
        )
        free = next((taken for taken, cell in enumerate(path, start=1) if occupant(w, cell) is None), 0)
        w.then(FollowPath(who, path[: max(cells, free) if cells else 0]))
    if mind.mood == "alert" and errand_of(w, who):
        w.then(CheckArrival(who))


def _hunt(w: World, who: int, mind: AiState) -> Path:
    if (goal := errand_of(w, who)) and (way := way_past_others(w, who, goal, HOMEWARD)):
        return way
    if has_spoils(w, who):
        return ()
    if foes := foes_of(w, who):
        way = () if holds_back(w, who) else way_toward(w, who, mind.quarry, PURSUIT)
        plan = (None if way else cover_plan(w, who, foes)) or Plan(way, verb="attack")
    else:
        plan = unsighted_plan(w, who, mind)
    _keep_in_mind(w, who, plan)
    return plan.path


def choose_intents(w: World, step: ChooseIntents) -> None:
    """Has the monsters choose before the heroes declare. A wind-up begins at once, to show its marks."""
    choosing = sorted(undecided(w), key=lambda id: not is_in_light(w, id))
    # Wind-ups come first, so that the rest can keep off their marks.
    for who in filter(partial(_could_wind_up, w), choosing):
        if winds_up(w, plan := choose_plan(w, who)):
            what, target, to = str(plan.what), plan.target, plan.to
            w.then(
                CastSpell(who, what, target, to=to)
                if plan.verb == "cast"
                else UseAbility(who, what, target, to)
            )
            w.then(HoldWindUps(), *SIGHT, step)
            w.add(who, Intention(Plan(verb="wind_up"), is_in_light(w, who)))
            return
    for who in choosing:
        compelled = compulsion(w, who) is not None
        if not can(w, who, "act"):
            plan = Plan(verb="wait")
        elif w.has(who, WindingUp) and not compelled:
            plan = Plan(verb="wind_up")
        else:
            _standing_orders(w, who)
            plan = _for_this_round(w, who, choose_plan(w, who))
        w.add(who, Intention(plan, is_in_light(w, who), tuple(foes_in_reach(w, who)), compelled))


def _could_wind_up(w: World, who: int) -> bool:
    return able(w, who) and not w.has(who, WindingUp) and any(own.ability.wind_up for own in usable(w, who))


def plan_round(w: World, step: PlanMonsterRound) -> None:
    """Takes a monster's turn. One with no intent, such as a newcomer or a servant, chooses now."""
    who, intention = step.who, w.maybe(step.who, Intention)
    w.remove(who, Intention)
    if not (w.on_map(who) and w.has(who, Creature) and can(w, who, "act")):
        return
    if w.has(who, WindingUp) and not compulsion(w, who):
        return
    _standing_orders(w, who)
    w.add(who, _for_this_round(w, who, kept_plan(w, who, intention) if intention else choose_plan(w, who)))
    w.then(MakePlannedMove(who))
    if errand_of(w, who):
        w.then(CheckArrival(who))


def _for_this_round(w: World, who: int, plan: Plan) -> Plan:
    if w.has(who, AiState) and not (plan.verb == "hide" and memory_of(w, who).hiding):
        _keep_in_mind(w, who, plan)
    path = this_round(w, who, plan.path) if can(w, who, "move") else ()
    return replace(plan, path=path)


def _keep_in_mind(w: World, who: int, plan: Plan) -> None:
    """Notes the end of a way to cover or of a long way round, so that losing sight does not turn it back."""
    way, memory, hiding = plan.path, memory_of(w, who), plan.verb == "hide"
    long = way and (way[-1] == memory.heading or len(way) >= steps_between(w.pos(who), way[-1]) + ROUNDABOUT)
    heading = way[-1] if way and (hiding or (long and plan.verb == "attack")) else None
    if heading or hiding or w.has(who, TacticalState):
        w.add(who, replace(memory, heading=heading, hiding=hiding))
    if heading and hiding:
        w.get(who, AiState).home = heading


def _standing_orders(w: World, who: int) -> Plan | None:
    """Returns the move that a Director's orders call for, and forgets those that are carried out."""
    plan = as_ordered(w, who, abilities=False)
    if plan is None:
        w.remove(who, DirectorOrders)
    return plan


def _onward(w: World, who: int, patrol: Patrol) -> Path:
    path = way_toward(w, who, patrol.stops[patrol.leg], HOMEWARD)
    if len(path) <= 1:
        patrol.leg = (patrol.leg + 1) % len(patrol.stops)
    return path


class MonsterAi(System):
    steps = handlers(move_monster, choose_intents, plan_round)

    def tick(self) -> None:
        w = self.w
        if not w.state.fight:
            movers = {id for id, _ in w.each(Awake) if w.get(id, AiState).stance != "ally"}
            if w.any_has(Patrol):
                movers.update(w.within([w.pos(hero) for hero in present(w)], ON_DUTY, Patrol))
            w.then(*map(MoveMonster, sorted(movers)))
