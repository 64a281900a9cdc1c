"""Surfaces as time passes: spreading, fading, and acting on those who are in them."""

from dataclasses import replace

from game.content.effects.monsters import Remove
from game.engine.components.creatures import Creature
from game.engine.components.objects import Flame
from game.engine.components.surfaces import Flammable, WalkDirection
from game.engine.model.steps.base import Roles
from game.engine.model.steps.movement import FollowPath
from game.engine.model.steps.scenes import StartScene
from game.engine.model.steps.surfaces import AdvanceSurfaces, BurnAway, ExposeCells, SlideOn, TouchSurfaces
from game.engine.model.steps.turns import PassTime
from game.engine.model.world import World
from game.engine.mutations.movement import enter_cells, shift
from game.engine.mutations.surface_reactions import Reaction, reacting, schedule
from game.engine.queries.creatures import able, alive, can
from game.engine.queries.fights import speed_of
from game.engine.queries.inventory import shining
from game.engine.queries.names import the
from game.engine.queries.surface_routes import can_slide, shuns, way_out
from game.engine.queries.surfaces import has_fuel, surfaces_felt
from game.engine.spatial.surface_map import SurfacePatch
from game.engine.systems.base import System, handlers
from game.rules.grid import Pos


def touch_surfaces(w: World, step: TouchSurfaces) -> None:
    """Runs `on_enter`, unless that surface has already acted on this creature within the round."""
    who = step.who
    if not (w.exists(who) and w.on_map(who)):
        return
    here = w.pos(who)
    if w.has(who, Flame):
        _light_from_floor(w, who)
    elif w.has(who, Flammable):
        w.then(*(ExposeCells((here,), row.kind) for row in w.surfaces.at(here) if row.kind))
    elif w.has(who, Creature) and alive(w, who):
        contacts = w.state.surfaces.contacts
        for row in surfaces_felt(w, who, here):
            due = contacts.get(who, {}).get(row.id)
            if (row.on_enter or row.on_round) and (due is None or (row.on_enter and due <= w.state.clock)):
                contacts.setdefault(who, {})[row.id] = w.state.clock + w.rules.round_seconds
                w.do(row.on_enter, Roles(who, surface=row.id))
        schedule(w)


def slide_on(w: World, step: SlideOn) -> None:
    who = step.who
    if not (heading := w.maybe(who, WalkDirection)):
        return
    w.remove(who, WalkDirection)
    here, onward = heading.at, heading.at.shifted(*heading.way)
    if heading.forced or not (alive(w, who) and w.on_map(who) and w.pos(who) == here):
        return
    row = next((row for row in surfaces_felt(w, who, here) if row.carries > heading.slid), None)
    if row is None or not can_slide(w, here, onward):
        return
    if not heading.slid:
        seen = who in w.state.party or who in w.state.in_sight
        w.emit("note", f"{the(w, who)} slides on the {row.name.lower()}.", who=who, secret=not seen)
        w.state.agenda[:] = [
            each for each in w.state.agenda if not (isinstance(each, FollowPath) and each.who == who)
        ]
        w.state.halted = w.state.halted or who == w.state.leader
    shift(w, who, onward)
    if further := w.maybe(who, WalkDirection):
        further.slid = heading.slid + 1
    enter_cells(w, [who])


def expose_cells(w: World, step: ExposeCells) -> None:
    with reacting(w) as reaction:
        for cell in step.cells:
            if step.kind:
                reaction.expose(cell, step.kind)
            else:
                reaction.sweep(cell)


def advance_surfaces(w: World, step: AdvanceSurfaces) -> None:
    now, due = w.state.clock, w.state.surfaces.due
    cells = sorted(set[Pos]().union(*(due.pop(time) for time in sorted(due) if time <= now)))
    patches = [(cell, patch) for cell in cells for patch in w.surfaces.patches(cell)]
    stirring = [(cell, patch) for cell, patch in patches if patch.stirs is not None and patch.stirs <= now]
    with reacting(w, by_itself=True) as reaction:
        # Every meeting is noted before anything moves, so that nothing goes two cells in a round.
        for cell, patch in stirring:
            _meet_neighbours(w, reaction, cell, patch)
        for cell, patch in stirring:
            _spread(w, reaction, cell, patch)
        for cell, patch in patches:
            if patch.until is not None and patch.until <= now:
                _fade(w, reaction, cell, patch)
    _act_on_stayers(w)
    schedule(w)


def burn_away(w: World, step: BurnAway) -> None:
    feature = step.feature
    if not (w.on_map(feature) and (fuel := w.maybe(feature, Flammable))):
        return
    here = w.pos(feature)
    w.remove(feature, Flammable)
    w.emit("note", f"{the(w, feature)} burns away.", at=here, secret=here not in w.state.visible)
    if fuel.scene:
        w.then(StartScene(fuel.scene, Roles(w.state.leader, feature, cells=(here,))))
    w.do((Remove(remove="self"),), Roles(w.state.leader, feature))


def _light_from_floor(w: World, light: int) -> None:
    """Has a flame that lies on the floor light whatever there would catch fire."""
    here = w.pos(light)
    for flames in (row for row in w.content.surfaces.values() if row.burns and shining(w, light)):
        catches = any(
            row.becomes.get(flames.kind) == flames.id for row in w.surfaces.at(here) if not row.burns
        )
        if (catches or has_fuel(w, here)) and flames not in w.surfaces.at(here):
            w.then(ExposeCells((here,), flames.kind))


def _step_clear(w: World, who: int) -> bool:
    """Moves a creature out of harm between fights, but the leader only in a long wait."""
    waiting = any(isinstance(step, PassTime) for step in w.state.agenda)
    if w.state.fight or (who == w.state.leader and not waiting) or not (able(w, who) and can(w, who, "move")):
        return False
    if path := way_out(w, who, speed_of(w, who)):
        w.state.dared[who] = frozenset(path)
        w.then(FollowPath(who, path))
    return bool(path) and not shuns(w, who, path[-1])


def _act_on_stayers(w: World) -> None:
    now, contacts = w.state.clock, w.state.surfaces.contacts
    for who, own in sorted(contacts.items()):
        there = w.exists(who) and w.has(who, Creature) and w.on_map(who) and alive(w, who)
        rows = {row.id: row for row in surfaces_felt(w, who, w.pos(who))} if there else {}
        ripe = [id for id, due in own.items() if due <= now]
        gone = bool(ripe and rows) and _step_clear(w, who)
        for id in ripe:
            if not gone and id in rows and rows[id].on_round:
                own[id] = now + w.rules.round_seconds
                w.do(rows[id].on_round, Roles(who, surface=id))
            else:
                del own[id]
        if not own:
            del contacts[who]


def _meet_neighbours(w: World, reaction: Reaction, cell: Pos, patch: SurfacePatch) -> None:
    """Has a new surface meet the cells beside it. One that comes later meets this one in its own turn."""
    row = w.content.surfaces[patch.surface]
    w.surfaces.put(cell, row.air, replace(patch, stirs=None))
    for beside in w.terrain.airways(cell):
        if row.kind:
            reaction.expose(beside, row.kind, patch.links + 1)
        for other in w.surfaces.at(beside) if row.becomes or row.conducts else ():
            if other.kind and other is not row:
                reaction.expose(cell, other.kind, patch.links + 1)


def _spread(w: World, reaction: Reaction, cell: Pos, patch: SurfacePatch) -> None:
    row = w.content.surfaces[patch.surface]
    if patch.spreads and (patch.until is None or patch.until > w.state.clock):
        for beside in w.terrain.airways(cell):
            if row not in w.surfaces.at(beside):
                reaction.lay(beside, row, links=patch.links + 1, spreads=patch.spreads - 1, until=patch.until)


def _fade(w: World, reaction: Reaction, cell: Pos, patch: SurfacePatch) -> None:
    row = w.content.surfaces[patch.surface]
    if reaction.remove(cell, row) and row.leaves:
        reaction.lay(cell, w.content.surfaces[row.leaves], links=patch.links + 1)


class Surfaces(System):
    steps = handlers(touch_surfaces, slide_on, expose_cells, advance_surfaces, burn_away)
