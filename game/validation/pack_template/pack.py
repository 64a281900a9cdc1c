"""Writes a new pack: an adventure of its own, or a mod that replaces one built-in room."""

import json
from pathlib import Path
from string import Template

from game.content.loading import built_in_adventures, load
from game.content.paths import ASSETS, MAPS
from game.content.text_normalisation import as_id
from game.errors import Refused
from game.validation.pack_template.object_templates import templates
from game.validation.pack_template.schema import pack_schema
from game.validation.pack_template.tiled_project import project

TEMPLATES = ASSETS / "templates"
SCHEMA = "pack.schema.json"


def write_pack(folder: Path, room: str | None = None) -> Path:
    """Writes a new pack over nothing that exists, and returns its Tiled project. `room` is as "well/11"."""
    id = as_id(folder.resolve().name) or "my_pack"
    id = f"my_{id}" if (ASSETS / id).exists() or id in {each.id for each in built_in_adventures()} else id
    words = {"id": id, "name": json.dumps(id.replace("_", " ").capitalize(), ensure_ascii=False)}
    files = _room_mod(_room_called(room), words) if room else _filled("adventure", words)
    tiled_project = folder / f"{id}.tiled-project"
    try:
        if folder.exists() and (not folder.is_dir() or any(each.name[0] != "." for each in folder.iterdir())):
            raise Refused(f"{folder} already exists, and is not an empty folder. Choose another name.")
        _write(folder, files | _tilesets())
        content = load(folder)
        helps = {f"templates/{name}": data for name, data in templates(content).items()}
        _write(
            folder,
            helps | {SCHEMA: _json(pack_schema(content)), tiled_project.name: _json(project())},
        )
    except OSError as error:
        raise Refused(f"{error.filename or folder} could not be written ({error.strerror}).") from None
    return tiled_project


def _room_called(name: str) -> Path:
    within, _, start = name.replace("\\", "/").lower().removesuffix(".tmx").rpartition("/")
    everything = sorted(MAPS.rglob("*.tmx"))
    rooms = [path for path in everything if f"/{within}/" in f"//maps/{path.relative_to(MAPS).as_posix()}"]
    found = [path for path in rooms if f"{path.stem}-".lstrip("0").startswith(f"{start.lstrip('0')}-")]
    if len(found) != 1:
        known = ", ".join(f"{_adventure_of(path)}/{path.stem}" for path in found or rooms or everything)
        raise Refused(f"'{name}' is not the name or number of one room. One of these would do: {known}.")
    return found[0]


def _adventure_of(room: Path) -> str:
    return room.relative_to(MAPS).parts[0]


def _room_mod(room: Path, words: dict[str, str]) -> dict[str, bytes]:
    """Copies a built-in room, as deep as the original lies so that its links to tilesets hold."""
    if room.parent.name == "rooms":
        words |= {"adventure": _adventure_of(room)}
        return _filled("drawn_room", words) | {
            f"maps/rooms/{words['adventure']}/{room.name}": room.read_bytes()
        }
    link = f"maps/{room.relative_to(MAPS).as_posix()}"
    words |= {"adventure": _adventure_of(room), "stem": room.stem, "map": link}
    return _filled("room", words) | {link: room.read_bytes()}


def _filled(template: str, words: dict[str, str]) -> dict[str, bytes]:
    root = TEMPLATES / template
    return {
        path.relative_to(root).as_posix(): Template(path.read_text("utf-8")).safe_substitute(words).encode()
        for path in sorted(root.rglob("*.*"))
    }


def _tilesets() -> dict[str, bytes]:
    """Copies the built-in tilesets and their pictures, so that the maps open in Tiled anywhere."""
    paths = (*ASSETS.glob("tilesets/*.*"), *ASSETS.glob("sprites/props/*.png"))
    return {path.relative_to(ASSETS.parent).as_posix(): path.read_bytes() for path in paths}


def _json(document: object) -> bytes:
    return (json.dumps(document, indent=1) + "\n").encode()


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(data)
