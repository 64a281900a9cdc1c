"""Who is in a fight, and where they could go in a round."""

from itertools import takewhile

from game.content.grid_geometry import block
from game.engine.components.creatures import AiState, Awake, DirectorOrders, Plan
from game.engine.components.tactics import Intention
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.abilities import affordable, lacking, talents
from game.engine.queries.creatures import (
    able,
    can,
    compulsion,
    monster_def,
    occupant,
    opposed,
    standing,
    traits,
)
from game.engine.queries.doors import besieges
from game.engine.queries.intents import shown_plan
from game.engine.queries.party import present
from game.engine.queries.pathfinding import (
    Passable,
    Path,
    Reach,
    clear_of_bystanders,
    hazards,
    on_foot,
    past_others,
)
from game.engine.queries.surface_routes import is_barrier, known_stops, until_stopped
from game.engine.queries.tactics import is_frozen
from game.engine.queries.visibility import creatures_sensed, foes_in_sight, sees
from game.engine.queries.weapons import can_shoot
from game.engine.queries.wind_ups import marked_cells
from game.rules.grid import FAR, Pos, steps_between, within

PURSUIT = 40
DETOUR = 8
NEAR = 6


def hunters(w: World) -> list[int]:
    """Returns the hostile monsters that know the party is about."""
    minds = ((id, w.get(id, AiState)) for id, _ in w.each(Awake))
    return [id for id, mind in minds if mind.stance == "hostile" and mind.mood == "alert" and w.on_map(id)]


def threats(w: World) -> list[int]:
    """Returns those who make it a fight: raging heroes, and alert foes who can get at the party."""
    raging = [hero for hero in present(w) if compulsion(w, hero) == "rage" and can(w, hero, "act")]
    return [
        *(hero for hero in raging if creatures_sensed(w, hero)),
        *(id for id in hunters(w) if _threatens(w, id)),
    ]


def joining(w: World, foes: list[int]) -> tuple[int, ...]:
    """Returns the heroes who are near enough to these foes to take part in the fight."""
    return tuple(hero for hero in present(w) if any(_in_fighting_range(w, hero, foe) for foe in foes))


def _in_fighting_range(w: World, hero: int, foe: int) -> bool:
    return steps_between(w.pos(hero), w.pos(foe)) <= w.rules.sight + w.rules.move


def foe_near(w: World, hero: int) -> bool:
    here = w.pos(hero)
    return any(w.pos(id) in w.terrain.pool(here, NEAR) and can(w, id, "act") for id in hunters(w))


def speed_of(w: World, who: int) -> int:
    """Returns a creature's speed, in cells a round."""
    monster = monster_def(w, who)
    return monster.speed if monster else w.rules.move


def holds_back(w: World, monster: int) -> bool:
    """Returns whether a monster waits for the party to come to it, as guards and casters do."""
    behaviour = w.get(monster, AiState).behaviour
    return behaviour == "guard" or (behaviour == "caster" and bool(affordable(w, monster)))


def holds_its_post(w: World, who: int) -> bool:
    mind = w.maybe(who, AiState)
    return mind is None or mind.behaviour == "guard" or mind.stance == "ally" or not speed_of(w, who)


def nearest_first(w: World, monsters: list[int]) -> list[int]:
    """Sorts monsters into the order in which they move, which lets those in front make room for the rest."""
    heroes = [w.pos(hero) for hero in present(w)]
    return sorted(monsters, key=lambda id: min((steps_between(w.pos(id), h) for h in heroes), default=0))


def undecided(w: World) -> list[int]:
    """Returns the foes who have yet to choose for the coming round. Under the gamebook rules, none does."""
    fight = w.state.fight
    if fight is None or fight.surprised or not w.rules.manoeuvres:
        return []
    return nearest_first(w, [id for id in hunters(w) if not w.has(id, Intention)])


def may_be_charged(w: World, hero: int) -> bool:
    """Returns whether a foe in sight is near enough to close with the hero before missiles fly."""
    fight, here = w.state.fight, w.pos(hero)
    if fight is None or fight.surprised == "monsters":
        return False
    return any(_may_reach(w, foe, hero) for foe in foes_in_sight(w, here))


def _may_reach(w: World, foe: int, hero: int) -> bool:
    here, plan = w.pos(hero), shown_plan(w, foe)
    if plan and plan.verb not in ("attack", "push"):
        return w.terrain.touches(plan.path[-1] if plan.path else w.pos(foe), here)
    # One who is after another may yet be turned on this hero, by its victim's going.
    free = can(w, foe, "move") and can(w, foe, "act")
    return free and steps_between(w.pos(foe), here) <= speed_of(w, foe) + 1


def undeclared(w: World) -> list[int]:
    fight = w.state.fight
    if fight is None or fight.surprised == "party":
        return []
    return [hero for hero in fight.heroes if able(w, hero) and plan_of(w, hero).verb is None]


def plan_of(w: World, who: int) -> Plan:
    """Returns a fighter's plan, or an empty one, which is not kept, if there is none yet."""
    return w.maybe(who, Plan) or Plan()


@steady
def planned_pos(w: World, hero: int) -> Pos:
    """Returns where a hero will stand once the declared moves are made."""
    for who, plan in w.each(Plan):
        if plan.path and hero in (who, plan.swap):
            return plan.path[-1] if who == hero else w.pos(who)
    return w.pos(hero)


@steady
def open_to(w: World, hero: int, cell: Pos) -> bool:
    """Returns whether a move can end here. Heroes move in order, so an earlier one's cell may be free."""
    other = occupant(w, cell)
    if other is not None and other != hero:
        earlier = w.state.party[: w.state.party.index(hero)]
        if other not in earlier or planned_pos(w, other) == cell:
            return False
    return all(planned_pos(w, friend) != cell for friend in present(w) if friend != hero)


def moves(w: World, hero: int, limit: int, *, wary: bool = False) -> Reach:
    """Returns a search of where a hero can move over known ground. The `wary` keep off known traps."""
    passable, known, unsafe = past_others(w, hero), w.state.chart.ground, hazards(w) if wary else ()

    def allowed(cell: Pos) -> bool:
        return cell in known and cell not in unsafe and passable(cell)

    return Reach(w, w.pos(hero), allowed, limit if can(w, hero, "move") else 0, ends=known_stops(w, hero))


def way_to(w: World, hero: int, limit: int, wanted: Passable) -> Path | None:
    """Returns a hero's way to the nearest wanted cell, over a known trap only if there is no other."""
    safe = _ways(w, hero, True).first(wanted, limit)
    return _ways(w, hero, False).first(wanted, limit) if safe is None and hazards(w) else safe


@steady
def _ways(w: World, hero: int, wary: bool) -> Reach:
    """Returns one search that serves for the way to every foe."""
    return moves(w, hero, FAR, wary=wary)


@steady
def _ways_unseen(w: World, hero: int) -> Reach:
    return Reach(w, w.pos(hero), past_others(w, hero), FAR if can(w, hero, "move") else 0)


def closing_path(w: World, hero: int, foe: int) -> Path | None:
    """Returns this round's part of the way to a foe: beside it if there is room, or else near it."""
    there = w.pos(foe)
    beside = {cell for cell in block(there) if w.terrain.walkable(cell) and w.terrain.touches(cell, there)}
    free = {cell for cell in beside if open_to(w, hero, cell)}
    free = free - marked_cells(w) or free
    limit = steps_between(w.pos(hero), there) + DETOUR
    way = way_to(w, hero, limit, free.__contains__) if free else None
    if way is None:
        way = way_to(w, hero, limit, beside.__contains__)
    if way is None and (guess := _ways_unseen(w, hero).first(beside.__contains__, limit)):
        # A foe can be glimpsed past a corner before the floor that leads to it.
        way = tuple(takewhile(w.state.chart.ground.__contains__, guess))
    if way is None:
        return None
    # A charge stops short of a known trap.
    way = tuple(takewhile(lambda cell: cell not in hazards(w), way[: w.rules.move]))
    way = until_stopped(way, known_stops(w, hero))
    while way and not open_to(w, hero, way[-1]):
        way = way[:-1]
    return way


def _threatens(w: World, monster: int) -> bool:
    # One who has only lost a round is still in the fight.
    if not can(w, monster, "act") and "recovering" not in traits(w, monster):
        return False
    if is_frozen(w, monster):
        return False
    here = w.pos(monster)
    heroes = [hero for hero in present(w) if standing(w, hero) and _in_fighting_range(w, hero, monster)]
    if any(w.terrain.touches(here, w.pos(hero)) or _in_range(w, monster, hero) for hero in heroes):
        return True
    if besieges(w, monster, heroes):
        return True
    if not heroes or not (monster in w.state.in_sight or _charges_unseen(w, monster, heroes)):
        return False
    places = {w.pos(hero) for hero in heroes}
    way = Reach(w, here, on_foot(w, monster), PURSUIT).first(places.__contains__)
    clear = clear_of_bystanders(w, monster)
    if way and not all(map(clear, way)):
        # Neither side would keep to a longer way round, and the fight would never end.
        way = Reach(w, here, clear, steps_between(here, way[-1]) + DETOUR).first(places.__contains__)
    if way and any(is_barrier(w, monster, cell) for cell in way[:-1]):
        lives = Reach(w, here, lambda c: c in places or (clear(c) and not is_barrier(w, monster, c)), PURSUIT)
        way = lives.first(places.__contains__)
    return way is not None


def _charges_unseen(w: World, monster: int, heroes: list[int]) -> bool:
    """Returns whether a foe sees a hero and is coming through the dark, and so is still in the fight."""
    if not (w.state.fight and w.get(monster, AiState).known and _advances(w, monster)):
        return False
    return any(sees(w, monster, w.pos(hero)) for hero in heroes)


def _advances(w: World, monster: int) -> bool:
    hindered = not can(w, monster, "move") or compulsion(w, monster) or w.has(monster, DirectorOrders)
    return speed_of(w, monster) > 0 and not hindered and not holds_back(w, monster)


def _in_range(w: World, monster: int, hero: int) -> bool:
    there = w.pos(hero)
    known = [
        *affordable(w, monster),
        *(own.ability for own in talents(w, monster) if not lacking(w, monster, own)),
    ]
    reaches = (
        each.reach
        for each in known
        if each.target == "foe" or (each.takes_cell and each.touches != "friends")
    )
    by_ability = any(within(w.pos(monster), there, reach) for reach in reaches) and sees(w, monster, there)
    return opposed(w, monster, hero) and (by_ability or can_shoot(w, monster, hero))
