"""Flattens group layers, handing down what a group's children inherit."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.content.field_types import Source, read_colour
from game.content.problems import Fault
from game.content.text_normalisation import as_name
from game.content.tiled.xml_elements import Element

WHITE = (255, 255, 255)


class Switch(NamedTuple):
    """A layer or group that effects show and hide."""

    name: str
    shown: bool  # at first
    source: Source


@dataclass(frozen=True)
class InheritedAttributes:
    """How a layer is shown, with all its groups counted. Offsets are in pixels."""

    shown: bool = True
    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: tuple[int, int, int] = WHITE
    parallax: bool = False
    showable: bool = True  # it is shown, or effects could show it
    switches: tuple[Switch, ...] = ()
    name: str = ""

    def within(self, layer: Element, switched: Collection[str]) -> "InheritedAttributes":
        name = name_of(layer)
        own = (Switch(name, layer.shown, layer.source),) if name in switched else ()
        code = layer.get("tintcolor") or "#ffffff"
        red, green, blue = (a * b // 255 for a, b in zip(self.tint, colour(code, layer), strict=True))
        alpha = int(code[1:3], 16) / 255 if len(code.strip()) == len(code) == len("#aarrggbb") else 1
        return InheritedAttributes(
            self.shown and layer.shown,
            self.x + layer.number("offsetx"),
            self.y + layer.number("offsety"),
            self.opacity * min(max(layer.number("opacity", 1), 0), 1) * alpha,
            (red, green, blue),
            self.parallax or (layer.number("parallaxx", 1), layer.number("parallaxy", 1)) != (1, 1),
            self.showable and (layer.shown or bool(own)),
            self.switches + own,
            name,
        )


def name_of(layer: Element) -> str:
    return as_name(layer.get("name", "").strip())


def colour(code: str, owner: Element) -> tuple[int, int, int]:
    try:
        return read_colour(code)
    except ValueError as error:
        raise Fault(owner.source, str(error)) from None


def layers_of(
    group: Element, outer: InheritedAttributes, switched: Collection[str] = ()
) -> Iterator[tuple[Element, InheritedAttributes]]:
    """Lists the layers from the bottom up, each with what it inherits from its groups."""
    for layer in group.children():
        if layer.tag == "group":
            yield from layers_of(layer, outer.within(layer, switched), switched)
        elif layer.tag in ("layer", "objectgroup", "imagelayer"):
            yield layer, outer.within(layer, switched)


def layer_names(group: Element) -> Iterator[str]:
    """Yields the name of every layer and group, shown or not."""
    for layer in group.children():
        if layer.tag in ("group", "layer", "objectgroup", "imagelayer"):
            yield name_of(layer)
            yield from layer_names(layer) if layer.tag == "group" else ()
