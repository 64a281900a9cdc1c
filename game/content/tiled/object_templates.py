"""Rewrites an object with all that it inherits from its template and tile, anchored at its top left."""

import math

from game.content.paths import AllowedPaths
from game.content.problems import Fault
from game.content.text_normalisation import as_name
from game.content.tiled.layer_tree import InheritedAttributes, layers_of
from game.content.tiled.tilesets import (
    GID,
    Tileset,
    TilesetCache,
    Tilesets,
    locate_image,
    properties_of,
    value_of,
)
from game.content.tiled.xml_elements import Element, element, number, with_properties

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline")


class _NoValue(Exception):
    """Says why a property gives no value. That matters only if the object's class has such a field."""


class ObjectRewriter:
    def __init__(
        self, root: Element, tilesets: Tilesets, library: TilesetCache, allowed: AllowedPaths
    ) -> None:
        self._tilesets, self._library, self._allowed = tilesets, library, allowed
        layers = (layer for layer, _ in layers_of(root, InheritedAttributes()))
        self._objects = {each.get("id"): each for layer in layers for each in layer.children("object")}

    def plain(self, written: Element, setting: InheritedAttributes) -> Element:
        template = self._library.template(written, self._allowed) if written.get("template") else None
        base = element("object", written.source) if template is None else template.child("object")
        if base is None:
            raise Fault(written.source, f"the template '{written.get('template')}' holds no object")
        merged = element("object", written.source, **(base.attrib | written.attrib))
        outlines = (each for owner in (written, base) for each in owner.children() if each.tag in _SHAPES)
        outline = next(outlines, None)
        made = element(
            "object",
            written.source,
            id=written.whole("id"),
            name=self._name(written),
            opacity=min(max(merged.number("opacity", 1), 0), 1),
            shape="rectangle" if outline is None else outline.tag,
            visible=int(merged.shown and setting.shown),
            showable=int(merged.shown and setting.showable),
            x=written.number("x") + setting.x,
            y=written.number("y") + setting.y,
            **{name: merged.number(name) for name in ("width", "height", "rotation")},
        )
        owners = [base, written]
        if gid := merged.whole("gid"):
            tileset, id = self._tile(gid, written, template)
            made.set("gid", str(self._tilesets.use(tileset, id, gid)))
            self._anchor(made, tileset, id)
            owners[:0] = [tileset.tiles[id]] if id in tileset.tiles else []
        elif outline is not None and outline.tag in ("polygon", "polyline"):
            made.append(_points(outline))
        kinds = (owner.get("class") or owner.get("type") for owner in reversed(owners))
        made.set("type", next(filter(None, kinds), ""))
        held = {name: each for owner in owners for name, each in properties_of(owner).items()}
        values = {}
        for name, each in held.items():
            try:
                values[name] = self._value(name, each)
            except _NoValue as why:
                made.append(element("unread", each.source, name=name, why=why))
        return with_properties(made, values)

    def _name(self, written: Element) -> str:
        name = written.get("name")
        if name is None and written.get("template"):
            base = self._library.template(written, self._allowed).child("object")
            name = None if base is None else base.get("name")
        return as_name(name or "")

    def _linked_name(self, id: str) -> str:
        if id in ("", "0"):
            return ""
        if id not in self._objects:
            raise _NoValue(f"links to object {id}, which is not in this map. Link it again")
        if not (name := self._name(self._objects[id]).strip()):
            raise _NoValue(f"links to object {id}, which has no name. Give that object a name in Tiled")
        return name

    def _value(self, name: str, held: Element) -> str:
        value = value_of(held)
        if held.get("type") == "class":
            raise _NoValue("is of a custom class, which the game cannot read. Give it a plain type")
        if held.get("type") == "list":
            return ", ".join(filter(None, (self._value(name, item) for item in held.children("item"))))
        if held.get("type") == "object":
            return self._linked_name(value)
        if name == "sprite" and value.lower().endswith(".png"):
            return str(self._allowed.follow(value, held.source, "picture"))
        return as_name(value)

    def _tile(self, gid: int, written: Element, template: Element | None) -> tuple[Tileset, int]:
        """Resolves an object's tile. A template numbers tiles by a tileset link of its own."""
        if template is None or written.get("gid"):
            return self._tilesets.find(gid, written.source)
        own = Tilesets(template.children("tileset"), self._library, self._allowed)
        return own.find(gid & GID, template.source)

    def _anchor(self, made: Element, tileset: Tileset, id: int) -> None:
        """Moves a tile object's x and y from its tileset's alignment point to its top left corner."""
        natural = self._size(tileset, id)
        width, height = made.number("width") or natural[0], made.number("height") or natural[1]
        alignment = tileset.root.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        dx = -width * (0 if "left" in alignment else 1 if "right" in alignment else 0.5)
        dy = -height * (0 if "top" in alignment else 1 if "bottom" in alignment else 0.5)
        if (offset := tileset.root.child("tileoffset")) is not None:
            dx += offset.number("x") * width / max(natural[0], 1)
            dy += offset.number("y") * height / max(natural[1], 1)
        turn = math.radians(made.number("rotation"))
        x = made.number("x") + dx * math.cos(turn) - dy * math.sin(turn)
        y = made.number("y") + dx * math.sin(turn) + dy * math.cos(turn)
        made.attrib.update(x=f"{x:f}", y=f"{y:f}", width=str(width), height=str(height), shape="tile")

    def _size(self, tileset: Tileset, id: int) -> tuple[int, int]:
        image = tileset.tiles[id].child("image") if tileset.image is None else None
        if image is None:
            return tileset.root.whole("tilewidth"), tileset.root.whole("tileheight")
        _, width, height = locate_image(image, self._allowed)
        return tileset.tiles[id].whole("width") or width, tileset.tiles[id].whole("height") or height


def _points(outline: Element) -> Element:
    pairs = [pair.partition(",")[::2] for pair in outline.get("points", "").split() or ["0,0"]]
    points = (",".join(str(number(part, "a point", outline.source)) for part in pair) for pair in pairs)
    return element(outline.tag, outline.source, points=" ".join(points))
