"""`play --watch` in the window: the game follows its files, or their faults are shown over it."""

from typing import TYPE_CHECKING

from game.storage.lineup import Lineup
from game.storage.workbench import Workbench
from game.ui.hud.layout import lay_out
from game.ui.kit import theme
from game.ui.kit.canvas import Box, Canvas
from game.ui.screens.dungeon import Dungeon
from game.ui.screens.mods.faults import Faults

if TYPE_CHECKING:
    from game.ui.app import App

NEWS_SECONDS = 3
KEPT = "The game goes on as it was. Mend the file and save it again."


class Reloading:
    def __init__(self, app: "App", lineup: Lineup) -> None:
        self._app, self.bench = app, Workbench(lineup)
        self._faults: Faults | None = None
        self._owed = False  # the game that is being set up or played has older content than the bench
        self._news_for = 0.0

    @property
    def dungeon(self) -> Dungeon | None:
        """A saved game brings its own content, and is left alone."""
        dungeons = (screen for screen in self._app.stack if isinstance(screen, Dungeon))
        return next((each for each in dungeons if each.session.game.rehearsal), None)

    def update(self, dt: float) -> None:
        app, bench = self._app, self.bench
        if 0 < self._news_for <= dt:
            app.touch()
        self._news_for = max(self._news_for - dt, 0)
        if app.screen.takes_any_key:
            return
        if bench.update(dt):
            if not bench.problems:
                app.content, self._owed = bench.content, True
            self.show_faults()
        if self._owed and (dungeon := self.dungeon):
            self._owed = False
            self._carry(dungeon)
        self._owed &= len(app.stack) > 1

    def show_faults(self) -> None:
        """Those of the files as they now are, in place of any on show."""
        app = self._app
        if self._faults:
            app.close(self._faults)
        if self.bench.problems:
            self._faults = Faults(app, "Not reloaded", KEPT, self.bench.problems)
            app.open(self._faults)
            app.sound.cue("refuse")
        app.touch()

    def draw(self, canvas: Canvas) -> None:
        """A line at the top of the dungeon, for as long as there is a fault."""
        errors = sum(problem.severity == "error" for problem in self.bench.problems)
        if self._app.screen is not self.dungeon or not (errors or self._news_for):
            return
        words = f"Not reloaded: {errors} error{'s' * (errors != 1)}" if errors else self._news()
        clear = lay_out(canvas.box).clear
        strip = Box(0, clear.y, min(canvas.width(words, theme.LABEL) + 28, clear.w), 30)
        strip.centerx = clear.centerx
        canvas.panel(strip, theme.WARNING if errors else theme.HINT)
        canvas.text(words, *strip.center, theme.LABEL, 0.5, strip.w - 16)
        if errors:
            canvas.control("faults", words, strip, self.show_faults, stop=False)

    def _news(self) -> str:
        files = [path for path in self.bench.saved if path.suffix] or self.bench.saved
        warnings = len(self.bench.content.warnings)
        words = f"Reloaded {files[0].name if len(files) == 1 else f'{len(files)} files'}"
        return words + f", with {warnings} warning{'s' * (warnings != 1)}" * bool(warnings)

    def _carry(self, old: Dungeon) -> None:
        game = self.bench.carry(old.session.game)
        if game is None:
            self.show_faults()
            return
        new = self._app.keeping.begin(game)
        new.session.notes.update(old.session.notes)
        new.session.skip()
        self._news_for = NEWS_SECONDS
