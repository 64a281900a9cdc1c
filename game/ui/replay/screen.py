"""The screen on which a save is watched."""

from collections.abc import Callable
from functools import partial

import pygame as pg

from game.app.menu import Message
from game.content.text_normalisation import place_name
from game.storage.saves.errors import SaveError
from game.storage.saves.reader import Save
from game.storage.saves.replay import Replay
from game.storage.saves.summary import ENDINGS, printable, time_words
from game.ui.hud.companion_cards import draw_party
from game.ui.hud.dice_tray import draw_tray
from game.ui.hud.layout import lay_out
from game.ui.hud.narration_panel import draw_parchment
from game.ui.input.devices import Press
from game.ui.render.options import Marks
from game.ui.replay.controls import draw_controls
from game.ui.replay.playback import ReplayPlayer
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host


class ReplayScreen(Page):
    """Shows a replay. Each key does one thing, with no focus to move."""

    needs_focus = False

    def __init__(self, app: Host, save: Save) -> None:
        super().__init__(app)
        self.content = save.content
        self.showing = ReplayPlayer(Replay(save), app.settings, app.sound)
        self._result = ENDINGS.get(save.summary.result or "", "Saved here")
        self._clear = pg.Rect((0, 0), app.display.size)

    def backdrop(self, surface: pg.Surface) -> None:
        self.showing.renderer.draw(surface, self._clear, Marks())

    def update(self, dt: float) -> float:
        player = self.showing
        if self.app.screen is self and self._guarded(partial(player.update, dt)):
            self.app.touch()
        if player.playing:
            return min(player.renderer.rest, 0.05)
        return 1 if player.renderer.busy else player.renderer.rest

    def compose(self, canvas: Canvas) -> None:
        player, view, layout = self.showing, self.showing.view, lay_out(canvas.box)
        layout.keep_above(
            draw_parchment(canvas, layout, player.narration, "", player.narration.turn_page, view)
        )
        draw_party(canvas, layout.party, view, 0 if view.round else view.leader, lambda *_: None)
        draw_tray(canvas, layout.tray, player.rolls, partial(player.rolls.browse, 1))
        layout.clear.w = layout.side.right - layout.clear.left
        self._clear = canvas.pixels(layout.clear)
        self._draw_place(canvas, layout.side)
        draw_controls(canvas, layout.bar, player, self.app, self.obey, self._seek)

    def press(self, press: Press) -> None:
        if not press.again or press.command in ("left", "right", "page_up", "page_down"):
            self.obey(press.command)

    def wheel(self, x: float, y: float, notches: float) -> None:
        self.obey("up" if notches > 0 else "down")

    def obey(self, command: str) -> None:
        player = self.showing
        actions: dict[str, Callable[[], object]] = {
            "confirm": player.toggle,
            "up": partial(player.change_speed, 1),
            "down": partial(player.change_speed, -1),
            "left": partial(player.leap, -1),
            "right": partial(player.leap, 1),
            "page_up": partial(self._step, -1),
            "page_down": partial(self._step, 1),
            "back": self.back,
            "menu": self.back,
        }
        if command in actions:
            self._guarded(actions[command])

    def _step(self, way: int) -> None:
        self.showing.playing = False
        self.showing.seek(self.showing.frame + way)

    def _seek(self, frame: int) -> None:
        if frame != self.showing.frame:
            self._guarded(partial(self.showing.seek, frame))

    def _guarded(self, action: Callable[[], object]) -> object:
        """Runs `action`, and closes with a message if it meets damage: frames are read as they are shown."""
        try:
            return action()
        except SaveError as error:
            self.app.close(self)
            self.app.follow(Message("It cannot be watched", str(error)))
            return None

    def _draw_place(self, canvas: Canvas, side: Box) -> None:
        player, view = self.showing, self.showing.view
        when = f"Round {view.round}" if view.round else f"{time_words(view.clock)} in"
        place = self._result if player.over else printable(place_name(view.area)) or "On the way"
        lines = [
            (place, theme.STRONG.inked(theme.GOLD)),
            (when, theme.NOTE),
            (f"Action {player.actions:,} of {len(player.replay.save.record.actions):,}", theme.NOTE),
        ]
        box = Box(
            side.x, side.y, side.w, 20 + sum(canvas.depth(words, side.w - 20, pen) for words, pen in lines)
        )
        canvas.panel(box, theme.PANEL)
        room = box.inflate(-20, -20)
        for words, pen in lines:
            room.y = canvas.prose(words, room, pen, 0.5)
