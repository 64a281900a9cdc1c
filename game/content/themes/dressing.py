"""Dresses a floor: its plain tiles become a theme's, and it gains walls, ornaments and torches."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from game.content.floors import Floor, Ground, StackedTile
from game.content.light_sprites import bare_flames
from game.content.map_objects import Area, Crossing, LightObject, MapObject, Marker
from game.content.themes.cell_arrays import Mask
from game.content.themes.ground_tiles import GroundTiles, ThemeMap
from game.content.themes.ornaments import Ornaments
from game.content.themes.theme_loading import Theme
from game.content.themes.tile_palette import Layer, TilePalette
from game.content.themes.wall_shapes import WallPart
from game.rules.grid import Pos

PLAIN_GROUNDS = (Ground.FLOOR, Ground.WATER, Ground.PIT, Ground.WALL)


@dataclass(frozen=True, eq=False)
class ThemedFloor(Floor):
    """A floor that knows each cell's theme, in which to draw the ground that play changes."""

    themes: ThemeMap = field(kw_only=True)


@dataclass(frozen=True, eq=False)
class DressedFloor:
    """A dressed floor. `below` and `above` are the theme's own layers, by name, round the author's."""

    floor: Floor
    below: dict[str, Layer]
    above: dict[str, Layer]
    themes: Sequence[Theme]

    @property
    def layers(self) -> dict[str, Layer]:
        return self.below | self.above


def dress(
    floor: Floor, usual: Theme, of_areas: Mapping[str, Theme], reshaped: Collection[str] = ()
) -> DressedFloor:
    """Dresses a floor, which needs room round it for walls. Effects change the `reshaped` markers' ground."""
    shape, palette = floor.ground.shape, TilePalette(floor.tiles)
    stands_for = np.array([tile.stands_for if tile else Ground.NOTHING for tile in floor.tiles], np.uint8)
    switched = _mask(shape, [Pos(0, *cell) for cell in floor.stacks])
    plain, painted, covers = _plain_ground(floor, stands_for)
    empty = (floor.ground == Ground.NOTHING) & ~switched
    solid = empty | (floor.ground == Ground.WALL)
    dug = [each for each in floor.objects if isinstance(each, Marker) and each.name in reshaped]
    opened = solid & (switched | _mask(shape, [cell for each in dug for cell in each.cells]))
    themes = _theme_map(floor, usual, of_areas, solid)
    ours = (empty | (plain == Ground.WALL)) & ~switched
    tiles = GroundTiles(themes, solid, opened, ours & ~opened, palette)
    walls = ours & (tiles.walled | ~empty)

    plain[walls], plain[switched] = Ground.WALL, Ground.NOTHING
    stacked = _stacked_ground(floor, stands_for)
    themed = {
        kind: tiles.layer(kind, wanted := (plain == kind) | stacked[kind], wanted | (floor.ground == kind))
        for kind in PLAIN_GROUNDS
    }
    ground_layer = np.select([plain == kind for kind in themed], list(themed.values())).astype(np.int32)
    busy = _mask(shape, [cell for each in floor.objects if _takes_room(each) for cell in each.cells])
    bare_floor = (plain == Ground.FLOOR) & ~painted
    ornaments = Ornaments(themes, tiles, bare_floor, walls & ~painted & ~opened, busy, palette)
    below = {
        "Underlay": tiles.layer(Ground.FLOOR, walls & tiles.see_through, solid),
        "Ground": np.where(covers, 0, ground_layer),
    }
    above = {
        "Overlay": np.where(covers, ground_layer, 0),
        "Stains": ornaments.stains,
        "Ornaments": ornaments.details,
        "Clutter": ornaments.clutter,
    }
    below, above = ({name: layer for name, layer in each.items() if layer.any()} for each in (below, above))

    def restyled(layer: Layer) -> Layer:
        kinds = stands_for[layer]
        kept = np.where(kinds == Ground.NOTHING, layer, 0)
        for kind in PLAIN_GROUNDS if floor.stacks else ():
            np.copyto(kept, themed[kind], where=switched & (kinds == kind))
        return kept

    def restacked(each: StackedTile, x: int, y: int) -> StackedTile:
        kind = Ground(stands_for[each.tile])
        return replace(
            each, depth=each.depth + len(below), tile=int(themed[kind][y, x]) if kind else each.tile
        )

    ground = np.where(walls, Ground.WALL, floor.ground).astype(np.uint8)
    layers = (*below.values(), *map(restyled, floor.layers), *above.values())
    for grid in (ground, *layers):
        grid.flags.writeable = False
    stacks = {cell: tuple(restacked(each, *cell) for each in stack) for cell, stack in floor.stacks.items()}
    dressed = ThemedFloor(ground, layers, palette.tiles, floor.objects, floor.switches, stacks, themes=themes)
    return DressedFloor(_with_torches(dressed, themes, tiles), below, above, themes.themes)


def _mask(shape: tuple[int, ...], cells: Sequence[Pos]) -> Mask:
    mask = np.zeros(shape, bool)
    if cells:
        _, xs, ys = zip(*cells, strict=True)
        mask[ys, xs] = True
    return mask


def _plain_ground(floor: Floor, stands_for: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], Mask, Mask]:
    """Returns each cell's plain ground, where the author has painted, and where plain tiles cover that."""
    plain = np.zeros(floor.ground.shape, np.uint8)
    painted, covers = np.zeros(plain.shape, bool), np.zeros(plain.shape, bool)
    for layer in floor.layers:
        kinds = stands_for[layer]
        covers |= painted & (kinds > Ground.FLOOR)
        painted |= (layer > 0) & (kinds == Ground.NOTHING)
        np.maximum(plain, kinds, out=plain)
    # The author's own wall is partly clear, and must not show floor through it.
    plain[(floor.ground == Ground.WALL) & (plain != Ground.WALL)] = Ground.NOTHING
    return plain, painted, covers


def _stacked_ground(floor: Floor, stands_for: NDArray[np.uint8]) -> dict[Ground, Mask]:
    """Returns the cells under switched layers that have each kind of plain tile, shown or not."""
    found = {kind: np.zeros(floor.ground.shape, bool) for kind in PLAIN_GROUNDS}
    for (x, y), stack in floor.stacks.items():
        for kind in filter(None, (Ground(stands_for[each.tile]) for each in stack)):
            found[kind][y, x] = True
    return found


def _theme_map(floor: Floor, usual: Theme, of_areas: Mapping[str, Theme], solid: Mask) -> ThemeMap:
    themes, chosen = {usual: 0}, np.zeros(solid.shape, np.uint8)
    areas = [each for each in floor.objects if isinstance(each, Area)]
    named = {each.name: of_areas[each.theme] for each in areas if each.theme and each.theme in of_areas}
    for area in sorted((each for each in areas if each.name in named), key=lambda each: -len(each.cells)):
        _, xs, ys = zip(*area.cells, strict=True)
        chosen[ys, xs] = themes.setdefault(of_areas.get(area.theme or "", named[area.name]), len(themes))
    return ThemeMap(tuple(themes), chosen, solid)


def _takes_room(thing: MapObject) -> bool:
    return not isinstance(thing, Area | Marker | Crossing)


def _with_torches(floor: Floor, themes: ThemeMap, tiles: GroundTiles) -> Floor:
    """Gives each bare flame its theme's picture. One at the foot of a wall is hung on it."""
    bare, faces = set(map(id, bare_flames(floor))), (WallPart.LOWER_FACE, WallPart.LOW_FACE)

    def lit(thing: MapObject) -> MapObject:
        if id(thing) not in bare or not isinstance(thing, LightObject) or thing.solid:
            return thing
        _, x, y = cell = thing.pos
        entry = themes.at(x, y).entry
        if floor.ground[y, x] == Ground.WALL:
            return thing.model_copy(update={"sprite": entry.torch})
        if tiles.shapes.parts[y - 1, x] in faces and not tiles.bevelled[y - 1, x] and not thing.ability:
            return thing.model_copy(update={"sprite": entry.torch, "cells": (cell.shifted(0, -1),)})
        return thing.model_copy(update={"sprite": entry.lamp})

    return replace(floor, objects=tuple(map(lit, floor.objects)))
