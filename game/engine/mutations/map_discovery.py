"""Keeping the party's map up with what it sees."""

from itertools import takewhile

from game.content.floors import UNCHANGED, Ground
from game.content.grid_geometry import block
from game.engine.components.forces import Movable, Rolling
from game.engine.components.objects import Corpse, Door, Fixture, Item, Lock, Looks, Stairs, Trap
from game.engine.model.world import World
from game.engine.navigation.points_of_interest import is_near
from game.engine.queries.bump_action import usable
from game.engine.queries.footing import has_footing
from game.engine.queries.inventory import apparent_kind, gear, is_key, is_unidentified, sprite_of
from game.engine.queries.names import the
from game.engine.queries.pushable import is_pushed_by_use
from game.engine.spatial.known_map import KnownObject
from game.rules.grid import Pos, bearing

WALL_HEIGHT = 3  # cells that a wall is drawn on: two of face, and its top


def map_ground(w: World, cells: frozenset[Pos]) -> None:
    chart, terrain = w.state.chart, w.terrain
    if news := note_changes(w, cells):
        w.halt(f"The ground has changed to the {bearing(w.pos(w.state.leader), news[0])}.")
    if chart.rechecked is not None:
        w.state.ground.opened -= cells
        chart.rechecked |= cells
        if not w.state.ground.opened:
            chart.rechecked = None
    doors = terrain.doors_among(cells)
    for cell in sorted(cells.difference(chart.ground) | doors):
        ground = Ground.WALL if cell in doors and terrain.doors[cell][1].secret else terrain.ground(cell)
        if chart.ground.get(cell) is not ground:
            chart.ground[cell] = ground
            chart.revision += 1


def note_changes(w: World, visible: frozenset[Pos]) -> list[Pos]:
    """Puts the changed ground that is in sight on the party's map, and returns what comes as a surprise.

    That is ground which was known to be otherwise, unless it only continues a change already seen.
    """
    changes, chart, terrain = w.state.ground, w.state.chart, w.terrain
    if not changes.unseen:
        return []
    seen = changes.unseen & (visible | _wall_tops(w, visible))
    now = {cell: changes.at(w.content.floors, cell) for cell in sorted(seen)}
    known = (cell for cell in now if cell in chart.ground and cell not in terrain.doors)
    wrong = [cell for cell in known if chart.ground[cell] is not terrain.ground(cell)]
    continues = any(
        near in chart.changes and near not in changes.unseen and chart.changes[near] == now[cell]
        for cell in wrong
        for near in block(cell)
    )
    chart.ground.update((cell, terrain.ground(cell)) for cell in wrong)
    chart.changes.update(pair for pair in now.items() if pair[1] != chart.changes.get(pair[0], UNCHANGED))
    chart.revision += len(seen)
    changes.unseen -= seen
    return [] if continues else wrong


def _wall_tops(w: World, visible: frozenset[Pos]) -> set[Pos]:
    """Returns the cells above visible walls that are drawn with them, where those give no ground away."""
    terrain, known = w.terrain, w.state.chart.ground
    feet = filter(terrain.is_wall, visible)
    above = {foot.shifted(0, -up) for foot in feet for up in range(1, WALL_HEIGHT)} & w.state.ground.unseen
    return {cell for cell in above if terrain.is_wall(cell) and known.get(cell, Ground.WALL) is Ground.WALL}


def map_objects_seen(w: World, cells: frozenset[Pos]) -> None:
    """Updates the party's map with the objects on these cells. The rest stay as they were last seen."""
    chart = w.state.chart
    seen, changed = set(), []
    # A trap or a large feature is known by any of its cells.
    traps = set(filter(w.on_map, w.terrain.traps_among(cells)))
    for id in sorted(traps.union(w.among(cells), w.terrain.spans_among(cells))):
        old = chart.things.get(id)
        if thing := old if old and _is_scenery(w, old) else known_object(w, id):
            seen.add(id)
            if thing is not old and thing != old:
                changed.append((id, thing))
    spanned = {pos for pos, own in chart.spans.items() if not cells.isdisjoint(own)}
    looked_at = cells | spanned if spanned else cells
    for id in [id for id, old in chart.things.items() if old.pos in looked_at and id not in seen]:
        if (gone := chart.things.pop(id)).solid:
            chart.spans.pop(gone.pos, None)
        chart.revision += 1
    for id, thing in changed:
        new = id not in chart.things and id not in w.state.met
        if new and thing.kind != "door" and (thing.usable or thing.kind == "item") and not thing.used:
            w.state.met.add(id)
            if w.state.clock and _is_worth_a_stop(w, thing):
                w.halt(f"You see {the(w, id)} to the {bearing(w.pos(w.state.leader), thing.pos)}.")
        chart.things[id] = thing
        if id in w.terrain.spans:
            chart.spans[thing.pos] = w.terrain.spans[id]
        chart.revision += 1


def _is_worth_a_stop(w: World, thing: KnownObject) -> bool:
    """Returns whether a new thing stops a walk. A delve's rooms are too full to stop for each."""
    here = w.pos(w.state.leader)
    in_this_room = w.terrain.area(here) and w.terrain.area(here) == w.terrain.area(thing.pos)
    return is_near(here, thing.pos) and not (w.content.adventure.delve and in_this_room)


def map_stairs(w: World) -> None:
    """Notes where stairs lead, once the party has been at both ends."""
    used = {w.get(id, Looks).tag: id for id, _ in reversed(w.each(Stairs)) if w.get(id, Fixture).used}
    for id, stairs in w.each(Stairs):
        if w.get(id, Fixture).used and stairs.to in used:
            w.state.chart.flights[id] = w.pos(used[stairs.to])


def _is_scenery(w: World, thing: KnownObject) -> bool:
    """Returns whether a thing is as it was, and so need not be described again at every step."""
    if thing.kind not in ("feature", "light") or thing.usable or w.has(thing.id, Lock):
        return False
    looks = w.get(thing.id, Looks)
    same = (looks.name, looks.sprite, looks.description) == (thing.name, thing.sprite, thing.description)
    return same and not w.has(thing.id, Movable)


def known_object(w: World, id: int, *, secrets: bool = False) -> KnownObject | None:
    looks = w.get(id, Looks)
    item, corpse, fixture = w.maybe(id, Item), w.maybe(id, Corpse), w.maybe(id, Fixture)
    if not (item or corpse or (fixture and (looks.sprite or (secrets and w.maybe(id, Trap))))):
        return None
    name, sprite, description, pos = looks.name, looks.sprite, looks.description, w.pos(id)
    if item:
        entry = gear(w, id)
        return KnownObject(
            *(id, "item", name, sprite_of(w, id), description, pos),
            used=item.discarded or item.issued,
            what=apparent_kind(w, id),
            count=item.count,
            value=0 if is_unidentified(w, entry) else entry.value,
            key=is_key(w, item.kind),
        )
    if corpse:
        return KnownObject(id, "corpse", name, sprite, description, pos, what=corpse.kind)
    door, trap, lock = w.maybe(id, Door), w.maybe(id, Trap), w.maybe(id, Lock)
    unknown = (door and door.secret) or (trap and not (trap.sprung or trap.spotted))
    if fixture is None or (unknown and not secrets):
        return None
    is_open = bool(door and door.open)
    locked = bool((door and door.catch) or (lock and lock.locked and fixture.used))
    hazard = trap.cells if trap and not (trap.harmless or (trap.once and trap.sprung)) else ()
    if rolling := w.maybe(id, Rolling):
        hazard = tuple(takewhile(lambda cell: _is_known_floor(w, cell), rolling.route))
    return KnownObject(
        *(id, fixture.kind, name, sprite, description, pos),
        *(fixture.solid, usable(w, id), fixture.used, is_open, locked, hazard),
        pushable=is_pushed_by_use(w, id),
    )


def _is_known_floor(w: World, cell: Pos) -> bool:
    return w.state.chart.ground.get(cell) is Ground.FLOOR and has_footing(w, cell)
