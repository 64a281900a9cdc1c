"""Installs what is dropped on the window."""

from functools import partial
from pathlib import Path

from game.content.problems import ContentError
from game.errors import Refused
from game.storage.mods import AlreadyInstalled, Mod, install
from game.ui.screens.mods.book import ModsBook
from game.ui.screens.mods.faults import Faults
from game.ui.screens.notice import Notice
from game.ui.widgets.screen import Host, Screen


class Drops:
    """One at a time, each when the last has been answered and nothing is being typed."""

    def __init__(self, app: Host) -> None:
        self._app = app
        self.waiting: list[Path] = []
        self._after_play: list[Path] = []
        self._put_back: set[Path] = set()
        self._asking: Screen | None = None

    def update(self) -> None:
        app = self._app
        if len(app.stack) == 1:
            self.waiting, self._after_play = [*self._after_play, *self.waiting], []
        if self.waiting and not (app.screen.takes_any_key or self._asking in app.stack):
            self._install(self.waiting.pop(0))

    def _install(self, path: Path, *, replace: bool = False) -> None:
        app, title = self._app, "Not installed"
        if self._asking:
            app.close(self._asking)
        try:
            mod = install(path, replace=replace)
        except AlreadyInstalled as twin:
            self._offer_to_replace(path, str(twin))
        except (ContentError, Refused) as fault:
            self._put_back.add(path)
            if set(self.waiting) - self._put_back:  # What it requires may have been dropped with it.
                self.waiting.append(path)
            elif isinstance(fault, ContentError):
                self._ask(Faults(app, title, f"Mend {path.name}, and drop it here again.", fault.problems))
            else:
                self._ask(Notice(app, title, f"{path.name}: {fault}"))
        else:
            self._put_back.clear()
            self._welcome(mod)

    def _offer_to_replace(self, path: Path, words: str) -> None:
        app = self._app
        if app.keeping.playing:  # which may yet read the old one's pictures and sounds
            self._after_play.append(path)
            self._ask(Notice(app, "Not yet", f"{words} You may replace it when you leave this game."))
        else:
            deed = ("Replace it", partial(self._install, path, replace=True))
            self._ask(Notice(app, "Replace it?", f"{words} Your saved games keep the old one.", deed))

    def _welcome(self, mod: Mod) -> None:
        app = self._app
        app.modding.changed()
        app.sound.cue("confirm")
        if len(app.stack) == 1 or isinstance(app.screen, ModsBook):
            app.start_over(ModsBook(app, mod.id, f"{mod.name} is installed."))
        else:
            use = "It will be there for" if mod.enabled else "Switch it on under Mods before"
            self._ask(Notice(app, "Installed", f"{mod.name} is installed. {use} your next new game."))

    def _ask(self, screen: Screen) -> None:
        self._asking = screen
        self._app.open(screen)
