"""Aims an option on the map, and shows what it would do there before it is confirmed."""

from collections.abc import Sequence
from dataclasses import replace

import pygame as pg

from game.app.descriptions.abilities import preview_words
from game.app.descriptions.heroes import planned_position
from game.app.descriptions.options import headline
from game.app.descriptions.text_formatting import dotted
from game.engine.actions import Action, Option
from game.engine.previews import Preview
from game.rules.grid import Pos, steps_between
from game.ui.input.commands import DIRECTIONS
from game.ui.input.devices import Press
from game.ui.render.options import Marks, PlanMark
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.screen import Screen

OUT_OF_REACH = "It cannot be aimed there."


class AimCursor(Screen):
    """Takes one option that takes a cell, or several that each have a preview of their own target."""

    needs_focus, decides = False, True

    def __init__(self, dungeon: DungeonHost, options: Sequence[Option]) -> None:
        super().__init__(dungeon.app)
        self._dungeon, self._presenter = dungeon, dungeon.presenter
        self._choices: dict[Pos, tuple[Option, Action]] = {}
        for option in options:
            self._choices |= {cell: (option, option.at(cell)) for cell in option.cells or ()}
            self._choices |= {
                p.aim: (option, option.action) for p in option.previews if p.aim and not option.takes
            }
        hero = self._presenter.hero(self._presenter.doer(options[0])) or self._presenter.actor
        self._user, self._origin = hero.id, planned_position(hero) or self._presenter.view.focus
        self._furthest = max(steps_between(self._origin, cell) for cell in self._choices)
        self._stops = [preview.aim for option in options for preview in option.previews if preview.aim]
        self._previews: dict[Pos, Preview] = {}
        nearest = min(sorted(self._choices), key=lambda cell: steps_between(self._origin, cell))
        self.cursor = self._stops[0] if self._stops else nearest

    @property
    def preview(self) -> Preview | None:
        """What would be done at the cursor, if it can be aimed there."""
        if self.cursor in self._choices and self.cursor not in self._previews:
            self._previews[self.cursor] = self._presenter.game.preview(self._choices[self.cursor][1])
        return self._previews.get(self.cursor)

    def compose(self, canvas: Canvas) -> None:
        panels, preview = self._dungeon.panels, self.preview
        panels.draw_aiming(
            canvas,
            self._what_it_does(preview),
            self._controls(),
            warning=bool(preview and preview.friendly_fire),
        )
        panels.marks = self._marks(preview)

    def _what_it_does(self, preview: Preview | None) -> str:
        if preview is None:
            return OUT_OF_REACH
        option, presenter = self._choices[self.cursor][0], self._presenter
        words = preview_words(presenter.game.content, presenter.view, preview)
        return f"{dotted(option.label, headline(option))}. {words}"

    def _controls(self) -> str:
        cap = self.app.cap
        if self.app.devices.last == "mouse":
            return "Click to confirm, or right-click to go back."
        onward = f"{cap('next')} next aim" if len(self._stops) > 1 else ""
        return dotted(f"{cap('confirm')} confirm", onward, f"{cap('back')} back")

    def _marks(self, preview: Preview | None) -> Marks:
        marks = Marks(self._user, reachable=frozenset(self._choices), cursor=self.cursor)
        if preview is None:
            return marks
        moves = {touch.who: touch.lands for touch in preview.touched} | {self._user: preview.moves_to}
        plans = tuple(PlanMark(who, (cell,)) for who, cell in moves.items() if cell)
        return replace(marks, plans=plans, area=preview.cells.union(preview.surfaces))

    def press(self, press: Press) -> None:
        command, stops = press.command, self._stops
        if command in DIRECTIONS:
            moved = self.cursor.shifted(*DIRECTIONS[command])
            distance = steps_between(moved, self._origin)
            if distance <= max(self._furthest, steps_between(self.cursor, self._origin)):
                self.cursor = moved
        elif command == "next" and stops:
            self.cursor = stops[(stops.index(self.cursor) + 1) % len(stops) if self.cursor in stops else 0]
        elif command == "confirm" and not press.again:
            self._confirm()
        elif command in ("back", "menu"):
            self.back()

    def hover(self, x: float, y: float) -> None:
        presenter, pixel = self._presenter, self.app.display.pointer
        figure = presenter.figure(presenter.renderer.figure_at(pixel))
        self.cursor = figure.pos if figure else presenter.renderer.cell_at(pixel)

    def click(self, x: float, y: float, button: int) -> None:
        if button == pg.BUTTON_RIGHT:
            self.back()
        elif button == pg.BUTTON_LEFT and self._dungeon.panels.shows_dungeon(x, y):
            self._confirm()

    def _confirm(self) -> None:
        if self.cursor in self._choices:
            self.app.sound.cue("confirm")
            self.close_then(self._dungeon.controller.do, self._choices[self.cursor][1])
        else:
            self.app.sound.cue("back")


def take_or_aim(dungeon: DungeonHost, option: Option) -> None:
    """Takes an option, or first has the player aim it if it takes a cell."""
    if option.takes == "cell":
        dungeon.app.open(AimCursor(dungeon, [option]))
    else:
        dungeon.controller.do(option)
