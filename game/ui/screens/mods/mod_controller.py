"""Joins mods to the window: dropped files, watched files, and reloading after the mods have changed."""

from pathlib import Path

from game.ui.input.devices import Press
from game.ui.screens.mods.drag_and_drop import DropInstaller
from game.ui.screens.mods.live_reload import KEY, LiveReloader
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.screen import Host


class ModController:
    def __init__(self, app: Host) -> None:
        self._app, self._drops = app, DropInstaller(app)
        self._take_up_content()

    def drop(self, path: Path) -> None:
        self._drops.waiting.append(path)

    def update(self, dt: float) -> None:
        app = self._app
        if app.state.mods.stale and len(app.stack) == 1:  # At the title, no game is being set up.
            messages = app.state.mods.reload()
            self._take_up_content()
            for message in messages:
                app.follow(message)
        if self.reloading:
            self.reloading.update(dt)
        self._drops.update()

    def takes(self, press: Press) -> bool:
        """Handles the key of the modder's tools, unless it has been rebound. Returns whether it did."""
        if not self.reloading or press.name != KEY or press.command or self._app.screen.takes_any_key:
            return False
        self.reloading.toggle_overlay()
        return True

    def menu_rows(self) -> list[Row]:
        return self.reloading.menu_rows() if self.reloading else []

    def draw_over(self, canvas: Canvas) -> None:
        if self.reloading:
            self.reloading.draw(canvas)

    def _take_up_content(self) -> None:
        app, mods = self._app, self._app.state.mods
        app.sound.use(mods.content.sounds)
        self.reloading = LiveReloader(app, mods.live) if mods.live else None
        app.touch()
