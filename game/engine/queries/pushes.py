"""What a push would do. The push itself is carried out from this forecast, so the two cannot differ."""

from dataclasses import dataclass, replace
from typing import Literal

from game.content.floors import Ground
from game.content.grid_geometry import GAPS
from game.engine.components.creatures import Creature
from game.engine.components.forces import Movable
from game.engine.components.objects import Fixture, Trap
from game.engine.model.steps.forces import PushBody
from game.engine.model.world import World
from game.engine.queries.creatures import alive, occupant, traits
from game.engine.queries.damage_kinds import damage_taken
from game.engine.queries.roll_modifiers import terms_for
from game.engine.queries.surfaces import is_slippery, surface_harm, surfaces_felt
from game.engine.queries.traps import traps_sprung
from game.rules.grid import COMPASS, Pos, bearing
from game.rules.step_and_reach import can_step

# What becomes of a body at water or a pit. It is `tested` if dice decide: a hero by a scene, and a
# monster for its life.
Fate = Literal["spared", "clings", "tested", "lost"]
FURTHEST_SLIDE = 24


@dataclass(frozen=True, slots=True)
class PushForecast:
    """Where a push takes a body, and what it meets. At most one of `blocked` and `gap` is set."""

    landing: Pos
    path: tuple[Pos, ...] = ()  # the cells that it enters, of which the last is `landing`
    blocked: Pos | None = None  # the cell that it collides with
    hits: int | None = None  # the creature or feature there
    gap: Pos | None = None  # the water or pit that it reaches
    fate: Fate | None = None
    trap: int | None = None  # one that it springs at `landing`
    harm: float = 0  # the STAMINA that it can expect to lose, apart from a trap or a gap
    harm_to_other: int = 0
    deadly: float = 0  # the chance that the gap is the end of it


def predict_push(w: World, push: PushBody, *, secrets: bool = False, moved: int = 0) -> PushForecast:
    """Returns what a push would do, after the `moved` cells that it has gone already.

    Without `secrets`, it leaves out the creatures and traps that the party does not know of.
    """
    who, here = push.who, w.pos(push.who)
    path: list[Pos] = []
    ending = PushForecast(here)
    distance = _distance(w, push)
    while here != push.to and _goes_on(w, who, here, moved + len(path), distance):
        cell = here.shifted(*(COMPASS[bearing(here, push.to)] if push.to else push.way))
        other = _body_at(w, cell, secrets)
        if other or is_barred(w, who, here, cell):
            if cell != push.to:
                ending = _collision(w, who, cell, other, secrets)
            break
        if w.terrain.ground(cell) in GAPS:
            ending = _at_gap(w, who, cell)
            break
        path.append(here := cell)
        if trap := _trap_at(w, who, cell, secrets):
            ending = PushForecast(here, trap=trap)
            break
    underfoot = max((surface_harm(w, who, cell) for cell in path if w.has(who, Creature)), default=0)
    return replace(ending, landing=here, path=tuple(path), harm=ending.harm + underfoot)


def is_barred(w: World, who: int, start: Pos, cell: Pos) -> bool:
    """Returns whether the map stops a forced step. No feature is let onto stairs or a way out."""
    terrain = w.terrain
    if terrain.opaque(cell) or not (terrain.walkable(cell) or terrain.ground(cell) in GAPS):
        return True
    if w.has(who, Fixture) and any(_kind(w, id) in ("stairs", "exit") for id in w.at(cell)):
        return True
    return not can_step(start, cell, terrain.is_wall, terrain.doors.__contains__)


def solid_at(w: World, cell: Pos) -> int | None:
    """Returns the solid feature on a cell."""
    return next((id for id in w.at(cell) if (fixture := w.maybe(id, Fixture)) and fixture.solid), None)


def fate_at(w: World, who: int, gap: Pos, *, hold: bool = True) -> Fate:
    """Returns what becomes of a body at water or a pit. With `hold`, there is an edge to catch."""
    if movable := w.maybe(who, Movable):
        return "spared" if movable.precious else "lost"
    own, water = traits(w, who), w.terrain.ground(gap) is Ground.WATER
    if "flying" in own or (water and "swimming" in own):
        return "spared"
    if who in w.state.party:
        return "tested"
    if "large" in own and (hold or water):
        return "clings"
    return "tested" if water else "lost"


def _distance(w: World, push: PushBody) -> int:
    if not w.on_map(push.who) or not (alive(w, push.who) or w.has(push.who, Movable)):
        return 0
    own = traits(w, push.who) if w.has(push.who, Creature) else ()
    if "immovable" in own:
        return 0
    return min(push.distance, w.rules.large_push) if "large" in own else push.distance


def _goes_on(w: World, who: int, here: Pos, moved: int, distance: int) -> bool:
    """Returns whether a body goes further. A surface may catch a creature, or carry anything on."""
    if not moved:
        return distance > 0
    if w.has(who, Creature) and any(row.stops for row in surfaces_felt(w, who, here)):
        return False
    return moved < distance or (moved < FURTHEST_SLIDE and is_slippery(w, here))


def _body_at(w: World, cell: Pos, secrets: bool) -> int | None:
    other = occupant(w, cell)
    if other and (secrets or other in w.state.party or other in w.state.in_sight):
        return other
    return solid_at(w, cell)


def _trap_at(w: World, who: int, cell: Pos, secrets: bool) -> int | None:
    """Returns a trap that would stop a creature here. A feature goes on over any."""
    traps = traps_sprung(w, who, cell) if w.has(who, Creature) else ()
    known = (id for id in traps if secrets or id in w.state.chart.things)
    return next((id for id in known if not w.get(id, Trap).harmless), None)


def _collision(w: World, who: int, cell: Pos, other: int | None, secrets: bool) -> PushForecast:
    harm, harm_to_other = (
        damage_taken(w, id, w.rules.collision_damage, "", known=not secrets) if id and alive(w, id) else 0
        for id in (who, other)
    )
    if (movable := w.maybe(who, Movable)) and movable.hit_scene:
        harm_to_other = 0
    return PushForecast(cell, blocked=cell, hits=other, harm=harm, harm_to_other=harm_to_other)


def _at_gap(w: World, who: int, gap: Pos) -> PushForecast:
    fate = fate_at(w, who, gap)
    deadly = float(fate == "lost")
    if fate == "tested" and who not in w.state.party:
        deadly = 1 - w.rules.chance(terms_for(w, who, "swim"))
    return PushForecast(gap, gap=gap, fate=fate, deadly=deadly)


def _kind(w: World, id: int) -> str | None:
    fixture = w.maybe(id, Fixture)
    return fixture.kind if fixture else None
