"""Finds and reads the drawn rooms of a recipe."""

from collections.abc import Iterator
from pathlib import Path

from game.content.definitions.recipes import MOST_DRAWN_ROOMS, Recipe
from game.content.drawn_rooms import DrawnRoom, RoomProperties
from game.content.file_names import MAP_SUFFIXES, is_system_file, names_in, on_disk
from game.content.file_watcher import depend_on
from game.content.packs.entries import Entries
from game.content.packs.field_specs import fields_of
from game.content.packs.folders import folder_holding
from game.content.packs.node_validator import NodeValidator
from game.content.packs.yaml_nodes import Node
from game.content.paths import AllowedPaths, is_inside
from game.content.problems import Fault, ProblemReport, misspelt, spelling_hint
from game.content.text_normalisation import as_id
from game.content.tiled.rooms import RoomMap, RoomReader


def read_drawn_rooms(
    recipe: Recipe, entries: Entries, reader: RoomReader, report: ProblemReport
) -> Iterator[DrawnRoom]:
    """Yields the recipe's rooms that have no fault. One from a later pack replaces one of its file's name."""
    node = entries.merged["recipes"][recipe.id].node
    files = {as_id(path.stem): (path, allowed) for path, allowed in _room_files(recipe, node, entries)}
    if len(files) > MOST_DRAWN_ROOMS:
        raise Fault(
            recipe.source, f"{len(files):,} rooms is over the limit of {MOST_DRAWN_ROOMS} for a recipe"
        )
    asked = list(dict.fromkeys(as_id(tag) for floor in recipe.floors for tag in floor.drawn))
    for _, (path, allowed) in sorted(files.items()):
        with report.catching():
            drawn = reader.read(path, allowed)
            if properties := _properties(drawn, entries, report):
                (room := DrawnRoom(drawn, properties)).check()
                if not any(map(room.has_tag, asked)):
                    hint = spelling_hint(as_id(properties.tags[0]), asked)
                    report.warn(drawn.source, f"no floor asks for a room with any of these tags{hint}")
                yield room


def _room_files(recipe: Recipe, node: Node, entries: Entries) -> Iterator[tuple[Path, AllowedPaths]]:
    link = node.get("rooms")
    if recipe.rooms and link and (owner := folder_holding(link.source, entries.folders)):
        folder = on_disk(Path(link.source.file).parent / recipe.rooms.replace("\\", "/").replace("\0", ""))
        if not (owner.allowed.holds(folder) and folder.is_dir()):
            raise Fault(link.source, f"rooms: the pack has no folder '{recipe.rooms}'")
        depend_on(folder)
        names = (name for name in sorted(names_in(folder)) if not is_system_file(name))
        yield from ((folder / name, owner.allowed) for name in names if _is_map(Path(name)))
    for pack in entries.folders:
        for path in pack.files:
            if (
                _is_map(path)
                and is_inside(path, pack.root)
                and [*map(as_id, path.parent.parts[-2:])] == ["rooms", recipe.id]
            ):
                yield path, pack.allowed


def _is_map(path: Path) -> bool:
    return path.suffix.lower() in MAP_SUFFIXES


def _properties(room: RoomMap, entries: Entries, report: ProblemReport) -> RoomProperties | None:
    fields = fields_of(RoomProperties)
    for name in room.properties.keys() - fields.keys():
        if meant := misspelt(name, fields):
            report.warn(room.source, f"unknown map property '{name}'. Did you mean '{meant}'?")
    if not room.properties.get("tags", "").strip(" ,"):
        raise Fault(room.source, "this room has no tags. Give the map the property 'tags', such as 'fight'")
    pairs = tuple((name, Node(room.source, text)) for name, text in room.properties.items() if name in fields)
    return NodeValidator("this room", "rooms", entries.index, report).build(
        RoomProperties, Node(room.source, pairs=pairs)
    )
