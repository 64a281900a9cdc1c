"""Moving features, so that the terrain, what lies under them and the party's map all follow."""

from game.content.effects.monsters import Remove
from game.content.movable_features import is_precious
from game.engine.components.forces import Movable, Rolling
from game.engine.components.objects import Corpse, Fixture, Item
from game.engine.model.steps.base import Roles
from game.engine.model.steps.scenes import StartScene
from game.engine.model.world import World
from game.engine.mutations.map_discovery import known_object
from game.engine.queries.chokepoints import bars_a_passage
from game.engine.queries.creatures import alive
from game.engine.queries.footing import refuge
from game.engine.queries.names import the
from game.engine.queries.party import present
from game.rules.grid import Pos


def loosen(w: World, id: int) -> bool:
    """Makes a feature `Movable`, for an effect that names it. Returns whether it is a thing that can move."""
    fixture = w.maybe(id, Fixture)
    if not (fixture and fixture.kind == "feature" and w.on_map(id)) or fixture.cells:
        return False
    if not w.has(id, Movable):
        w.add(id, Movable(precious=is_precious(fixture.scene, w.content.scenes)))
    return True


def move_feature(w: World, feature: int, to: Pos) -> None:
    """Puts a feature on another cell. A solid one turns out whatever loose things lie there."""
    start, solid = w.pos(feature), w.get(feature, Fixture).solid
    w.place(feature, to)
    if solid:
        w.terrain.set_solid(start, any(w.get(id, Fixture).solid for id in w.at(start) if w.has(id, Fixture)))
        w.terrain.set_solid(to, True)
        clear_loose_things(w, to, {to})
    chart_feature(w, feature)


def clear_loose_things(w: World, cell: Pos, changed: set[Pos]) -> None:
    """Moves the items and bodies on a cell that cannot be stood on to the nearest that can."""
    if things := [id for id in w.at(cell) if w.has(id, Item) or w.has(id, Corpse)]:
        to = refuge(w, cell, changed, lambda _: True) or w.pos(w.state.leader)
        for id in things:
            w.place(id, to)


def chart_feature(w: World, feature: int) -> None:
    """Keeps a moving feature on the party's map while it is on ground that they know. It can be heard."""
    chart, here = w.state.chart, w.pos(feature)
    known = chart.things.pop(feature, None) is not None
    heard = w.has(feature, Rolling) and here in w.terrain.views(map(w.pos, present(w)))
    if (
        (known or heard)
        and w.on_map(feature)
        and here in chart.ground
        and (thing := known_object(w, feature))
    ):
        chart.things[feature] = thing
    chart.revision += 1


def open_scene_of(w: World, feature: int, scene: str | None, actor: int | None, cell: Pos) -> None:
    """Opens one of a moving feature's scenes, in which effects on the ground fall on `cell`."""
    if scene:
        actor = actor if actor and alive(w, actor) else w.state.leader
        w.then(StartScene(scene, Roles(actor, feature, cells=(cell,))))


def is_seen(w: World, who: int, *cells: Pos) -> bool:
    """Returns whether players are told of what befalls a body on these cells."""
    return who in w.state.party or who in w.state.in_sight or not w.state.visible.isdisjoint(cells)


def come_to_rest(w: World, feature: int, by: int | None) -> None:
    """Runs a moved feature's `stop_scene`. In a delve, one that would cork a passage for good breaks up."""
    movable = w.get(feature, Movable)
    open_scene_of(w, feature, movable.stop_scene, by, w.pos(feature))
    if w.content.adventure.delve and not movable.precious and bars_a_passage(w, feature):
        w.emit("note", f"{the(w, feature)} jams in the opening, and breaks up.", at=w.pos(feature))
        w.do((Remove(remove="self"),), Roles(by or w.state.leader, feature))
