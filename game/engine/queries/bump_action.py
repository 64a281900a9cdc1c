"""What a step towards a neighbouring cell comes to, outside a fight."""

from functools import partial

from game.content.floors import Ground
from game.content.grid_geometry import GAPS, landing
from game.engine.components.creatures import AiState
from game.engine.components.objects import Door, Fixture
from game.engine.model.steps.base import Step
from game.engine.model.steps.movement import CrossGap, MoveLeader
from game.engine.model.steps.objects import Interact
from game.engine.model.world import World
from game.engine.queries import combat_orders
from game.engine.queries.creatures import can, monster_def, occupant, opposed
from game.engine.queries.pathfinding import opens_freely
from game.rules.grid import Pos


def usable(w: World, id: int) -> bool:
    if mind := w.maybe(id, AiState):
        monster = monster_def(w, id)
        return (
            mind.stance in ("peaceful", "surrendered")
            and bool(monster and monster.talks)
            and can(w, id, "act")
        )
    fixture, door = w.maybe(id, Fixture), w.maybe(id, Door)
    if door:
        return not door.secret
    return fixture is not None and (
        fixture.kind in ("exit", "stairs") or (fixture.kind == "feature" and bool(fixture.scene))
    )


def step_towards(w: World, hero: int, to: Pos, *, in_passing: bool = False) -> Step | None:
    """Returns what moving into a cell does. `in_passing`, it attacks nobody and stops to talk to nobody."""
    here, terrain = w.pos(hero), w.terrain
    if not terrain.touches(here, to):
        return None
    other = occupant(w, to)
    if other and opposed(w, hero, other):
        return None if in_passing else combat_orders.attack(w, hero, other)
    if other and usable(w, other) and not in_passing:
        return Interact(hero, other)
    if not can(w, hero, "move"):
        return None
    if to in terrain.links(here) and opens_freely(w, to):
        return MoveLeader(hero, to)
    if terrain.ground(to) in GAPS and (bank := landing(here, to, partial(_underfoot, w))):
        return CrossGap(hero, here, to, bank)
    in_the_way = not terrain.walkable(to) or terrain.opaque(to)
    there = (*w.at(to), *sorted(terrain.spans_among({to})))
    return next((Interact(hero, id) for id in there if in_the_way and usable(w, id)), None)


def _underfoot(w: World, cell: Pos) -> Ground:
    """Returns the ground to land on, counting a solid thing or a door that will not open as an obstacle."""
    return Ground.OBSTACLE if cell in w.terrain.solid or not opens_freely(w, cell) else w.terrain.ground(cell)
