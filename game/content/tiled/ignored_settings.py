"""Warns of what Tiled shows or stores that the game does without."""

from collections.abc import Iterable

from game.content.problems import ProblemReport, misspelt
from game.content.text_normalisation import as_id
from game.content.tiled.layer_tree import name_of
from game.content.tiled.tilesets import MARKS, properties_of
from game.content.tiled.xml_elements import Element

_TILE_PROPERTIES = (*MARKS, "flammable")


def report_ignored(written: Element, report: ProblemReport) -> None:
    if (order := written.get("renderorder") or "right-down") != "right-down":
        drawn = "tiles that overlap are drawn right-down. Set the map's Tile Render Order to that"
        report.warn(written.source, f"the renderorder '{order}' is not supported: {drawn}")
    _report_layers(written, report)


def _report_layers(group: Element, report: ProblemReport) -> None:
    for layer in group.children():
        if layer.tag not in ("group", "layer", "objectgroup", "imagelayer"):
            continue
        if layer.shown and (mode := layer.get("mode") or "normal") != "normal":
            drawn = f"the layer '{name_of(layer)}' is drawn as normal. Use its opacity or tint instead"
            report.warn(layer.source, f"the blend mode '{mode}' is not supported: {drawn}")
        properties = properties_of(layer)
        for name in sorted(properties.keys() & _TILE_PROPERTIES):
            idle = f"the property '{name}' does nothing on the layer '{name_of(layer)}'"
            report.warn(properties[name].source, f"{idle}. Give it to the tiles, in their tileset")
        if layer.tag == "group":
            _report_layers(layer, report)


def report_tile_slips(tiles: Iterable[Element], report: ProblemReport) -> None:
    for tile in tiles:
        properties, subject = properties_of(tile), f"tile {tile.get('id')}"
        for name, held in properties.items():
            if (meant := misspelt(name, _TILE_PROPERTIES)) and meant not in properties:
                report.warn(held.source, f"{subject}: unknown property '{name}'. Did you mean '{meant}'?")
        kind = as_id(tile.get("class") or tile.get("type") or "")
        if kind in MARKS and properties.keys().isdisjoint(MARKS):
            idle = f"{subject}: the class '{kind}' does nothing, so it is floor"
            report.warn(tile.source, f"{idle}. Give it the property '{kind}', set to true")
