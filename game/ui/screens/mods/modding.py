"""Keeps the content for new games in step with the mods, and with their files if they are watched."""

from pathlib import Path

from game.app.content_loader import LoadedContent, LoadRequest, load_with_mods
from game.content.problems import ContentError
from game.ui.input.devices import Press
from game.ui.screens.mods.drag_and_drop import Drops
from game.ui.screens.mods.faults import Faults
from game.ui.screens.mods.overlay import KEY
from game.ui.screens.mods.reloading import Reloading
from game.ui.screens.notice import Notice
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.screen import Host


class Modding:
    def __init__(self, app: Host) -> None:
        self._app = app
        self.lineup = LoadedContent(LoadRequest(app.content.adventure.id), app.content)
        self.reloading: Reloading | None = None
        self._drops = Drops(app)
        self._stale = False
        self._told: set[str] = set()

    def begin(self, lineup: LoadedContent, *, watch: bool = False) -> None:
        self.lineup = lineup
        self._app.state.mods.use(lineup, watch)
        self._app.sound.use(self._app.content.sounds)
        self.reloading = Reloading(self._app, lineup) if watch else None

    @property
    def choosing(self) -> bool:
        """Whether the adventure is left to the player. One named on the command line has been chosen."""
        return self.lineup.bill.adventure is None and not self.reloading

    def changed(self) -> None:
        """The installed mods have. They are loaded at the title, where no game is being set up."""
        self._stale = True

    def drop(self, path: Path) -> None:
        self._drops.waiting.append(path)

    def update(self, dt: float) -> None:
        app = self._app
        if self._stale and len(app.stack) == 1:
            self._line_up_again()
        if self.reloading:
            self.reloading.update(dt)
        self._drops.update()

    def takes(self, press: Press) -> bool:
        """The key of the modder's tools, unless the player has given it another meaning."""
        if not self.reloading or press.name != KEY or press.command or self._app.screen.takes_any_key:
            return False
        self.reloading.toggle_overlay()
        return True

    def menu_rows(self) -> list[Row]:
        return self.reloading.menu_rows() if self.reloading else []

    def draw_over(self, canvas: Canvas) -> None:
        if self.reloading:
            self.reloading.draw(canvas)

    def warn(self, lineup: LoadedContent) -> None:
        """Of each mod that had to be left out, once."""
        app = self._app
        news, self._told = set(lineup.troubles) - self._told, self._told.union(lineup.troubles)
        if news and lineup.left_out:
            names = ", ".join(mod.name for mod in lineup.left_out)
            words = f"{lineup.content.adventure.name} is played without: {names}. See Mods, from the title."
            problems = [problem for each in lineup.left_out.values() for problem in each]
            app.open(Faults(app, "A mod is left out", words, problems))
        if lineup.notice in news:
            app.open(Notice(app, "Mods", lineup.notice))

    def _line_up_again(self) -> None:
        self._stale = False
        try:
            lineup = load_with_mods(self.lineup.bill)
        except ContentError as error:
            words = f"New games of {self.lineup.content.adventure.name} are played on it as it was."
            self._app.open(Faults(self._app, "It cannot be loaded again", words, error.problems))
        else:
            self.begin(lineup, watch=self.reloading is not None)
            self.warn(lineup)
            self._app.touch()
