"""Moving bodies and doors."""

from itertools import chain

from game.engine.components.creatures import AiState, Creature, Preparing
from game.engine.components.forces import Pressed
from game.engine.components.objects import Door, Fixture, Looks, Trap
from game.engine.components.surfaces import WalkDirection
from game.engine.model.steps.forces import ReleasePlates
from game.engine.model.steps.movement import TriggerTraps
from game.engine.model.steps.perception import EnterCell, RecallLore
from game.engine.model.steps.surfaces import SlideOn, TouchSurfaces
from game.engine.model.world import World
from game.engine.mutations.placement import FURTHEST, clear_cell
from game.engine.navigation.points_of_interest import is_near
from game.engine.queries.combat_triggers import own_triggers
from game.engine.queries.creatures import occupant, side
from game.engine.queries.footing import any_room
from game.engine.queries.names import the
from game.engine.queries.pathfinding import free_cells, hazards
from game.rules.grid import Pos, bearing

NEAR = 12  # steps from where a leap is aimed


def shift(w: World, who: int, to: Pos) -> None:
    """Moves a creature one cell, opening any door there. Those out of sight move unseen."""
    start, state = w.pos(who), w.state
    if to in w.terrain.doors:
        swing_door(w, w.terrain.doors[to][0], who, open=True)
    w.place(who, to)
    note_heading(w, who, start)
    state.stale = True
    if to in state.visible and w.has(who, Creature):
        spot(w, who, start)
    if who in state.party or start in state.visible or to in state.visible:
        w.emit("moved", who=who, at=start, to=to)


def note_heading(w: World, who: int, start: Pos, *, forced: bool = False) -> None:
    """Notes which way a creature has come from `start`, if a surface may act on that."""
    here = w.pos(who)
    if here in w.surfaces.cells and any(row.carries or row.on_enter for row in w.surfaces.at(here)):
        w.add(who, WalkDirection(here, (here.x - start.x, here.y - start.y), forced))


def push_past(w: World, who: int, to: Pos) -> list[int]:
    """Moves into a cell whose occupant swaps places, or avoids a trap. Returns those to `set_foot`."""
    start, other = w.pos(who), occupant(w, to)
    shift(w, who, to)
    if other is None:
        return [who]
    if other in w.state.party and start in hazards(w):
        leap(w, other, to)
        return [who]
    shift(w, other, start)
    return [who, other]


def leap(w: World, who: int, towards: Pos) -> None:
    """Puts a creature straight on the free cell that is nearest to `towards`."""
    start = w.pos(who)
    w.lift(who)
    to = _landing(w, who, towards, NEAR) or _landing(w, who, start, FURTHEST) or any_room(w, start)
    w.place(who, to)
    w.emit("leapt", who=who, at=start, to=to, secret=side(w, who) != "party" and who not in w.state.in_sight)
    enter_cells(w, [who])


def _landing(w: World, who: int, centre: Pos, limit: int) -> Pos | None:
    """Returns a free cell. A hero's is off any known or plain trap, and on this side of it if it can be."""
    if who not in w.state.party:
        return next(free_cells(w, centre, limit), None)
    unsafe = hazards(w) | {
        cell for id, trap in w.each(Trap) if w.on_map(id) and _is_plain(trap) for cell in trap.cells
    }
    cells = chain(free_cells(w, centre, limit, unsafe), free_cells(w, centre, limit))
    return next((cell for cell in cells if cell not in unsafe), None)


def _is_plain(trap: Trap) -> bool:
    return trap.spotted and not (trap.harmless or (trap.once and trap.sprung))


def enter_cells(w: World, movers: list[int]) -> None:
    """Triggers surfaces, areas and traps for the creatures and features that have come to a new cell."""
    if w.any_has(Pressed):
        w.then(ReleasePlates())
    for who in movers:
        if w.pos(who) in w.surfaces.cells:
            w.then(TouchSurfaces(who))
        if who in w.state.party:
            # A round's move is part of the round, but a chant is not kept up on the march.
            if not w.state.fight:
                w.remove(who, Preparing)
            w.then(EnterCell(who), TriggerTraps(who))
        elif w.pos(who) in w.terrain.traps:
            w.then(TriggerTraps(who))
        if w.content.has_step_triggers and w.has(who, Creature):
            w.then(*own_triggers(w, [who], "on_step"))
        if w.has(who, WalkDirection):
            w.then(SlideOn(who))


def swing_door(w: World, id: int, who: int, *, open: bool) -> None:
    """Opens or shuts a door."""
    door, fixture = w.get(id, Door), w.get(id, Fixture)
    if door.open != open:
        door.open, door.secret, door.catch, fixture.scene = open, False, False, None
        fixture.used = fixture.used or who in w.state.party
        w.state.chart.turned_back.discard(id)
        if not open:
            clear_cell(w, w.pos(id), w.pos(who))
        w.state.stale = True
        if w.pos(id) in w.state.visible:
            w.emit("opened" if open else "closed", who=who, target=id, at=w.pos(id))


def spot(w: World, who: int, at: Pos) -> None:
    """Notes that the party sees a creature, and announces it if it has just appeared."""
    state, mind = w.state, w.maybe(who, AiState)
    stranger = who not in state.met
    state.met.add(who)
    if mind and who not in state.in_sight:
        w.emit("appeared", who=who, at=at, what=w.get(who, Looks).sprite)
        if mind.stance == "hostile" or (
            stranger and mind.stance != "ally" and is_near(w.pos(state.leader), at)
        ):
            w.halt(f"You see {the(w, who)} to the {bearing(w.pos(state.leader), w.pos(who))}.")
    state.in_sight.add(who)
    if mind and not mind.disguised:
        kind = w.get(who, Creature).kind
        if kind not in state.bestiary:
            state.bestiary[kind] = ""
            w.then(RecallLore(kind))
