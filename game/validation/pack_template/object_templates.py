"""Tiled templates to drag onto a map: one for each class of object, and one for each monster."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content.catalogue import Content
from game.content.field_types import Source
from game.content.map_objects import CLASSES
from game.content.media_limits import picture_size
from game.content.paths import ASSETS
from game.validation.pack_template.known_ids import known_ids

CELL = 16
REGIONS = ("area", "crossing", "surface")  # they are stretched over what they cover
_SPRITES = {
    "start": "icons/lead",
    "marker": "icons/note",
    "monster": "monsters/default",
    "item": "icons/take",
    "random": "icons/dice",
    "light": "props/torch",
    "feature": "props/default",
}
_NAMELESS = ("start", "monster", "item", "random", "surface", "crossing")
# Tiled before 1.9 shows only the properties that an object has.
_OFFERED = {"area": ("text", "theme"), "door": ("key",), "feature": ("description", "scene", "sprite")}


class _Template(NamedTuple):
    id: str
    name: str
    kind: str
    picture: Path
    properties: dict[str, str]


_FOR_DRAWN_ROOMS = (
    _Template("doorway", "", "doorway", ASSETS / "sprites/icons/leave.png", {}),
    _Template("spot", "", "spot", ASSETS / "sprites/icons/attack.png", {"role": "front"}),
)


def templates(content: Content) -> dict[str, bytes]:
    """Returns the files of a folder that holds the classes' templates, and a folder of the monsters'."""
    classes = (*map(_of_class, CLASSES), *_FOR_DRAWN_ROOMS)
    monsters = (
        _Template(
            id,
            content.monsters[id].name,
            "monster",
            content.pictures[content.monsters[id].sprite],
            {"monster": id},
        )
        for id in known_ids(content, ("monsters",))
    )
    return _folder("objects", classes, "stretch") | {
        f"monsters/{name}": data
        for name, data in _folder("monsters", monsters, "preserve-aspect-fit").items()
    }


def _of_class(kind: str) -> _Template:
    picture = (
        f"templates/pictures/{kind}" if kind in REGIONS else f"sprites/{_SPRITES.get(kind, f'props/{kind}')}"
    )
    needed = (
        name for name, field in CLASSES[kind].model_fields.items() if field.is_required() and name != "cells"
    )
    properties = dict.fromkeys((*needed, *_OFFERED.get(kind, ())), "")
    name = "" if kind in _NAMELESS else kind.capitalize()
    return _Template(kind, name, kind, ASSETS / f"{picture}.png", properties)


def _folder(title: str, wanted: Iterable[_Template], fill: str) -> dict[str, bytes]:
    """Returns the templates, with their pictures and the tileset of those."""
    tileset = Element("tileset", version="1.10", name=title, columns="0", fillmode=fill)
    tileset.set("objectalignment", "center")  # so that it lands on the cell where it is dropped
    files = {}
    for number, each in enumerate(wanted):
        width, height = picture_size(each.picture, Source())
        files[f"pictures/{each.id}.png"] = each.picture.read_bytes()
        tile = SubElement(tileset, "tile", id=str(number))
        SubElement(tile, "image", source=f"pictures/{each.id}.png", width=str(width), height=str(height))
        template, side = Element("template"), str(CELL * (4 if each.kind in REGIONS else 1))
        SubElement(template, "tileset", firstgid="1", source=f"{title}.tsx")
        placed = SubElement(template, "object", name=each.name, type=each.kind, gid=str(number + 1))
        placed.attrib.update(width=side, height=side)
        if each.properties:
            SubElement(placed, "properties").extend(
                [Element("property", name=name, value=value) for name, value in each.properties.items()]
            )
        files[f"{each.id}.tx"] = _xml(template)
    tileset.attrib.update(tilewidth=str(CELL), tileheight=str(CELL), tilecount=str(len(tileset)))
    return files | {f"{title}.tsx": _xml(tileset)}


def _xml(root: Element) -> bytes:
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"
