"""A Tiled project that knows our object classes, and a template for each monster."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content.catalogue import Content
from game.content.field_types import Source, read_colour
from game.content.map_objects import CLASSES, MapObject
from game.content.media_limits import picture_size
from game.content.packs.field_specs import FieldSpec, fields_of
from game.content.tiled.object_builder import OWN_FIELDS
from game.shell_commands import program
from game.validation.pack_template.known_ids import known_ids

CELL = 16
_COLOURS = {"area": "#ff687ad8", "monster": "#ffd4483a", "trap": "#ffd4483a", "light": "#fffcd660"}
_USUAL_COLOUR = "#ff7ea050"
_COMMANDS = {"Check": "check %projectpath", "Play": "play %projectpath"}


def project() -> dict[str, Any]:
    """Returns a Tiled project. Its File menu runs `lanternfall` from the PATH, so it works on any machine."""
    enums: dict[str, list[str]] = {}
    classes = [
        {
            "name": name,
            "type": "class",
            "useAs": ["object", "tile"],
            "color": _COLOURS.get(name, _USUAL_COLOUR),
            "drawFill": name != "area",
            "members": sorted(_members(model, enums), key=lambda member: member["name"]),
        }
        for name, model in CLASSES.items()
    ]
    choices = [
        {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in enums.items()
    ]
    return {
        "automappingRulesFile": "",
        "commands": [
            {"name": name, "command": program(), "arguments": arguments}
            | {
                "enabled": True,
                "saveBeforeExecute": True,
                "showOutput": True,
                "workingDirectory": "%projectpath",
            }
            for name, arguments in _COMMANDS.items()
        ],
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": [{"id": id, **each} for id, each in enumerate((*choices, *classes), 1)],
    }


def _members(model: type[MapObject], enums: dict[str, list[str]]) -> Iterator[dict[str, Any]]:
    """Describes a class's properties. Tiled omits defaults from maps, so each is the game's own."""
    for name, spec in fields_of(model).items():
        if name in OWN_FIELDS:
            continue
        field = model.model_fields[name]
        default = None if field.is_required() else field.default
        member = {"name": name, "type": _kind(spec), "value": "" if default is None else default}
        if spec.reader is read_colour:
            member["value"] = f"#ff{bytes(field.default).hex()}"
        if spec.choices:
            enums[name] = ["", *map(str, spec.choices)]
            member["propertyType"] = name
        yield member


def _kind(spec: FieldSpec) -> str:
    return (
        "color" if spec.reader is read_colour else {"number": "int", "truth": "bool"}.get(spec.kind, "string")
    )


def templates(content: Content) -> dict[str, bytes]:
    """Returns the files of a folder: a template for each monster, and the tileset that pictures them."""
    tileset = Element("tileset", version="1.10", name="monsters", columns="0", fillmode="preserve-aspect-fit")
    tileset.attrib.update(tilewidth=str(CELL), tileheight=str(CELL), tilecount=str(len(content.monsters)))
    files = {}
    for number, id in enumerate(known_ids(content, ("monsters",))):
        monster = content.monsters[id]
        picture: Path = content.pictures[monster.sprite]
        width, height = picture_size(picture, Source())
        files[f"pictures/{id}.png"] = picture.read_bytes()
        tile = SubElement(tileset, "tile", id=str(number))
        SubElement(tile, "image", source=f"pictures/{id}.png", width=str(width), height=str(height))
        template = Element("template")
        SubElement(template, "tileset", firstgid="1", source="monsters.tsx")
        placed = SubElement(template, "object", name=monster.name, type="monster", gid=str(number + 1))
        placed.attrib.update(width=str(CELL), height=str(CELL))
        SubElement(SubElement(placed, "properties"), "property", name="monster", value=id)
        files[f"{id}.tx"] = _xml(template)
    return files | {"monsters.tsx": _xml(tileset)}


def _xml(root: Element) -> bytes:
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"
