"""A page that is a large map with a mark on it, beside a list."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame as pg

from game.app.nearest_floor import floor_near
from game.content.definitions.surfaces import Surface
from game.content.floors import Ground
from game.content.text_normalisation import place_name
from game.engine.view import View
from game.rules.grid import Pos
from game.storage.remembered_maps import RememberedMap
from game.ui.hud.automap import LEGEND, Automap, MapExtent, swatch
from game.ui.input.commands import DIRECTIONS
from game.ui.input.devices import Press
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host

SMALLEST_CELL, LARGEST_CELL = 4, 16
STATUS = 100


class MapPage(Page):
    after_pointing = "point"  # the row that has the focus once the arrows have moved the mark

    def __init__(
        self, app: Host, view: View, surfaces: Mapping[str, Surface], old: RememberedMap | None = None
    ) -> None:
        super().__init__(app)
        self._automap, self._old = Automap(), old or RememberedMap()
        self._surfaces, self._pointing = surfaces, False
        self.centre_on(view)

    def centre_on(self, view: View, floor: int | None = None) -> None:
        """Moves the mark to the party, or to the middle of another floor."""
        floor = view.focus.floor if floor is None else floor
        ground = {**self._old.ground, **view.chart.ground}
        known = [pos for pos in ground if pos.floor == floor and ground[pos] != Ground.NOTHING] or [
            view.focus
        ]
        xs, ys = [pos.x for pos in known], [pos.y for pos in known]
        self._bounds = pg.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        middle = floor_near(view.chart, Pos(floor, *self._bounds.center))
        self.cursor = view.focus if floor == view.focus.floor else middle

    def guide(self, usual: str) -> str:
        cap = self.app.cap
        return f"{cap('confirm')} or {cap('back')} when the cursor is there" if self._pointing else usual

    def pointing_row(self) -> Row:
        return Row("point", "Move the mark", partial(setattr, self, "_pointing", True), "icons/look")

    def chart(
        self,
        canvas: Canvas,
        room: Box,
        view: View,
        notes: Mapping[Pos, str],
        shown: Pos,
        rows: Sequence[Block],
        status: Sequence[Block] = (),
    ) -> None:
        """Draws the map beside the rows. A `status` has a box of its own, so that it never moves them."""
        listed = Box(room.right - min(300, room.w * 0.42), room.y, min(300, room.w * 0.42), room.h)
        well = Box(room.x, room.y, room.w - listed.w - 12, room.h - (24 if room.w > 800 else 0))
        canvas.panel(well, theme.WELL._replace(edge=theme.GOLD) if self._pointing else theme.WELL)
        self.survey = extent = self._extent(canvas, well.inflate(-8, -8), shown)
        self._automap.draw(canvas, extent, view, self._surfaces, notes, self._old)
        self._draw_names(canvas, extent, view)
        self._draw_cursor(canvas, extent, shown)
        if status:
            tall = min(STATUS, listed.h / 4)
            self.pane("status").draw(canvas, listed.move_to(h=tall - 6), status)
            listed = Box(listed.x, listed.y + tall, listed.w, listed.h - tall)
        self.pane("places").draw(canvas, listed, rows)
        canvas.control("chart", "", well, point=partial(self._mark, extent), stop=False)
        if room.w > 800:
            self._draw_legend(canvas, well.x + 4, room.bottom - 8, well.right)

    def clicked_again(self) -> None:
        """Handles a second click on the mark."""

    def press(self, press: Press) -> None:
        if not self._pointing:
            super().press(press)
        elif press.command in DIRECTIONS:
            moved = self.cursor.shifted(*DIRECTIONS[press.command])
            self.cursor = moved if self._bounds.collidepoint(moved.x, moved.y) else self.cursor
        elif press.command in ("confirm", "back", "menu", "map"):
            self._pointing, self.focus = False, self.after_pointing

    def _extent(self, canvas: Canvas, box: Box, shown: Pos) -> MapExtent:
        """Returns the part of the map to show: all of it if it fits, or else the part round `shown`."""
        bounds, size = self._bounds, canvas.pixels(box).size
        fitting = min(size[0] // (bounds.w + 2), size[1] // (bounds.h + 2))
        cell = max(round(SMALLEST_CELL * canvas.unit), min(round(LARGEST_CELL * canvas.unit), fitting))
        x = bounds.centerx if (bounds.w + 2) * cell <= size[0] else shown.x
        y = bounds.centery if (bounds.h + 2) * cell <= size[1] else shown.y
        return MapExtent(box, Pos(self.cursor.floor, x, y), cell, canvas.unit)

    def _draw_names(self, canvas: Canvas, extent: MapExtent, view: View) -> None:
        """Names each place near its middle, clear of creatures, the ways out and other names."""
        ways = (thing.pos for thing in view.chart.things.values() if thing.kind in ("exit", "stairs"))
        creatures = (figure.pos for figure in view.figures)
        marks = (pos for pos in (view.focus, *ways, *creatures) if pos.floor == extent.middle.floor)
        taken = [Box(0, 0, 12, 12).move_to(center=extent.point_of(pos)) for pos in marks]
        old = {name: pos for name, pos in self._old.areas.items() if name not in view.chart.areas}
        for name, pos in (view.chart.areas | old).items():
            pen = theme.SMALL.inked(theme.TEXT if name in view.chart.areas else theme.FAINT)
            size = Box(0, 0, canvas.width(place_name(name), pen) + 8, 17)
            label = next((box for box in _around(size, extent, pos) if box.collidelist(taken) < 0), None)
            if label:
                taken.append(label)
                canvas.fill(label, theme.WELL.fill, 4, 150)
                canvas.text(place_name(name), *label.center, pen, 0.5)

    def _draw_cursor(self, canvas: Canvas, extent: MapExtent, pos: Pos) -> None:
        x, y = extent.point_of(pos)
        near = extent.cell / canvas.unit / 2 + 3
        with canvas.within(extent.box, ""):
            for arm in (
                Box(x - near - 9, y - 1, 9, 2),
                Box(x + near, y - 1, 9, 2),
                Box(x - 1, y - near - 9, 2, 9),
                Box(x - 1, y + near, 2, 9),
            ):
                canvas.fill(arm, theme.TEXT)

    def _draw_legend(self, canvas: Canvas, x: float, y: float, right: float) -> None:
        side = round(9 * canvas.unit)
        for kind, name in (*LEGEND, ("old", "Remembered")) if self._old else LEGEND:
            if x + 17 + canvas.width(name, theme.SMALL) > right:
                return
            canvas.centre(swatch(kind, side), x + 6, y)
            x = canvas.text(name, x + 17, y, theme.SMALL).right + 14

    def _mark(self, extent: MapExtent, x: float, y: float) -> None:
        cell, self._pointing = extent.cell_at(x, y), False
        if cell == self.cursor:
            self.clicked_again()
        elif self._bounds.collidepoint(cell.x, cell.y):
            self.cursor = cell


def _around(label: Box, extent: MapExtent, pos: Pos) -> list[Box]:
    """Returns where a cell's label may go: above it, below it, to either side, and then further off."""
    (x, y), gap = extent.point_of(pos), extent.cell / extent.unit / 2 + 4
    places = (
        label.move_to(midbottom=(x, y - gap)),
        label.move_to(midtop=(x, y + gap)),
        label.move_to(midright=(x - gap, y)),
        label.move_to(midleft=(x + gap, y)),
        *(label.move_to(center=(x, y + way * far * label.h)) for far in (2, 3) for way in (-1, 1)),
    )
    return [place for place in places if pos.floor == extent.middle.floor and extent.box.contains(place)]
