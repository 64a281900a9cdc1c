"""The cells that an ability covers, whom it touches there, and where it takes its user."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from game.content.definitions.abilities import Ability, Spell
from game.content.grid_geometry import neighbours
from game.engine.components.creatures import Creature
from game.engine.model.cache import steady
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.creatures import alive, occupant, opposed, side, standing
from game.engine.queries.effect_conditions import holds
from game.engine.queries.pathfinding import Reach
from game.engine.queries.weapons import can_shoot
from game.rules.grid import Pos, steps_between
from game.rules.shapes import DIRECTED, Shape, covered, line


class Use(NamedTuple):
    """One use of an ability. `user` may be a feature, a trap or a corpse, or no one at all."""

    ability: Ability
    user: int | None
    origin: Pos
    aim: Pos
    target: int | None = None
    by_hand: bool = False  # someone has worked a feature, and that has been told

    @property
    def centre(self) -> Pos:
        """The cell that it spreads from."""
        return self.aim if self.ability.shape == "burst" else self.origin

    def roles(self, actor: int) -> Roles:
        if isinstance(self.ability, Spell):
            return Roles(actor, self.user, spell=self.ability.id)
        return Roles(actor, self.user, ability=self.ability.id)


def area_of(w: World, use: Use) -> frozenset[Pos]:
    return _covered(w, use.ability.shape, use.ability.size, use.origin, use.aim)


@steady
def _covered(w: World, shape: Shape, size: int, origin: Pos, aim: Pos) -> frozenset[Pos]:
    return covered(shape, size, origin, aim, w.terrain.opaque, w.terrain.blast)


def creatures_on(w: World, cells: frozenset[Pos]) -> dict[int, Pos]:
    return {id: w.pos(id) for id in w.among(cells) if w.has(id, Creature) and alive(w, id)}


def touched(w: World, use: Use, places: Mapping[int, Pos], *, secrets: bool = False) -> list[int]:
    """Returns whom it touches of those at these places: furthest first, to make room for pushes."""
    cells = area_of(w, use)
    found = [id for id, cell in places.items() if cell in cells and is_touched(w, use, id)]
    if use.ability.attack:
        found = [id for id in found if can_attack(w, use, id, places[id])]
    if most := use.ability.at_most:
        # A neutral keeps its STAMINA and its nature to itself, so it comes last and seems to be fit.
        fit = [id for id in found if not (secrets or side(w, id)) or is_fit(w, use.ability, use.user, id)]
        fit.sort(key=lambda id: (w.get(id, Creature).stamina.now if side(w, id) else inf, id))
        found = fit[:most]
    return sorted(found, key=lambda id: (-steps_between(use.centre, places[id]), id))


def victims_of(w: World, use: Use) -> tuple[int, ...]:
    """Returns those on whom an ability would take effect if it landed now."""
    there = touched(w, use, creatures_on(w, area_of(w, use)), secrets=True)
    return tuple(id for id in there if is_fit(w, use.ability, use.user, id))


def can_attack(w: World, use: Use, id: int, at: Pos) -> bool:
    """Returns whether an ability's user could bring its weapon to bear on a creature."""
    user = use.user
    if not (user and w.has(user, Creature) and opposed(w, user, id) and standing(w, id)):
        return False
    if use.ability.strikes:
        return w.terrain.touches(destination(w, use) or use.origin, at)
    return use.origin == w.pos(user) and can_shoot(w, user, id)


def is_touched(w: World, use: Use, id: int) -> bool:
    ability = use.ability
    if id == use.user and _spares_its_user(ability):
        return False
    if ability.touches == "friends" and not is_friend(w, use.user, id):
        return False
    is_foe = not is_friend(w, use.user, id) and (side(w, id) is not None or id == use.target)
    return is_foe if ability.touches == "foes" else True


def is_fit(w: World, ability: Ability, user: int | None, id: int) -> bool:
    """Returns whether a creature passes an ability's `only`."""
    return holds(w, ability.only, Roles(id, user))


@steady
def is_friend(w: World, user: int | None, id: int) -> bool:
    """Returns whether a creature is on a user's side. A trap or the like is on the monsters'."""
    return id == user or side(w, id) == ((side(w, user) if user else None) or "monsters")


def _spares_its_user(ability: Ability) -> bool:
    round_itself = ability.target == "self" and ability.shape == "burst" and ability.touches != "friends"
    return ability.moves or round_itself or ability.shape in DIRECTED


def destination(w: World, use: Use) -> Pos | None:
    """Returns where an ability takes its user: the end of a line, or else the aim or a cell beside it."""
    if not (use.ability.moves and use.user and w.has(use.user, Creature)):
        return None
    if use.ability.shape == "line":
        cells = list(line(use.origin, use.aim, use.ability.size, w.terrain.opaque))[::-1]
    else:
        beside = (cell for cell, _ in neighbours(use.aim) if w.terrain.touches(use.aim, cell))
        cells = [use.aim, *sorted(beside, key=lambda cell: steps_between(use.origin, cell))]
    free = (cell for cell in cells if w.terrain.walkable(cell) and not w.terrain.opaque(cell))
    if use.ability.needs_path:
        free = (cell for cell in free if cell in footpaths(w, use.origin, use.ability.reach))
    return next((cell for cell in free if occupant(w, cell) in (None, use.user)), None)


def cells_in_range(w: World, who: int, ability: Ability, origin: Pos) -> frozenset[Pos]:
    """Returns the cells that an ability can be aimed at. A hero's are those that the party has mapped."""
    cells = _cells_in_range(w, origin, max(ability.reach, 1), who in w.state.party, ability.moves)
    if ability.needs_path:
        cells &= footpaths(w, origin, ability.reach)
    return cells - {origin} if ability.moves or ability.shape in (*DIRECTED, "wall") else cells


@steady
def footpaths(w: World, origin: Pos, steps: int) -> frozenset[Pos]:
    """Returns the cells that are so many steps away or fewer, if creatures stood aside but doors did not."""
    return frozenset(Reach(w, origin, lambda cell: not w.terrain.opaque(cell), steps))


@steady
def _cells_in_range(w: World, origin: Pos, reach: int, mapped: bool, on_foot: bool) -> frozenset[Pos]:
    terrain, known = w.terrain, w.state.chart.ground
    cells = terrain.blast(origin, reach)
    near = (cell for cell in cells if (cell in known or not mapped) and not terrain.opaque(cell))
    return frozenset(filter(terrain.walkable, near) if on_foot else near)
