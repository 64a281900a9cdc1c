"""A Tiled project that knows our object classes."""

from collections.abc import Iterator
from typing import Any

from game.content.field_types import read_colour
from game.content.map_objects import CLASSES, MapObject
from game.content.packs.field_specs import FieldSpec, fields_of
from game.content.tiled.object_builder import OWN_FIELDS
from game.shell_commands import program

_COLOURS = {"area": "#ff687ad8", "monster": "#ffd4483a", "trap": "#ffd4483a", "light": "#fffcd660"}
_USUAL_COLOUR = "#ff7ea050"
_COMMANDS = {"Check": "check %projectpath", "Play": "play %projectpath"}


def project() -> dict[str, Any]:
    """Returns a Tiled project. Its File menu runs `lanternfall` from the PATH, or else this download."""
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
