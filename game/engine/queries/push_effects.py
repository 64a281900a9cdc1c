"""The push that an effect asks for, and the route of a feature that it launches."""

from statistics import fmean

from game.content.effects.forces import Pull, Push
from game.content.grid_geometry import block
from game.engine.components.surfaces import WalkDirection
from game.engine.model.steps.base import Roles
from game.engine.model.steps.forces import PushBody
from game.engine.model.world import World
from game.engine.queries.effect_conditions import subjects
from game.engine.queries.inventory import whereabouts
from game.engine.queries.pathfinding import Reach
from game.engine.queries.triggers import instigator_of
from game.rules.grid import COMPASS, Pos, bearing, cell_at

LONGEST_ROLL = 200  # cells


def push_of(w: World, effect: Push | Pull, subject: int, roles: Roles) -> PushBody | None:
    """Returns the step that carries out an effect, or None if there is no way for the subject to go."""
    here, by = whereabouts(w, subject), instigator_of(w, subject, roles)
    if isinstance(effect, Pull):
        # Walls may cut a burst short on one side, but its middle is still where it was aimed.
        is_burst = effect.to == "aim" and roles.origin and (not roles.cells or roles.origin in roles.cells)
        to = roles.origin if is_burst else _origin(w, effect.to, here, roles)
        if to is None or to == here:
            return None
        return PushBody(subject, COMPASS[bearing(here, to)], effect.pull, by, to)
    if effect.toward in COMPASS:
        return PushBody(subject, COMPASS[effect.toward], effect.push, by)
    if effect.toward:
        to = _marker(w, effect.toward, here)
        return PushBody(subject, COMPASS[bearing(here, to)], effect.push, by, to) if to else None
    if (
        roles.surface
        and not effect.from_
        and (heading := w.maybe(subject, WalkDirection))
        and heading.at == here
    ):
        return PushBody(subject, heading.way, effect.push, by)
    spreads_from = roles.origin if effect.from_ in (None, "aim") and roles.origin != here else None
    origin = spreads_from or _origin(w, effect.from_, here, roles)
    return PushBody(subject, COMPASS[bearing(origin, here)], effect.push, by) if origin else None


def route_of(w: World, feature: int, toward: str | None, roles: Roles) -> list[Pos]:
    """Returns the cells that a launched feature will try: a line, or the shortest way to a marker."""
    here = w.pos(feature)
    if toward in COMPASS:
        return _line(w, here, COMPASS[toward])
    if not toward:
        origin = _origin(w, "actor", here, roles)
        return _line(w, here, COMPASS[bearing(origin, here)]) if origin else []
    if not (goal := _marker(w, toward, here)):
        return []
    # A marker in a pit or on a wall is reached from beside it.
    ends = {goal} if w.terrain.walkable(goal) else {c for c in block(goal) if w.terrain.touches(c, goal)}
    way = Reach(w, here, lambda cell: True, LONGEST_ROLL).first(ends.__contains__)
    if way is None:
        return _line(w, here, COMPASS[bearing(here, goal)])
    return list(dict.fromkeys((*way, goal)))


def _line(w: World, start: Pos, way: tuple[int, int]) -> list[Pos]:
    cells = [start.shifted(*way)]
    while len(cells) < LONGEST_ROLL and not w.terrain.is_wall(cells[-1]):
        cells.append(cells[-1].shifted(*way))
    return cells


def _marker(w: World, name: str, here: Pos) -> Pos | None:
    marker = w.terrain.markers.get(name)
    return marker if marker and marker.floor == here.floor and marker != here else None


def _origin(w: World, name: str | None, here: Pos, roles: Roles) -> Pos | None:
    """Returns where `name` is. If that is `here` and so gives no direction, `self` or the actor does."""
    places = (_place(w, each, roles) for each in (name or "self", "self", "actor"))
    return next((place for place in places if place and place != here and place.floor == here.floor), None)


def _place(w: World, name: str, roles: Roles) -> Pos | None:
    if name == "aim":
        if not (cells := roles.cells):
            return None
        x, y = fmean(cell.x for cell in cells), fmean(cell.y for cell in cells)
        return cell_at(cells[0].floor, round(x), round(y))
    ids = [roles.instigator] if name == "actor" and roles.instigator else subjects(w, name, roles)
    return next((whereabouts(w, id) for id in ids if w.exists(id)), w.terrain.markers.get(name))
