"""The whole known map: travel to any part of it, or pin a note there."""

from functools import partial
from typing import TYPE_CHECKING

import pygame as pg

from game.content.floors import Ground
from game.rules.grid import Pos, steps_between
from game.ui.hud.automap import LEGEND, Automap, Survey, draw_symbol
from game.ui.hud.side import place_name
from game.ui.input.commands import DIRECTIONS
from game.ui.input.devices import Press
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Heading, Prose
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Box, Canvas
from game.ui.kit.page import Page
from game.ui.screens.note import NoteWriter

if TYPE_CHECKING:
    from game.ui.screens.dungeon import Dungeon

SMALLEST_CELL, LARGEST_CELL = 4, 16


class MapScreen(Page):
    """The list leads to any place by name. "Point on the map" hands the arrows to a cursor."""

    closer = "map"

    def __init__(self, dungeon: "Dungeon") -> None:
        super().__init__(dungeon.app)
        self._dungeon, self._session = dungeon, dungeon.session
        self._automap = Automap()
        self.cursor = self._session.view.focus
        self._pointing = False
        ground = self._session.view.chart.ground
        known = [
            pos for pos in ground if pos.floor == self.cursor.floor and ground[pos] != Ground.NOTHING
        ] or [self.cursor]
        xs, ys = [pos.x for pos in known], [pos.y for pos in known]
        self._bounds = pg.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def compose(self, canvas: Canvas) -> None:
        session, cap = self._session, self.app.cap
        guide = (
            f"{cap('confirm')} or {cap('back')} when the cursor is there"
            if self._pointing
            else "Mark a place, then travel there or pin a note."
        )
        room = self.frame(canvas, "Map", 1240, 700, guide)
        listed = Box(room.right - min(300, room.w * 0.42), room.y, min(300, room.w * 0.42), room.h)
        well = Box(room.x, room.y, room.w - listed.w - 12, room.h - 24 * (room.w > 800))
        places = {("area", name): pos for name, pos in session.view.chart.areas.items()}
        places |= {("note", str(pos)): pos for pos in session.notes}
        shown = next((pos for key, pos in places.items() if key == self.focus), self.cursor)
        canvas.panel(well, theme.WELL._replace(edge=theme.GOLD) if self._pointing else theme.WELL)
        self.survey = survey = self._survey(canvas, well.inflate(-8, -8), shown)
        self._automap.draw(canvas, survey, session.view, session.notes)
        self._draw_cursor(canvas, survey, shown)
        self.pane("places").draw(canvas, listed, self._rows())
        canvas.control("chart", "", well, point=partial(self._mark, survey), stop=False)
        if room.w > 800:
            self._draw_legend(canvas, well.x + 4, room.bottom - 8)

    def press(self, press: Press) -> None:
        if not self._pointing:
            super().press(press)
        elif press.command in DIRECTIONS:
            moved = self.cursor.shifted(*DIRECTIONS[press.command])
            self.cursor = moved if self._bounds.collidepoint(moved.x, moved.y) else self.cursor
        elif press.command in ("confirm", "back", "menu", "map"):
            self._pointing, self.focus = False, "travel"

    def _rows(self) -> list[Block]:
        session, view = self._session, self._session.view
        pin = "Change the note at the mark" if self.cursor in session.notes else "Pin a note at the mark"
        rows: list[Block] = [
            Row("point", "Move the mark", partial(setattr, self, "_pointing", True), "icons/look"),
            Row("travel", "Travel to the mark", partial(self._travel, self.cursor), "icons/move"),
            Row(
                "pin",
                pin,
                lambda: self.app.open(NoteWriter(self.app, session.notes, self.cursor)),
                "icons/note",
            ),
            Heading("Travel to"),
        ]
        for pos, words in session.notes.items():
            rows.append(Row(("note", str(pos)), words, partial(self._travel, pos), "icons/note"))
        for name, pos in sorted(
            view.chart.areas.items(), key=lambda area: steps_between(area[1], view.focus)
        ):
            rows.append(
                Row(
                    ("area", name),
                    place_name(name),
                    partial(self._travel, pos),
                    aside="here" * (name == view.area),
                )
            )
        if view.goal:
            rows += [
                Heading("Goal"),
                *(Prose(f"{'✓' if aim.met else '•'} {aim.words}", theme.NOTE) for aim in view.goal),
            ]
        return rows

    def _survey(self, canvas: Canvas, box: Box, shown: Pos) -> Survey:
        """All of it if it fits, and otherwise the part round `shown`."""
        bounds, size = self._bounds, canvas.pixels(box).size
        fitting = min(size[0] // (bounds.w + 2), size[1] // (bounds.h + 2))
        cell = max(round(SMALLEST_CELL * canvas.unit), min(round(LARGEST_CELL * canvas.unit), fitting))
        x = bounds.centerx if (bounds.w + 2) * cell <= size[0] else shown.x
        y = bounds.centery if (bounds.h + 2) * cell <= size[1] else shown.y
        return Survey(box, Pos(self.cursor.floor, x, y), cell, canvas.unit)

    def _draw_cursor(self, canvas: Canvas, survey: Survey, pos: Pos) -> None:
        x, y = survey.point_of(pos)
        near = survey.cell / canvas.unit / 2 + 3
        with canvas.within(survey.box, ""):
            for arm in (
                Box(x - near - 9, y - 1, 9, 2),
                Box(x + near, y - 1, 9, 2),
                Box(x - 1, y - near - 9, 2, 9),
                Box(x - 1, y + near, 2, 9),
            ):
                canvas.fill(arm, theme.TEXT)

    def _draw_legend(self, canvas: Canvas, x: float, y: float) -> None:
        side = round(9 * canvas.unit)
        for kind, name in LEGEND:
            swatch = pg.Surface((side + 4, side + 4), pg.SRCALPHA)
            draw_symbol(swatch, kind, pg.Rect(2, 2, side, side))
            canvas.centre(swatch, x + 6, y)
            x = canvas.text(name, x + 17, y, theme.SMALL).right + 14

    def _mark(self, survey: Survey, x: float, y: float) -> None:
        """A second click on the mark sets out."""
        cell, self._pointing = survey.cell_at(x, y), False
        if cell == self.cursor:
            self._travel(cell)
        elif self._bounds.collidepoint(cell.x, cell.y):
            self.cursor = cell

    def _travel(self, goal: Pos) -> None:
        self.app.close(self)
        if self._session.fighting:
            self._session.refuse("There is no travelling in the middle of a fight.")
        elif self._dungeon.catch_up():
            self._dungeon.reins.travel(goal)
