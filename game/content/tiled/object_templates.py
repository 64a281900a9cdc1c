"""Rewrites an object with all that it inherits from its template and tile, anchored at its top left."""

import math

from game.content.paths import AllowedPaths
from game.content.problems import Fault
from game.content.tiled.layer_tree import InheritedAttributes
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


class ObjectRewriter:
    def __init__(
        self, root: Element, tilesets: Tilesets, library: TilesetCache, allowed: AllowedPaths
    ) -> None:
        self._tilesets, self._library, self._allowed = tilesets, library, allowed
        self._names = {
            each.get("id"): each.get("name", "") for each in root.children(".//objectgroup/object")
        }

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
            name=merged.get("name", ""),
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
        return with_properties(made, {name: self._value(name, each) for name, each in held.items()})

    def _value(self, name: str, held: Element) -> str:
        value = value_of(held)
        if held.get("type") == "object":
            return self._names.get(value, "")
        if name == "sprite" and value.lower().endswith(".png"):
            return str(self._allowed.follow(value, held.source, "picture"))
        return value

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
