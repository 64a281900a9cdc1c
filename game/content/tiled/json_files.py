"""Tiled's JSON files. Maps, tilesets and templates become the elements that their XML would be."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.content import limits
from game.content.field_types import Source
from game.content.paths import read_bytes
from game.content.problems import Fault, spelling_hint
from game.content.text_normalisation import decode
from game.content.tiled.xml_elements import Element, element, parse_xml

_JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}]')
_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_CHILDREN = {"tilesets": "tileset", "layers": "layer", "objects": "object", "tiles": "tile"}
_HELD = {"properties": "property", "animation": "frame"}  # in XML, an element of that name holds them


class JsonObject(dict[str, Any]):
    """A JSON object, which knows the line of its opening brace."""

    source = Source()


def read_json(path: Path) -> tuple[JsonObject, str]:
    """Returns a JSON file's object, and its text."""
    text = decode(read_bytes(path, limits.YAML_BYTES), path)
    return _parse(text, str(path)), text


def is_json(text: str, path: Path) -> bool:
    """Whether a file of Tiled's is JSON and not XML. Its first character counts for more than its name."""
    opening = text.lstrip()[:1]
    return opening == "{" or (opening != "<" and path.suffix.lower() in _JSON_SUFFIXES)


def read_either(path: Path, tag: str) -> Element:
    """Returns the root of a map, tileset or template, whether it is saved as XML or as JSON."""
    text = decode(read_bytes(path), path)
    if not is_json(text, path):
        return parse_xml(text, str(path), tag)
    if len(text) > limits.JSON_BYTES:
        most = f"the limit of {limits.JSON_BYTES // limits.MEGABYTE} MB"
        raise Fault(Source(str(path)), f"this JSON is over {most}. In Tiled, compress its tile layers")
    data = _parse(text, str(path))
    if data.get("type", tag) != tag:
        raise Fault(data.source, f"this file holds a {str(data['type'])[:40]}, where a {tag} is needed")
    if tag == "map" and "layers" not in data:
        raise Fault(data.source, "this JSON has no 'layers', so it is not a map that Tiled saved")
    return _converted(tag, data, 0)


def _parse(text: str, file: str) -> JsonObject:
    objects: list[JsonObject] = []

    def keep(pairs: list[tuple[str, Any]]) -> JsonObject:
        objects.append(JsonObject(pairs))
        return objects[-1]

    try:
        data = json.loads(text, object_pairs_hook=keep, parse_float=_number)
    except json.JSONDecodeError as error:
        raise Fault(Source(file, error.lineno), f"this is not JSON: {_reason(error)}") from None
    except (RecursionError, ValueError):
        raise Fault(Source(file, 1), "this JSON is nested too deeply, or holds too long a number") from None
    if not isinstance(data, JsonObject):
        raise Fault(Source(file, 1), "this JSON must be one object, in { }")
    for each, line in zip(objects, _opening_lines(text), strict=True):
        each.source = Source(file, line)
    return data


def _number(text: str) -> float:
    """Reads 7.0 as 7, since some generators write every number with a point."""
    return int(value) if (value := float(text)).is_integer() else value


def _reason(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return "the file is cut short"
    if rest.startswith(("/", "#", "`")):
        return "it can hold no comments or code fences. Remove this one"
    if before.endswith(",") and rest[0] in "]}":
        return f"there can be no comma before this {rest[0]}"
    return f"{error.msg.removesuffix(' at')}, at column {error.colno}"


def _opening_lines(text: str) -> Iterator[int]:
    """Yields the line on which each object opens, in the order that they close, as `json` builds them."""
    opened, line, counted = [], 1, 0
    for token in _STRING_OR_BRACE.finditer(text):
        if token[0] == "{":
            line, counted = line + text.count("\n", counted, token.start()), token.start()
            opened.append(line)
        elif token[0] == "}":
            yield opened.pop()


def _converted(tag: str, data: JsonObject, depth: int) -> Element:
    source = data.source
    if depth > limits.NESTING:
        raise Fault(source, f"this is nested deeper than the limit of {limits.NESTING} levels")
    made = element(_layer_tag(data) if tag == "layer" else tag, source, **_attributes(data))
    for key, value in data.items():
        if not value:
            continue
        if key in ("tileoffset", "tileset", "object"):
            made.append(_converted(key, _members(key, [value], source)[0], depth + 1))
        elif key in ("point", "ellipse", "capsule", "text"):
            made.append(element(key, source))
        elif key == "image":
            made.append(
                element(key, source, source=made.get(key, ""), trans=made.get("transparentcolor", ""))
            )
        elif key in ("polygon", "polyline"):
            points = (f"{each.get('x')},{each.get('y')}" for each in _members(key, value, source))
            made.append(element(key, source, points=" ".join(points)))
        elif key in _CHILDREN:
            made.extend(
                [_converted(_CHILDREN[key], each, depth + 1) for each in _members(key, value, source)]
            )
        elif key in _HELD:
            made.append(holder := element(key, source))
            holder.extend([_converted(_HELD[key], each, depth + 1) for each in _members(key, value, source)])
        elif key == "value" and data.get("type") == "list":
            made.extend([_converted("item", each, depth + 1) for each in _members(key, value, source)])
    if made.tag == "layer":
        made.append(_tile_data(data))
    return made


def _attributes(data: JsonObject) -> dict[str, str]:
    """Returns the plain values as XML spells them: a flag is 1 or 0, but a property is true or false."""
    found = {}
    for key, value in data.items():
        if isinstance(value, bool):
            found[key] = str(value).lower() if key == "value" else str(int(value))
        elif key != "data" and isinstance(value, str | int | float):
            found[key] = str(value).encode(errors="replace").decode()  # JSON can hold half a character
    return found


def _members(key: str, value: object, source: Source) -> list[JsonObject]:
    if isinstance(value, dict):
        raise Fault(source, f"'{key}' is in an old form. Save this file again in Tiled")
    if not isinstance(value, list) or not all(isinstance(each, JsonObject) for each in value):
        raise Fault(source, f"'{key}' is not as Tiled writes it. Each of its entries needs {{ }}")
    return value


def _layer_tag(layer: JsonObject) -> str:
    kind = str(layer.get("type", ""))
    if kind not in _LAYERS:
        raise Fault(layer.source, f"a layer's type cannot be '{kind[:40]}'{spelling_hint(kind, _LAYERS)}")
    return _LAYERS[kind]


def _tile_data(layer: JsonObject) -> Element:
    coding = {"encoding": layer.get("encoding") or "csv", "compression": layer.get("compression") or ""}
    data = element("data", layer.source, **coding)
    data.text = _gids(layer)
    for chunk in _members("chunks", layer.get("chunks") or [], layer.source):
        data.append(part := element("chunk", chunk.source, **_attributes(chunk)))
        part.text = _gids(chunk)
    return data


def _gids(holder: JsonObject) -> str:
    data = holder.get("data") or ""
    return ",".join(map(str, data)) if isinstance(data, list) else str(data)
