"""Where a monster could walk: to a foe, to a place, into cover, or to a better place to stand."""

from collections.abc import Callable

from game.content.grid_geometry import block
from game.engine.components.abilities import WindingUp
from game.engine.components.tactics import Intention
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.ability_areas import area_of, is_friend
from game.engine.queries.creatures import can, foes_in_reach, occupant, side, standing, traits
from game.engine.queries.fears import dreaded_cells
from game.engine.queries.fights import PURSUIT, speed_of
from game.engine.queries.intents import is_in_light
from game.engine.queries.pathfinding import Path, Reach, on_foot, past_others
from game.engine.queries.surface_routes import shuns, way_round
from game.engine.queries.tactics import tactics_of
from game.engine.queries.wind_ups import pending
from game.rules.grid import Pos, steps_between

FURTHEST_COVER = 24  # steps
POST = 1  # how far a guard will stray


@steady
def _friends_moves(w: World, who: int) -> dict[int, Pos]:
    """Returns where friends mean to go. One in the light heeds none in the dark, which would betray them."""
    lit = is_in_light(w, who)
    intents = ((id, own) for id, own in w.each(Intention) if id != who and (own.lit or not lit))
    return {id: own.plan.path[-1] for id, own in intents if own.plan.path and standing(w, id)}


@steady
def cells_to_clear(w: World, who: int) -> set[Pos]:
    """Returns the cells on which a friend's wind-up would harm a monster. The mindless pay no heed."""
    if not w.any_has(WindingUp) or side(w, who) != "monsters" or "mindless" in traits(w, who):
        return set()
    uses = (use for use in pending(w) if use.ability.touches == "all" and use.user != who)
    cells = {cell for use in uses if is_friend(w, use.user, who) for cell in area_of(w, use)}
    return cells & w.state.light.lit if is_in_light(w, who) else cells


def is_vacant(w: World, who: int, cell: Pos) -> bool:
    """Returns whether no one else will be on a cell when a monster moves."""
    other, fight = occupant(w, cell), w.state.fight
    return other in (None, who) or bool(fight and not fight.under_way and other in _friends_moves(w, who))


def fit_to_stand_on(w: World, who: int) -> Callable[[Pos], bool]:
    """Returns a test of where a monster would end a move: off harm, and off any cell that a friend wants."""
    barred = {*dreaded_cells(w, who), *cells_to_clear(w, who), *_friends_moves(w, who).values()}

    def is_fit(cell: Pos) -> bool:
        other = occupant(w, cell)
        free = other is None or not standing(w, other) or is_vacant(w, who, cell)
        return free and cell not in barred and not shuns(w, who, cell)

    return is_fit


def cells_beside(w: World, who: int, places: list[Pos]) -> set[Pos]:
    """Returns the cells from which a monster could touch one of these places."""
    beside = {cell for place in places for cell in block(place) if w.terrain.touches(cell, place)}
    return set(filter(fit_to_stand_on(w, who), filter(w.terrain.walkable, beside)))


def way_beside(w: World, who: int, places: list[Pos], limit: int = PURSUIT) -> Path | None:
    room = cells_beside(w, who, places)
    return way_round(w, who, past_others(w, who), limit, room.__contains__) if room else None


def way_from_post(w: World, who: int, home: Pos, places: list[Pos]) -> Path:
    """Returns a guard's step to strike at one of these places, without leaving its post."""
    passable = past_others(w, who)
    post = Reach(w, w.pos(who), lambda cell: passable(cell) and steps_between(cell, home) <= POST, 2)
    return post.first(cells_beside(w, who, places).__contains__) or ()


def way_to_flank(w: World, who: int, victim: int) -> Path | None:
    """Returns the way to a victim's far side, if that leaves the near side to a friend who needs it."""
    if not w.state.fight or w.state.fight.under_way:
        return None  # friends agree on it only as they choose
    here, there, speed = w.pos(who), w.pos(victim), speed_of(w, who)
    room = cells_beside(w, who, [there])
    behind = (
        id
        for id in w.among(w.terrain.view(here))
        if id != who and side(w, id) == "monsters" and not (w.has(id, Intention) or foes_in_reach(w, id))
    )
    if not any(0 <= steps_between(w.pos(id), there) - speed_of(w, id) <= 1 for id in behind):
        return None
    reach = _safe_reach(w, who, speed)
    return next((reach.path_to(cell) for cell in reversed(list(reach)) if cell in room), None)


def stands(w: World, who: int) -> dict[Pos, Path]:
    """Returns the way to each empty cell on which a monster could safely end this round, nearest first."""
    reach, is_fit = (
        _safe_reach(w, who, speed_of(w, who) if can(w, who, "move") else 0),
        fit_to_stand_on(w, who),
    )
    return {cell: reach.path_to(cell) for cell in reach if is_vacant(w, who, cell) and is_fit(cell)}


def _safe_reach(w: World, who: int, limit: int) -> Reach:
    passable = past_others(w, who)
    return Reach(w, w.pos(who), lambda cell: passable(cell) and not shuns(w, who, cell), limit)


def whole_way(w: World, who: int, goal: Pos, limit: int) -> Path | None:
    """Returns the way to a place with no one in it. A goal on rock or water is reached from beside."""
    ends = {goal} if w.terrain.walkable(goal) else block(goal)
    return way_round(w, who, on_foot(w, who), limit, ends.__contains__)


def way_toward(w: World, who: int, goal: Pos | None, limit: int) -> Path:
    """Returns as much of the way to a place as others leave room for."""
    return _clear_part(w, who, whole_way(w, who, goal, limit) or ()) if goal else ()


def way_past_others(w: World, who: int, goal: Pos, limit: int) -> Path:
    """Returns the way to a place round any foes, or else as far as they allow."""
    ends = {goal} if w.terrain.walkable(goal) and is_vacant(w, who, goal) else block(goal)
    way = way_round(w, who, past_others(w, who), limit, ends.__contains__)
    return way_toward(w, who, goal, limit) if way is None else _clear_part(w, who, way)


def way_out_of_sight(w: World, who: int) -> Path:
    away = way_round(w, who, past_others(w, who), PURSUIT, lambda cell: cell not in w.state.visible)
    return _clear_part(w, who, away or ())


def way_to_cover(w: World, who: int, foes: list[int]) -> Path | None:
    """Returns the way to the nearest cell that is in no line of sight from these foes."""
    exposed, is_fit = w.terrain.views(map(w.pos, foes)), fit_to_stand_on(w, who)
    reach = _safe_reach(w, who, FURTHEST_COVER)
    return reach.first(lambda cell: cell not in exposed and occupant(w, cell) is None and is_fit(cell))


def this_round(w: World, who: int, way: Path) -> Path:
    """Returns the part of a way that a monster walks in a round. It stops short of what it dreads."""
    path, dreaded = way[: speed_of(w, who)], dreaded_cells(w, who) | cells_to_clear(w, who)
    if tactics_of(w, who).still_in_light:
        lit = (taken for taken, cell in enumerate(path, start=1) if cell in w.state.light.lit)
        path = path[: next(lit, len(path))]
    while path and (path[-1] in dreaded or (dreaded and not is_vacant(w, who, path[-1]))):
        path = path[:-1]
    return path


def _clear_part(w: World, who: int, path: Path) -> Path:
    passable = past_others(w, who)
    path = path[: next((taken for taken, cell in enumerate(path) if not passable(cell)), len(path))]
    while path and not is_vacant(w, who, path[-1]):
        path = path[:-1]
    return path
