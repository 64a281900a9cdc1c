"""A cursor on the dungeon, which does for keys and gamepads what the pointer does for a mouse."""

import pygame as pg

from game.rules.grid import steps_between
from game.ui.gameplay import option_lookup
from game.ui.input.commands import DIRECTIONS
from game.ui.input.devices import Press
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.screen import Screen

FARTHEST = 40


class LookCursor(Screen):
    needs_focus, decides = False, True

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon.app)
        self._dungeon, self._presenter = dungeon, dungeon.presenter
        self.cursor = self._start = option_lookup.standing_place(self._presenter)

    def compose(self, canvas: Canvas) -> None:
        cap = self.app.cap
        prompt = f"{cap('next')} next thing · {cap('confirm')} go or act · {cap('more')} choices"
        prompt += f" · {cap('back')} back"
        if self.app.devices.last == "mouse":
            prompt = "Point at anything; click to go back."
        self._dungeon.panels.draw(canvas, self.cursor, steered=False, prompt=prompt)

    def press(self, press: Press) -> None:
        command = press.command
        if command in DIRECTIONS:
            moved = self.cursor.shifted(*DIRECTIONS[command])
            self.cursor = moved if steps_between(moved, self._start) <= FARTHEST else self.cursor
        elif command == "next":
            self._next_thing()
        elif command in ("back", "menu", "look", "confirm", "more"):
            self.back()
            if command in ("confirm", "more"):
                self._dungeon.visit(self.cursor, ask=command == "more")
            return
        self._presenter.renderer.look_at(self.cursor)

    def hover(self, x: float, y: float) -> None:
        self.cursor = self._presenter.renderer.cell_at(self.app.display.pointer)

    def click(self, x: float, y: float, button: int) -> None:
        if button in (pg.BUTTON_LEFT, pg.BUTTON_RIGHT):
            self.back()

    def back(self) -> None:
        self._presenter.renderer.look_at(None)
        super().back()

    def _next_thing(self) -> None:
        view = self._presenter.view
        places = {figure.pos for figure in view.figures if figure.side != "hero"}
        things = {thing.pos for thing in view.chart.things.values() if thing.pos in view.visible} - places
        tour = [
            pos
            for group in (places, things)
            for pos in sorted(group, key=lambda p: (steps_between(p, self._start), p))
        ]
        if tour:
            self.cursor = tour[(tour.index(self.cursor) + 1) % len(tour) if self.cursor in tour else 0]
