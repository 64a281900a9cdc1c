"""Rewrites any orthogonal map that Tiled saves as the plain kind that pytmx reads correctly.

The result is finite and has no groups, templates, external tilesets or typed properties.
Hidden tile layers that no effect shows are gone, and each other one is cropped to its tiles.
"""

import base64
import math
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.content import limits
from game.content.field_types import Source
from game.content.paths import AllowedPaths
from game.content.problems import Fault, ProblemReport
from game.content.tiled.ignored_settings import report_ignored, report_tile_slips
from game.content.tiled.json_files import read_either
from game.content.tiled.layer_data import check_sides, read_layer
from game.content.tiled.layer_tree import InheritedAttributes, layer_names, layers_of
from game.content.tiled.object_templates import ObjectRewriter
from game.content.tiled.tilesets import GID, TilesetCache, Tilesets, properties_of, value_of
from game.content.tiled.xml_elements import Element, element


@dataclass(frozen=True)
class PlainMap:
    """A normalised map. `layers` run from the bottom up, and each one's id is its place there."""

    root: Element
    layers: list[tuple[Element, InheritedAttributes]]
    infinite: bool
    layer_names: tuple[str, ...]
    properties: dict[str, str]


def normalise(
    path: Path, allowed: AllowedPaths, library: TilesetCache, report: ProblemReport, switched: Collection[str]
) -> PlainMap:
    written = read_either(path, "map")
    root = _plain_root(written)
    _check_amounts(written)
    report_ignored(written, report)
    tilesets = Tilesets(written.children("tileset"), library, allowed)
    rewriter = ObjectRewriter(written, tilesets, library, allowed)
    properties = {name: _text_of(held) for name, held in properties_of(written).items()}
    plain = PlainMap(root, [], written.get("infinite") == "1", tuple(layer_names(written)), properties)
    cells = 0
    for layer, setting in layers_of(written, InheritedAttributes(), switched):
        made: Element | None = None
        if layer.tag == "objectgroup":
            made = element("objectgroup", layer.source, draworder=layer.get("draworder", "topdown"))
            for each in layer.children("object"):
                with report.catching():
                    made.append(rewriter.plain(each, setting))
        elif setting.showable:
            made = _tile_layer(layer, setting, tilesets, root) if layer.tag == "layer" else layer
        if made is None:
            continue
        if setting.parallax:
            report.warn(layer.source, "parallax is not supported: this layer moves with the rest")
        if made.tag != "imagelayer":
            made.set("id", str(len(plain.layers)))
            root.append(made)
        plain.layers.append((made, setting))
        cells += made.whole("width") * made.whole("height")
        check_layer_cells(cells, layer.source)
    root.extend(tilesets.inlined())
    report_tile_slips(tilesets.described_tiles(), report)
    return plain


def _text_of(held: Element) -> str:
    return ", ".join(map(value_of, held.children("item"))) or value_of(held)


def check_layer_cells(cells: int, source: Source) -> None:
    if cells > limits.LAYER_CELLS:
        raise Fault(source, f"the layers are over the limit of {limits.LAYER_CELLS:,} cells in all")


def _plain_root(written: Element) -> Element:
    orientation = written.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise Fault(written.source, f"this map is {orientation}. Only orthogonal maps can be played")
    sizes = {name: written.whole(name, None, least=1) for name in ("tilewidth", "tileheight")}
    if written.get("infinite") != "1":
        sizes |= {name: written.whole(name, None, least=1) for name in ("width", "height")}
        check_sides(sizes["width"], sizes["height"], written.source)
    return element("map", written.source, **sizes)


def _check_amounts(written: Element) -> None:
    groups = (layer for layer, _ in layers_of(written, InheritedAttributes()) if layer.tag == "objectgroup")
    objects = sum(len(group.children("object")) for group in groups)
    if objects > limits.FLOOR_OBJECTS:
        raise Fault(
            written.source, f"{objects:,} objects is over the limit of {limits.FLOOR_OBJECTS:,} for a floor"
        )


def _tile_layer(
    layer: Element, setting: InheritedAttributes, tilesets: Tilesets, root: Element
) -> Element | None:
    """Rewrites a tile layer. An offset moves it by whole cells, and the rest only shifts its pictures."""
    if not (read := read_layer(layer)):
        return None
    left, top, gids = read
    written, places = np.unique(gids, return_inverse=True)
    renumbered = [
        tilesets.use(*tilesets.find(gid, layer.source), gid) if gid & GID else 0 for gid in written.tolist()
    ]
    across, down = setting.x / root.number("tilewidth"), setting.y / root.number("tileheight")
    made = element("layer", layer.source, width=gids.shape[1], height=gids.shape[0])
    made.attrib.update(left=str(left + _nearest(across)), top=str(top + _nearest(down)))
    made.attrib.update(across=str(across - _nearest(across)), down=str(down - _nearest(down)))
    made.append(data := element("data", layer.source, encoding="base64"))
    data.text = base64.b64encode(np.array(renumbered, "<u4")[places].tobytes()).decode()
    return made


def _nearest(cells: float) -> int:
    """Rounds an offset to whole cells. A layer moved by just half a cell stays on its own cells."""
    return int(math.copysign(math.ceil(abs(cells) - 0.5), cells))
