"""`play --watch` in the window: the game follows its files, or their faults are shown over it."""

from functools import partial

from game.app.descriptions.text_formatting import counted
from game.app.live_reload import LiveContent
from game.app.menus.content_errors import ProblemsMessage
from game.app.menus.director import ModdingToolsMenu
from game.app.requests import PlayGame
from game.engine.actions import Action
from game.ui.screens.director import DirectorScreen
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.mods.menus import ProblemsScreen
from game.ui.widgets import theme
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host

KEY = "F2"
SWITCH = Action("switch", what="director", text="quietly")
NEWS_SECONDS = 3
KEPT = "The game goes on as it was. Mend the file and save it again."


class LiveReloader:
    def __init__(self, app: Host, live: LiveContent) -> None:
        self._app, self.live = app, live
        self._faults: ProblemsScreen | None = None
        self._overlay: ModdingToolsScreen | None = None
        self._outdated = False  # the game that is being set up or played has older content than the files
        self._news_for = 0.0

    @property
    def dungeon(self) -> DungeonScreen | None:
        """The game that follows the files. A saved game brings its own content, and is left alone."""
        dungeons = (screen for screen in self._app.stack if isinstance(screen, DungeonScreen))
        return next((each for each in dungeons if each.presenter.game.rehearsal), None)

    def update(self, dt: float) -> None:
        app, live = self._app, self.live
        if 0 < self._news_for <= dt:
            app.touch()
        self._news_for = max(self._news_for - dt, 0)
        if self._overlay not in app.stack:
            self._close_overlay()
        if app.screen.takes_any_key:
            return
        if live.update(dt):
            if not live.problems:
                app.state.mods.content, self._outdated = live.content, True
            self.show_faults()
        if self._outdated and (dungeon := self.dungeon):
            self._outdated = False
            self._carry(dungeon)
        self._outdated &= len(app.stack) > 1

    def toggle_overlay(self) -> None:
        dungeon = self.dungeon
        if self._overlay:
            self._close_overlay()
        elif dungeon and dungeon.presenter.question:
            dungeon.presenter.skip()
            self._overlay = ModdingToolsScreen(dungeon)
            self._app.open(self._overlay)

    def menu_rows(self) -> list[Row]:
        if not (self.dungeon and self.dungeon.presenter.question):
            return []
        tools = partial(self._app.screen.close_then, self.toggle_overlay)
        cap = "" if self._app.devices.last == "gamepad" else KEY
        rows = [Row("tools", ModdingToolsMenu.title, tools, "icons/map", cap=cap)]
        if self.live.problems:
            rows.append(Row("faults", "Why it was not reloaded", self.show_faults, "icons/skull"))
        return rows

    def show_faults(self) -> None:
        """Shows the faults of the files as they now are, in place of any on show."""
        app = self._app
        if self._faults:
            app.close(self._faults)
        if self.live.problems:
            self._faults = ProblemsScreen(app, ProblemsMessage("Not reloaded", KEPT, self.live.problems))
            app.open(self._faults)
            app.sound.cue("refuse")
        app.touch()

    def draw(self, canvas: Canvas) -> None:
        """Draws a line over the dungeon: after a reload, and for as long as there is a fault."""
        dungeon = self.dungeon
        errors = sum(problem.severity == "error" for problem in self.live.problems)
        if not dungeon or self._app.screen is not dungeon or not (errors or self._news_for):
            return
        words = f"Not reloaded: {counted(errors, 'error')}" if errors else self.live.news
        clear = canvas.points(dungeon.panels.clear)
        strip = Box(0, clear.y, min(canvas.width(words, theme.LABEL) + 28, clear.w), 30)
        strip.centerx = clear.centerx
        canvas.panel(strip, theme.WARNING if errors else theme.HINT)
        canvas.text(words, *strip.center, theme.LABEL, 0.5, strip.w - 16)
        if errors:
            canvas.control("faults", words, strip, self.show_faults, stop=False)

    def _carry(self, old: DungeonScreen) -> None:
        was_open = self._overlay is not None
        self._close_overlay()
        game = self.live.carry(old.presenter.game)
        if game is None:
            self.show_faults()
            return
        self._app.follow(PlayGame(game))
        new = self.dungeon
        assert new
        new.presenter.notes.update(old.presenter.notes)
        new.presenter.session.pads.update(old.presenter.session.pads)
        new.presenter.skip()
        self._news_for = NEWS_SECONDS
        if was_open:
            self.toggle_overlay()

    def _close_overlay(self) -> None:
        if overlay := self._overlay:
            self._overlay = None
            self._app.close(overlay)
            overlay.restore_table()


class ModdingToolsScreen(DirectorScreen):
    """Turns the table's `director` switch on for as long as it is open."""

    def __init__(self, dungeon: DungeonHost) -> None:
        self._presenter = presenter = dungeon.presenter
        self._switched = not presenter.view.table.director
        if self._switched:
            presenter.act(SWITCH, deliberate=False)
        super().__init__(dungeon.app, ModdingToolsMenu(presenter.session))

    def restore_table(self) -> None:
        """Leaves the table as it was found, however this screen came to be closed."""
        if self._switched and self._presenter.question:
            self._presenter.act(SWITCH, deliberate=False)
