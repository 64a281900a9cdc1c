"""What monsters do about what they know: prowling between fights, and their choice in each round."""

from game.content.grid_geometry import block
from game.engine.components.abilities import WindingUp
from game.engine.components.creatures import AiState, Awake, Creature, DirectorOrders, Patrol, Plan
from game.engine.components.people import Companion
from game.engine.model.steps.combat import MakePlannedMove, MoveMonster, PlanMonsterRound
from game.engine.model.steps.movement import FollowPath
from game.engine.model.world import World
from game.engine.queries.ability_choice import best_ability
from game.engine.queries.companions import keeps_its_distance, quarry_of, remedy_for
from game.engine.queries.creatures import able, can, compulsion, occupant, opposed, standing
from game.engine.queries.encounters import waits_its_turn
from game.engine.queries.fears import dreaded_cells
from game.engine.queries.fights import PURSUIT, holds_back, speed_of
from game.engine.queries.fleeing import escape
from game.engine.queries.party import present
from game.engine.queries.pathfinding import Path, Reach, on_foot, past_others
from game.engine.queries.surface_routes import shuns, way_out, way_round
from game.engine.queries.visibility import creatures_sensed
from game.engine.queries.weapons import can_shoot
from game.engine.systems.base import System, handlers
from game.rules.grid import Pos, steps_between

POST = 1  # how far a guard will stray
HOMEWARD = 200
ON_DUTY = 24  # a patrol walks only while a hero is this near


def move_monster(w: World, step: MoveMonster) -> None:
    """Moves a monster for one tick outside a fight."""
    who, mind = step.who, w.maybe(step.who, AiState)
    if not (mind and able(w, who) and can(w, who, "move")) or w.has(who, WindingUp):
        return
    if ordered := _as_ordered(w, who):
        path = ordered.path
    elif mind.stance == "fleeing":
        path = _out_of_sight(w, who)
    elif mind.stance == "hostile" and mind.mood == "alert":
        path = () if holds_back(w, who) else _toward(w, who, mind.quarry, PURSUIT)
        if not path and not mind.watching:
            mind.mood, w.state.stirring = "returning", True
    elif patrol := w.maybe(who, Patrol):
        mind.mood, path = "idle", _onward(w, who, patrol)
        w.remove(who, Awake)
    else:
        path = _toward(w, who, mind.home, HOMEWARD)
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


def plan_round(w: World, step: PlanMonsterRound) -> None:
    """Chooses this round's plan for a monster, a servant, or a hero who is under a compulsion."""
    who, mind = step.who, w.maybe(step.who, AiState)
    if not (w.on_map(who) and w.has(who, Creature) and can(w, who, "act")):
        return
    urge = compulsion(w, who)
    if w.has(who, WindingUp) and not urge:
        return
    others = [id for id in creatures_sensed(w, who) if standing(w, id)]
    foes = others[:1] if urge == "rage" else [id for id in others if opposed(w, who, id)]
    if not urge and (ordered := _as_ordered(w, who)):
        plan = ordered
    elif not urge and w.has(who, Companion):
        plan = _as_a_companion(w, who, foes)
    elif not urge and waits_its_turn(w, who):
        plan = Plan(verb="wait")
    elif mind and mind.stance == "fleeing":
        plan = Plan(_out_of_sight(w, who)[: speed_of(w, who)], verb="flee")
    elif urge == "flight":
        reach = Reach(w, w.pos(who), past_others(w, who), speed_of(w, who))
        dangers = [w.pos(foe) for foe in foes]
        path = escape(w, reach, dangers, lambda cell: occupant(w, cell) in (None, who), on_foot(w, who))
        plan = Plan(path, verb="flee")
    else:
        plan = (None if urge else best_ability(w, who, foes) or _shot(w, who, foes)) or _close_in(
            w, who, foes, mind
        )
    if not plan.path and can(w, who, "move") and (out := way_out(w, who, speed_of(w, who))):
        plan = Plan(out, verb="attack", target=foes[0] if foes else None)
    w.add(who, plan)
    w.then(MakePlannedMove(who))


def _onward(w: World, who: int, patrol: Patrol) -> Path:
    path = _toward(w, who, patrol.stops[patrol.leg], HOMEWARD)
    if len(path) <= 1:
        patrol.leg = (patrol.leg + 1) % len(patrol.stops)
    return path


def _as_ordered(w: World, who: int) -> Plan | None:
    orders = w.maybe(who, DirectorOrders)
    if orders is None:
        return None
    if orders.victim and w.on_map(orders.victim) and standing(w, orders.victim):
        foes = [orders.victim]
        plan = (best_ability(w, who, foes) or _shot(w, who, foes)) if w.state.fight else None
        return plan or _close_in(w, who, [orders.victim], None)
    if path := _toward(w, who, orders.to, HOMEWARD):
        return Plan(path[: speed_of(w, who)], verb="attack")
    w.remove(who, DirectorOrders)
    return None


def _as_a_companion(w: World, who: int, foes: list[int]) -> Plan:
    """Plans by a companion's orders. One that keeps its distance still shoots, and strikes back."""
    if potion := remedy_for(w, who):
        return Plan(verb="use_item", target=potion)
    foes = [quarry] if (quarry := quarry_of(w, who)) else foes
    if plan := best_ability(w, who, foes) or _shot(w, who, foes):
        return plan
    if keeps_its_distance(w, who):
        beside = (foe for foe in foes if w.terrain.touches(w.pos(who), w.pos(foe)))
        return Plan(verb="attack", target=next(beside, None))
    if foes:
        return _close_in(w, who, foes, None)
    return Plan(_toward(w, who, w.pos(w.state.leader), PURSUIT)[: speed_of(w, who)], verb="attack")


def _shot(w: World, who: int, foes: list[int]) -> Plan | None:
    if any(w.terrain.touches(w.pos(who), w.pos(foe)) for foe in foes):
        return None
    return next((Plan(verb="shoot", target=foe) for foe in foes if can_shoot(w, who, foe)), None)


def _close_in(w: World, who: int, foes: list[int], mind: AiState | None) -> Plan:
    here = w.pos(who)
    foes = sorted(foes, key=lambda foe: not can(w, foe, "act"))
    if beside := [foe for foe in foes if w.terrain.touches(here, w.pos(foe))]:
        return Plan(verb="attack", target=beside[0])
    places = [w.pos(foe) for foe in foes]
    dreaded = dreaded_cells(w, who)
    beside_one = {cell for place in places for cell in block(place) if w.terrain.touches(cell, place)}

    def strikes_from(cell: Pos) -> bool:
        free = cell in beside_one and ((other := occupant(w, cell)) is None or not standing(w, other))
        return free and cell not in dreaded and not shuns(w, who, cell)

    if mind and mind.behaviour == "guard":
        post = Reach(
            w, here, lambda cell: past_others(w, who)(cell) and steps_between(cell, mind.home) <= POST, 2
        )
        return Plan(post.first(strikes_from) or (), verb="attack")
    if mind and not foes and holds_back(w, who):
        return Plan(verb="attack")
    room = set(filter(strikes_from, filter(w.terrain.walkable, beside_one)))
    path = way_round(w, who, past_others(w, who), PURSUIT, room.__contains__) if room else None
    goal = places[0] if places else mind.quarry if mind else None
    path = (path or _toward(w, who, goal, PURSUIT))[: speed_of(w, who)]
    while path and (path[-1] in dreaded or (dreaded and occupant(w, path[-1]))):
        path = path[:-1]
    return Plan(path, verb="attack", target=foes[0] if foes else None)


def _toward(w: World, who: int, goal: Pos | None, limit: int) -> Path:
    """Returns as much of the way as others leave room for. A goal on rock or water is reached from beside."""
    if goal is None:
        return ()
    ends = {goal} if w.terrain.walkable(goal) else block(goal)
    return _clear_part(w, who, way_round(w, who, on_foot(w, who), limit, ends.__contains__) or ())


def _out_of_sight(w: World, who: int) -> Path:
    away = way_round(w, who, past_others(w, who), PURSUIT, lambda cell: cell not in w.state.visible)
    return _clear_part(w, who, away or ())


def _clear_part(w: World, who: int, path: Path) -> Path:
    passable = past_others(w, who)
    path = path[: next((taken for taken, cell in enumerate(path) if not passable(cell)), len(path))]
    while path and occupant(w, path[-1]):
        path = path[:-1]
    return path


class MonsterAi(System):
    steps = handlers(move_monster, plan_round)

    def tick(self) -> None:
        w = self.w
        if not w.state.fight:
            movers = {id for id, _ in w.each(Awake) if w.get(id, AiState).stance != "ally"}
            if w.any_has(Patrol):
                movers.update(w.within([w.pos(hero) for hero in present(w)], ON_DUTY, Patrol))
            w.then(*map(MoveMonster, sorted(movers)))
