"""Tiled's JSON files. Tilesets and templates become the elements that their XML would be."""

import json
from pathlib import Path
from typing import Any

from game.content import limits
from game.content.field_types import Source
from game.content.paths import read_bytes
from game.content.problems import Fault
from game.content.text_normalisation import decode
from game.content.tiled.xml_elements import Element, element, read_xml

_MEMBERS = {"properties": "property", "animation": "frame"}


def read_json(path: Path) -> tuple[dict[str, Any], str]:
    """Returns a JSON file's object, and its text."""
    text = decode(read_bytes(path, limits.YAML_BYTES), path)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise Fault(Source(str(path), error.lineno), f"this is not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise Fault(
            Source(str(path), 1), "this JSON is nested too deeply, or holds too long a number"
        ) from None
    if not isinstance(data, dict):
        raise Fault(Source(str(path), 1), "this JSON must be one object, in { }")
    return data, text


def read_either(path: Path, tag: str) -> Element:
    if path.suffix.lower() in (".tsj", ".tj", ".json"):
        return _converted(tag, read_json(path)[0], Source(str(path), 1), 0)
    return read_xml(path, tag)


def _converted(tag: str, data: Any, source: Source, depth: int) -> Element:
    if not isinstance(data, dict) or depth > limits.NESTING:
        raise Fault(source, f"a {tag} in this file is not as Tiled writes it")
    scalars = {key: value for key, value in data.items() if not isinstance(value, dict | list)}
    made = element(
        tag, source, **{k: str(v).lower() if isinstance(v, bool) else v for k, v in scalars.items()}
    )
    for key, value in data.items():
        if key in ("tileoffset", "tileset", "object"):
            made.append(_converted(key, value, source, depth + 1))
        elif key in ("point", "ellipse", "capsule", "text") and value:
            made.append(element(key, source))
        elif key == "image":
            size = {side: data.get(f"image{side}", "") for side in ("width", "height")}
            made.append(
                element("image", source, source=value, trans=data.get("transparentcolor", ""), **size)
            )
        elif key in ("tiles", "polygon", "polyline", *_MEMBERS):
            if not isinstance(value, list):
                raise Fault(source, f"'{key}' is in an old form. Save this file again in Tiled")
            members = [_converted(_MEMBERS.get(key, "tile"), each, source, depth + 1) for each in value]
            made.extend(members if key == "tiles" else [_holder(key, members, source)])
    return made


def _holder(tag: str, members: list[Element], source: Source) -> Element:
    if tag not in _MEMBERS:
        return element(tag, source, points=" ".join(f"{each.get('x')},{each.get('y')}" for each in members))
    holder = element(tag, source)
    holder.extend(members)
    return holder
