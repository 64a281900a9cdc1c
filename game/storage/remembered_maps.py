"""Stores the map that a player remembers from earlier attempts at a dungeon."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field

from game.content.catalogue import Content
from game.content.floors import Ground
from game.content.map_objects import Area, DoorObject, ExitObject, StairsObject
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.errors import Refused
from game.rules.grid import Pos
from game.storage.json_store import Document, JsonStore, StoredModel, Text

UNSEEN = " "
Cell = tuple[int, int, int]


@dataclass(frozen=True)
class RememberedMap:
    """What earlier attempts found. `things` are doors, stairs and exits, which have no ids here."""

    ground: Mapping[Pos, Ground] = field(default_factory=dict)
    things: Mapping[Pos, KnownObject] = field(default_factory=dict)
    areas: Mapping[str, Pos] = field(default_factory=dict)
    notes: Mapping[Pos, str] = field(default_factory=dict)
    notice: str = ""  # for the player, if the file could not be used

    def __bool__(self) -> bool:
        return bool(self.ground)


class RememberedExit(StoredModel):
    kind: Literal["door", "stairs", "exit"]
    name: str
    sprite: str
    at: Cell


class Note(StoredModel):
    words: Text
    at: Cell


class MapDocument(Document):
    adventure: str
    floors: tuple[tuple[Annotated[str, Field(pattern="^[ 0-5]*$")], ...], ...]  # rows of `Ground`
    ways: tuple[RememberedExit, ...]
    areas: dict[str, Cell]
    notes: tuple[Note, ...]


MAPS = JsonStore("maps", MapDocument)


def recall(content: Content) -> RememberedMap:
    """Returns the remembered map of this dungeon, which is empty if there is none."""
    try:
        old = _read(content)
    except Refused as trouble:
        return RememberedMap(notice=str(trouble))
    # A picture may belong to a mod that this game lacks. Its way stays in the file, for those that have it.
    return replace(
        old, things={pos: way for pos, way in old.things.items() if way.sprite in content.pictures}
    )


def remember(content: Content, chart: KnownMap, notes: Mapping[Pos, str]) -> str:
    """Adds a game's map and notes to the file; an empty note unpins the old one. Returns any trouble."""
    try:
        with MAPS.locked():
            old = _read(content)
            if (new := _merged(old, _as_it_begins(content, chart), notes)) != old:
                MAPS.put(_as_document(content, new))
    except Refused as trouble:
        return str(trouble)
    return ""


def forget() -> str:
    """Deletes every map, even a damaged one. Returns a notice for the player if any is left."""
    try:
        with MAPS.locked():
            for path in MAPS.folder.glob("*.json"):
                path.unlink()
    except Refused as trouble:
        return str(trouble)
    return ""


def key_of(content: Content) -> str:
    """Returns a hash that changes with anything that a map would show, and with nothing else."""
    key = hashlib.sha256(content.adventure.id.encode())
    for floor in content.floors:
        shown = (
            each for each in floor.objects if isinstance(each, Area | DoorObject | ExitObject | StairsObject)
        )
        places = sorted((each.stored_as, each.name, sorted(each.cells)) for each in shown)
        key.update(json.dumps([floor.ground.shape, places]).encode() + floor.ground.tobytes())
    return key.hexdigest()[:16]


def _as_it_begins(content: Content, chart: KnownMap) -> KnownMap:
    """Returns the map with the ground that effects have changed put back, as the next game will find it."""
    first = {
        cell: content.floors[cell.floor].ground_at((cell.x, cell.y))
        for cell in chart.changes.keys() & chart.ground.keys()
    }
    return replace(chart, ground=chart.ground | first)


def _merged(old: RememberedMap, chart: KnownMap, notes: Mapping[Pos, str]) -> RememberedMap:
    ways = (thing for thing in chart.things.values() if thing.kind in ("door", "stairs", "exit"))
    things = {
        **old.things,
        **{way.pos: KnownObject(0, way.kind, way.name, way.sprite, "", way.pos) for way in ways},
    }
    # A secret door that was found once is a wall on every chart since.
    doorways = {pos: Ground.FLOOR for pos, thing in things.items() if thing.kind == "door"}
    pinned = {pos: words for pos, words in {**old.notes, **notes}.items() if words}
    return RememberedMap(
        {**old.ground, **chart.ground, **doorways}, things, {**old.areas, **chart.areas}, pinned
    )


def _as_document(content: Content, old: RememberedMap) -> MapDocument:
    def row(floor: int, y: int, width: int) -> str:
        cells = (old.ground.get(Pos(floor, x, y)) for x in range(width))
        return "".join(UNSEEN if ground is None else str(ground.value) for ground in cells).rstrip()

    shapes = (floor.ground.shape for floor in content.floors)
    return MapDocument(
        id=key_of(content),
        adventure=content.adventure.id,
        floors=tuple(tuple(row(n, y, wide) for y in range(high)) for n, (high, wide) in enumerate(shapes)),
        ways=tuple(
            RememberedExit.model_validate(
                {"kind": way.kind, "name": way.name, "sprite": way.sprite, "at": way.pos}
            )
            for way in old.things.values()
        ),
        areas=dict(old.areas),
        notes=tuple(Note(words=_storable(words), at=pos) for pos, words in old.notes.items()),
    )


def _storable(words: str) -> str:
    return words.encode(errors="replace").decode()


def _read(content: Content) -> RememberedMap:
    document = MAPS.get(key_of(content))
    if document is None:
        return RememberedMap()
    ground = {
        Pos(floor, x, y): Ground(int(mark))
        for floor, rows in enumerate(document.floors[: len(content.floors)])
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark != UNSEEN
    }
    things = (KnownObject(0, way.kind, way.name, way.sprite, "", Pos(*way.at)) for way in document.ways)
    return RememberedMap(
        ground,
        {thing.pos: thing for thing in things if thing.pos in ground},
        {name: Pos(*cell) for name, cell in document.areas.items() if 0 <= cell[0] < len(content.floors)},
        {Pos(*note.at): note.words for note in document.notes if note.at in ground},
    )
