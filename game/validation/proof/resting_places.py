"""Where a solid feature that a script sets moving may stop, and so block the way."""

from collections.abc import Iterator, Mapping, Sequence

from game.content.definitions.scenes import Scene
from game.content.effects.base import Effect
from game.content.effects.forces import Launch
from game.content.effects.places import Move
from game.content.floors import Floor, Ground
from game.content.grid_geometry import GAPS
from game.content.map_objects import DoorObject, ExitObject, FeatureObject, Marker, StairsObject
from game.content.movable_features import effects_of, is_precious, moved_by
from game.rules.grid import COMPASS, Pos


def resting_places(
    floors: Sequence[Floor], effects: Sequence[Effect], scenes: Mapping[str, Scene]
) -> Iterator[tuple[Pos, FeatureObject]]:
    moves = [each for each in effects if isinstance(each, Launch | Move)]
    things = [thing for floor in floors for thing in floor.objects]
    markers = {each.name: each.pos for each in things if isinstance(each, Marker)}
    for feature in (each for each in things if isinstance(each, FeatureObject) and each.solid):
        named = (each for each in moves if moved_by(each).casefold() == feature.name.casefold())
        own = (each for each in effects_of(feature.scene, scenes) if moved_by(each) == "self")
        for effect in (each for each in (*named, *own) if isinstance(each, Launch | Move)):
            heading = effect.move if isinstance(effect, Move) else effect.toward or ""
            if heading in markers:
                cells = [markers[heading]]
            else:
                ways = [COMPASS[heading]] if heading in COMPASS else COMPASS.values()
                floor, falls = floors[feature.pos.floor], not is_precious(feature.scene, scenes)
                cells = [cell for way in ways for cell in _stops(floor, feature.pos, way, falls)]
            yield from ((cell, feature) for cell in cells if cell != feature.pos)


def _stops(floor: Floor, cell: Pos, way: tuple[int, int], falls: bool) -> Iterator[Pos]:
    """Yields each cell of a straight roll that has something ahead of it which could stop it."""
    stoppers = {
        cell
        for each in floor.objects
        if isinstance(each, DoorObject | ExitObject | StairsObject) or getattr(each, "solid", False)
        for cell in each.cells
    }
    while floor.ground_at((ahead := cell.shifted(*way))[1:]) is Ground.FLOOR:
        if ahead in stoppers:
            yield cell
        cell = ahead
    if not (falls and floor.ground_at(ahead[1:]) in GAPS):
        yield cell
