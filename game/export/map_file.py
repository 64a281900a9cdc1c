"""Opens a Tiled map for editing, and writes it again in the format that it came in."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import indent, tostring

from game.content.paths import read_bytes
from game.content.text_normalisation import decode
from game.content.tiled.json_files import is_json, read_either
from game.content.tiled.xml_elements import Element

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_BREAK_BETWEEN_NUMBERS = re.compile(r"(?<=\d,)\n +(?=\d)")
_TILE_KEYS = ("data", "chunks", "encoding", "compression", "startx", "starty")

Json = dict[str, Any]


class MapFile:
    """A map as XML elements. Tile layers and links to tilesets may be added, and CSV data put in any layer.

    The elements of a JSON map hold only what the game reads, so the edits are copied into its own JSON.
    """

    def __init__(self, path: Path) -> None:
        self.root, text = read_either(path, "map"), decode(read_bytes(path), path)
        self._json: Json | None = json.loads(text) if is_json(text, path) else None
        self._originals = dict(_paired(self.root, self._json)) if self._json else {}
        self._unedited = set(self.root.children(".//data"))

    def text(self) -> str:
        if self._json is None:
            indent(self.root, " ")
            return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(self.root, "unicode")}\n'
        edited = self._json | {
            "infinite": self.root.get("infinite") == "1",
            "nextlayerid": self.root.whole("nextlayerid"),
            "tilesets": list(map(self._tileset, self.root.children("tileset"))),
            "layers": list(map(self._layer, _layers_in(self.root))),
        }
        return _BREAK_BETWEEN_NUMBERS.sub("", json.dumps(edited, indent=1)) + "\n"

    def _tileset(self, link: Element) -> Json:
        return self._originals.get(link) or {"firstgid": link.whole("firstgid"), "source": link.get("source")}

    def _layer(self, layer: Element) -> Json:
        fields, data = self._originals.get(layer) or _new_layer(layer), layer.child("data")
        if layer.tag == "group":
            return fields | {"layers": list(map(self._layer, _layers_in(layer)))}
        if data is None or data in self._unedited:
            return fields
        return {key: value for key, value in fields.items() if key not in _TILE_KEYS} | _tiles(data)


def _layers_in(parent: Element) -> list[Element]:
    return [each for each in parent.children() if each.tag in LAYER_TAGS]


def _paired(parent: Element, fields: Json) -> Iterator[tuple[Element, Json]]:
    """Yields each tileset and layer with the JSON that it was read from."""
    yield from zip(parent.children("tileset"), fields.get("tilesets") or (), strict=False)
    for layer, original in zip(_layers_in(parent), fields.get("layers") or (), strict=True):
        yield layer, original
        yield from _paired(layer, original)


def _new_layer(layer: Element) -> Json:
    numbers = {name: layer.whole(name) for name in ("id", "x", "y", "width", "height")}
    offset = {"offsetx": 0, "offsety": layer.number("offsety")} if layer.get("offsety") else {}
    return {"type": "tilelayer", "name": layer.get("name"), "opacity": 1, "visible": True} | numbers | offset


def _tiles(data: Element) -> Json:
    """Returns the fields that hold a layer's tiles. One on an infinite map has them in one chunk."""
    chunk = data.child("chunk")
    if chunk is None:
        return {"data": json.loads(f"[{data.text}]")}
    x, y, width, height = (int(chunk.number(name)) for name in ("x", "y", "width", "height"))
    size = {"width": width, "height": height}
    return {"startx": x, "starty": y, **size, "chunks": [{"x": x, "y": y, **size, **_tiles(chunk)}]}
