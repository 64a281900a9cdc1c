"""The map of what is known, small in the corner or large on its own screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

import pygame as pg

from game.content.definitions.surfaces import Surface
from game.content.floors import Ground
from game.content.grid_geometry import SOLID
from game.engine.spatial.known_map import KnownObject
from game.engine.view import View
from game.rules.grid import Pos
from game.storage.remembered_maps import RememberedMap
from game.ui.widgets import theme
from game.ui.widgets.blitting import solid
from game.ui.widgets.canvas import Box, Canvas

REMEMBERED, SEEN = ((96, 114, 150), (40, 50, 74)), ((226, 190, 128), (92, 68, 44))
GROUNDS = {Ground.WATER: (44, 96, 176), Ground.PIT: (4, 3, 8), Ground.OBSTACLE: (66, 66, 84)}
FADED = ((104, 90, 74), (48, 40, 36))  # as an earlier attempt found it
FADED_GROUNDS = {Ground.WATER: (22, 48, 88), Ground.PIT: (4, 3, 8), Ground.OBSTACLE: (24, 24, 34)}
FADING = 110  # of 255
DOOR = (230, 128, 48)
LEGEND = (
    ("hero", "Hero"),
    ("foe", "Foe"),
    ("door", "Door"),
    ("locked", "Locked"),
    ("thing", "Untried"),
    ("danger", "Danger"),
    ("exit", "Way out"),
)


@dataclass(frozen=True)
class MapExtent:
    """Which part of the map a box shows."""

    box: Box
    middle: Pos
    cell: int  # pixels
    unit: float

    def point_of(self, pos: Pos) -> tuple[float, float]:
        side = self.cell / self.unit
        across, down = pos.x - self.middle.x, pos.y - self.middle.y
        return self.box.centerx + across * side, self.box.centery + down * side

    def cell_at(self, x: float, y: float) -> Pos:
        side = self.cell / self.unit
        return self.middle.shifted(round((x - self.box.centerx) / side), round((y - self.box.centery) / side))


def draw_symbol(surface: pg.Surface, kind: str, cell: pg.Rect) -> None:
    """Draws a map symbol. Each kind has a shape of its own as well as a colour."""
    big, line = cell.inflate(2, 2), max(1, cell.w // 4)
    if kind in ("hero", "leader", "other"):
        colour = {"hero": theme.TEXT, "leader": theme.GOLD, "other": theme.GOOD}[kind]
        radius = cell.w * (0.6 if kind == "leader" else 0.45)
        pg.draw.aacircle(surface, colour, cell.center, radius, line if kind == "other" else 0)
    elif kind == "foe":
        pg.draw.polygon(surface, theme.BLOOD, [big.topleft, big.topright, big.midbottom])
    elif kind in ("door", "locked"):
        surface.fill(DOOR, cell)
        if kind == "locked":
            surface.fill(theme.NIGHT, cell.inflate(-2 * line, -2 * line))
    elif kind == "thing":
        pg.draw.polygon(surface, (120, 244, 220), [cell.midtop, cell.midright, cell.midbottom, cell.midleft])
    elif kind == "danger":
        pg.draw.line(surface, theme.BAD, cell.topleft, cell.bottomright, line)
        pg.draw.line(surface, theme.BAD, cell.topright, cell.bottomleft, line)
    elif kind == "old":
        surface.fill(FADED[0], big)
        surface.fill(FADED[1], cell)
    elif kind == "exit":
        pg.draw.polygon(surface, theme.GOOD, [big.bottomleft, big.bottomright, big.midtop])


def swatch(kind: str, side: int) -> pg.Surface:
    """Returns a symbol by itself, with a margin of two pixels."""
    surface = pg.Surface((side + 4, side + 4), pg.SRCALPHA)
    draw_symbol(surface, kind, pg.Rect(2, 2, side, side))
    return surface


def _faded_symbol(kind: str, side: int) -> pg.Surface:
    symbol = swatch(kind, side)
    symbol.set_alpha(FADING)
    return symbol


def _symbol_of(thing: KnownObject) -> str:
    if thing.kind == "door":
        return "locked" if thing.locked else "door"
    if thing.kind in ("exit", "stairs"):
        return "exit"
    return "thing" if (thing.kind == "item" or thing.usable) and not thing.used else ""


class Automap:
    def __init__(self) -> None:
        self._drawn: tuple[object, View, pg.Surface] | None = None
        self._floor_plan: tuple[object, pg.Surface] | None = None

    def draw(
        self,
        canvas: Canvas,
        extent: MapExtent,
        view: View,
        surfaces: Mapping[str, Surface],
        notes: Mapping[Pos, str],
        old: RememberedMap | None = None,
    ) -> None:
        rect = canvas.pixels(extent.box)
        asked = (rect.size, extent.middle, extent.cell, view.chart.revision, old)
        if not self._drawn or self._drawn[0] != asked or self._drawn[1] is not view:
            if not self._floor_plan or self._floor_plan[0] != (asked, view.visible):
                plan = _floor_plan_of(rect.size, extent, view, old or RememberedMap())
                self._floor_plan = (asked, view.visible), plan
            picture = solid(self._floor_plan[1])
            _draw_surfaces(picture, extent, view, surfaces)
            self._drawn = asked, view, _with_symbols(picture, extent, view)
        canvas.put(self._drawn[2], rect)
        for pos in {**(old.notes if old else {}), **notes}:
            x, y = extent.point_of(pos)
            if pos.floor == extent.middle.floor and extent.box.inflate(-14, -14).collidepoint(x, y):
                canvas.picture("icons/note", Box(x - 8, y - 8, 16, 16), 1, grey=pos not in notes)


def _floor_plan_of(size: tuple[int, int], extent: MapExtent, view: View, old: RememberedMap) -> pg.Surface:
    surface, side, middle = pg.Surface(size), extent.cell, extent.middle
    surface.fill(theme.WELL.fill)
    across, down = size[0] // side // 2 + 1, size[1] // side // 2 + 1

    rim = 2 * max(1, side // 7)
    # Plain tuples find the same entries as positions do, and are several times quicker to make.
    columns, rows = (
        range(at - reach, at + reach + 1) for at, reach in ((middle.x, across), (middle.y, down))
    )
    near: list[Any] = list(product((middle.floor,), columns, rows))

    left, top, *_ = _square(Pos(middle.floor, 0, 0), size, extent)

    def open_in(known: Mapping[Pos, Ground]) -> list[tuple[Pos, pg.Rect]]:
        charted = filter(known.__contains__, near if known else ())
        return [
            (pos, pg.Rect(left + pos[1] * side, top + pos[2] * side, side, side))
            for pos in charted
            if known[pos] not in SOLID
        ]

    ground = view.chart.ground
    cells = open_in(ground)
    faded = [
        (pos, cell)
        for pos, cell in open_in(old.ground)
        if old.ground[pos] != ground.get(pos) and pos not in view.chart.changes
    ]
    for _, cell in faded:
        pg.draw.rect(surface, FADED[0], cell.inflate(rim, rim))
    for pos, cell in faded:
        pg.draw.rect(surface, FADED_GROUNDS.get(old.ground[pos], FADED[1]), cell)
    for pos, cell in cells:
        pg.draw.rect(surface, (SEEN if pos in view.visible else REMEMBERED)[0], cell.inflate(rim, rim))
    for pos, cell in cells:
        pg.draw.rect(
            surface, GROUNDS.get(ground[pos], (SEEN if pos in view.visible else REMEMBERED)[1]), cell
        )
    known = {thing.pos for thing in view.chart.things.values()}
    for pos, thing in old.things.items():
        if pos.floor == middle.floor and pos not in known:
            surface.blit(_faded_symbol(_symbol_of(thing), side), _square(pos, size, extent).move(-2, -2))
    return surface


def _square(pos: Pos, size: tuple[int, int], extent: MapExtent) -> pg.Rect:
    (_, x, y), (_, middle_x, middle_y), side = pos, extent.middle, extent.cell
    left, top = (size[0] - side) // 2 + (x - middle_x) * side, (size[1] - side) // 2 + (y - middle_y) * side
    return pg.Rect(left, top, side, side)


def _draw_surfaces(picture: pg.Surface, extent: MapExtent, view: View, rows: Mapping[str, Surface]) -> None:
    """Fills the cell of what is on the floor, dots that of what is in the air, and crosses what does harm."""
    for pos, names in view.chart.surfaces.items():
        square = _square(pos, picture.size, extent)
        if pos.floor != extent.middle.floor or not picture.get_rect().contains(square):
            continue
        for row in (rows[name] for name in names if name in rows):
            colour = pg.Color(row.colour).lerp(REMEMBERED[1], 0 if pos in view.visible else 0.5)
            if row.air:
                pg.draw.aacircle(picture, colour, square.center, square.w * 0.45)
            else:
                picture.fill(colour, square)
        if pos in view.chart.harmful:
            cross = square.inflate(-square.w // 2, -square.h // 2)
            pg.draw.line(picture, theme.NIGHT, cross.topleft, cross.bottomright)
            pg.draw.line(picture, theme.NIGHT, cross.topright, cross.bottomleft)


def _with_symbols(surface: pg.Surface, extent: MapExtent, view: View) -> pg.Surface:
    symbols = [("danger", pos) for thing in view.chart.things.values() for pos in thing.hazard]
    symbols += [(_symbol_of(thing), thing.pos) for thing in view.chart.things.values()]
    for figure in sorted(view.figures, key=lambda figure: figure.id == view.leader):
        side = figure.side if figure.side in ("hero", "foe") else "other"
        symbols.append(("leader" if figure.id == view.leader else side, figure.pos))
    for kind, pos in symbols:
        if kind and pos.floor == extent.middle.floor:
            square = _square(pos, surface.size, extent)
            if surface.get_rect().contains(square):
                draw_symbol(surface, kind, square)
    return surface
