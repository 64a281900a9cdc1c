"""Aims an option on the map, and shows what it would do there before it is confirmed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import pygame as pg

from game.app.descriptions.heroes import planned_position
from game.app.descriptions.options import headline
from game.app.descriptions.orders import aims_of, at_odds, gist, order_words
from game.app.descriptions.text_formatting import dotted
from game.engine.actions import Action, Option
from game.engine.previews import Preview
from game.errors import Refused
from game.rules.grid import Pos, steps_between
from game.ui.gameplay.option_lookup import STRIKES
from game.ui.hud.odds_line import OddsLine
from game.ui.hud.panels import Aiming
from game.ui.hud.tooltip_content import Tooltip
from game.ui.input.commands import DIRECTIONS, ZOOMS
from game.ui.input.devices import Press
from game.ui.render.options import Marks, PlanMark
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets.blocks import Paragraph
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.screen import Screen
from game.ui.widgets.theme import BAD, GOLD, SMALL

OUT_OF_REACH = "It cannot be aimed there."


class AimRequest(NamedTuple):
    option: Option
    action: Action


class AimCursor(Screen):
    """Takes options that take a cell, or that have a target, and shows one aim at a time."""

    needs_focus, decides = False, True

    def __init__(self, dungeon: DungeonHost, options: Sequence[Option]) -> None:
        super().__init__(dungeon.app)
        self._dungeon, self._presenter = dungeon, dungeon.presenter
        hero = self._presenter.hero(self._presenter.doer(options[0])) or self._presenter.actor
        self._user, self._origin = hero.id, planned_position(hero) or self._presenter.view.focus
        self._choices: dict[Pos, list[AimRequest]] = {}
        self._stops = [stop for option in options for stop in self._add(option)]
        self._furthest = max(steps_between(self._origin, cell) for cell in self._choices)
        self._previews: dict[Action, Preview] = {}
        self._question = self._presenter.question
        nearest = min(sorted(self._choices), key=lambda cell: steps_between(self._origin, cell))
        blows = (stop for stop in self._stops if stop[1].action.verb in STRIKES)
        picked = next((stop for stop in blows if stop[1].action.target == dungeon.controller.target), None)
        self.cursor, self._option = picked or (self._stops[0] if self._stops else (nearest, options[0]))

    def _add(self, option: Option) -> list[tuple[Pos, Option]]:
        """Notes where an option can be aimed, and returns the aims that are worth a stop."""
        best, there = aims_of(self._presenter.view, option), self._place_of(option.action.target)
        for cell in option.cells or ():
            self._choices.setdefault(cell, []).append(AimRequest(option, option.at(cell)))
        if not option.takes:
            best = best[:1] or [there or self._origin]
            self._choices.setdefault(best[0], []).append(AimRequest(option, option.action))
        elif there and best:  # its cells are sides, and its target stands for the best of them
            self._choices.setdefault(there, []).append(AimRequest(option, option.at(best[0])))
        return [(cell, option) for cell in best]

    def _place_of(self, id: int | None) -> Pos | None:
        found = self._presenter.figure(id) or self._presenter.view.chart.things.get(id or 0)
        return found.pos if found else None

    @property
    def _aim(self) -> AimRequest | None:
        """What the cursor stands for. A cell that is a side of two foes is for the one last pointed at."""
        here = self._choices.get(self.cursor, ())
        return min(here, key=lambda aim: aim.option is not self._option, default=None)

    def _point(self, cell: Pos) -> None:
        self.cursor = cell
        self._option = aim.option if (aim := self._aim) else self._option

    @property
    def preview(self) -> Preview | None:
        """What would be done at the cursor, if it can be aimed there."""
        game = self._presenter.game
        if game.question is not self._question:  # another player has declared meanwhile
            self._question, self._previews = game.question, {}
        if (aim := self._aim) and aim.action not in self._previews:
            with suppress(Refused):
                self._previews[aim.action] = game.preview(aim.action)
        return self._previews.get(aim.action) if aim else None

    def compose(self, canvas: Canvas) -> None:
        panels, preview = self._dungeon.panels, self.preview
        panels.draw_aiming(canvas, self._aiming(preview), self._obey)
        panels.marks = self._marks(preview)

    def _what_it_does(self, preview: Preview | None) -> str:
        if preview is None or (aim := self._aim) is None:
            return OUT_OF_REACH
        option, presenter = at_odds(aim.option, preview), self._presenter
        words = order_words(presenter.game.content, presenter.view, option, preview)
        return f"{dotted(option.label, headline(option))}. {words}".rstrip()

    def _aiming(self, preview: Preview | None) -> Aiming:
        verb = self._option.action.verb
        aiming = Aiming("cast" if verb == "ability" else verb, self._what_it_does(preview), self._controls())
        if preview is None or (aim := self._aim) is None:
            return aiming
        option, warning = at_odds(aim.option, preview), bool(preview.friendly_fire or preview.dangers)
        result = gist(self._presenter.view, preview, pushing=verb == "push")
        blocks = [
            OddsLine(option.odds, option.label),
            Paragraph(result, SMALL.inked(BAD if warning else GOLD)),
        ]
        landings = (touch.lands for touch in preview.touched if touch.lands)
        tag = Tooltip(blocks, self.cursor, warning)
        return replace(aiming, tag=tag, cells=preview.cells.union(landings))

    def _controls(self) -> str:
        cap = self.app.cap
        if self.app.devices.last == "mouse":
            return "Click the map, or right-click to go back"
        return dotted(f"{cap('next')} next aim" if len(self._stops) > 1 else "", f"{cap('back')} back")

    def _obey(self, command: str) -> None:
        """Takes a click on the hotbar: the gold button confirms, and a slot gives its order instead."""
        if command == "confirm":
            self._confirm()
        else:
            self.close_then(self._dungeon.run, command)

    def _marks(self, preview: Preview | None) -> Marks:
        marks = Marks(self._user, reachable=frozenset(self._choices), cursor=self.cursor)
        if preview is None:
            return marks
        plans = (PlanMark(self._user, (preview.moves_to,)),) if preview.moves_to else ()
        landings = tuple((touch.who, touch.lands) for touch in preview.touched if touch.lands)
        return replace(marks, plans=plans, area=preview.cells.union(preview.surfaces), landings=landings)

    def press(self, press: Press) -> None:
        command, stops = press.command, self._stops
        if command in DIRECTIONS:
            moved = self.cursor.shifted(*DIRECTIONS[command])
            distance = steps_between(moved, self._origin)
            if distance <= max(self._furthest, steps_between(self.cursor, self._origin)):
                self._point(moved)
        elif command == "next" and stops:
            now = self.cursor, self._option
            self.cursor, self._option = stops[(stops.index(now) + 1) % len(stops) if now in stops else 0]
        elif command == "confirm" and not press.again:
            self._confirm()
        elif command in ("back", "menu"):
            self.back()
        elif command in ZOOMS:
            self._presenter.renderer.zoom_by(ZOOMS[command])
        if self.app.screen is self:
            self._presenter.renderer.look_at(self.cursor)

    def wheel(self, x: float, y: float, notches: float) -> None:
        self._presenter.renderer.zoom_by(1 if notches > 0 else -1)

    def back(self) -> None:
        self._presenter.renderer.look_at(None)
        super().back()

    def close_then(self, action: Callable[..., object], *given: object) -> None:
        self._presenter.renderer.look_at(None)
        super().close_then(action, *given)

    def hover(self, x: float, y: float) -> None:
        if not self._dungeon.panels.shows_dungeon(x, y):
            return
        presenter, pixel = self._presenter, self.app.display.pointer
        figure = presenter.figure(presenter.renderer.figure_at(pixel))
        cell = presenter.renderer.cell_at(pixel)
        # A tall figure stands in front of the cell to its north, which may be the very side that is wanted.
        by_floor = self._option.action.verb in ("move", "push", "use") and cell in self._choices
        self._point(figure.pos if figure and not by_floor else cell)

    def click(self, x: float, y: float, button: int) -> None:
        if button == pg.BUTTON_RIGHT:
            self.back()
        elif button == pg.BUTTON_LEFT and self._dungeon.panels.shows_dungeon(x, y):
            self._confirm()
        elif button == pg.BUTTON_LEFT:
            super().click(x, y, button)

    def _confirm(self) -> None:
        if aim := self._aim:
            self.app.sound.cue("confirm")
            self.close_then(self._dungeon.controller.do, aim.action)
        else:
            self.app.sound.cue("back")


def take_or_aim(dungeon: DungeonHost, option: Option) -> None:
    """Takes an option, or first has the player aim it if it takes a cell."""
    if option.takes == "cell":
        dungeon.app.open(AimCursor(dungeon, [option]))
    else:
        dungeon.controller.do(option)
