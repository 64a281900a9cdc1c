"""Installs a mod, or imports a company, that is dropped on the window."""

from functools import partial
from pathlib import Path

from game.app.menu import Menu, Message
from game.app.menus.company.companies import importing
from game.app.menus.mods import ModsMenu, confirm_replacement, not_installed
from game.content.problems import ContentError
from game.errors import Refused
from game.storage.company_files import SUFFIX
from game.storage.mods import AlreadyInstalled, Mod, install
from game.ui.screens.mods.menus import ModsScreen
from game.ui.widgets.screen import Host, Screen


class DropInstaller:
    """Installs one at a time, each when the last has been answered and nothing is being typed."""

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
            path = self.waiting.pop(0)
            (self._import if path.suffix == SUFFIX else self._install)(path)

    def _import(self, path: Path) -> None:
        if self._app.state.session:
            self._after_play.append(path)
            self._ask(Message("Not yet", "That company will be imported when you leave this game."))
            return
        try:
            self._ask(importing(path))
        except Refused as refusal:
            self._ask(Message("Not imported", str(refusal)))

    def _install(self, path: Path, *, replace: bool = False) -> None:
        try:
            mod = install(path, replace=replace)
        except AlreadyInstalled as twin:
            if self._app.state.session:  # The game may yet read the old one's pictures and sounds.
                self._after_play.append(path)
                self._ask(Message("Not yet", f"{twin} You may replace it when you leave this game."))
            else:
                self._ask(confirm_replacement(twin, partial(self._replace, path)))
        except (ContentError, Refused) as fault:
            self._put_back.add(path)
            if set(self.waiting) - self._put_back:  # What it requires may have been dropped with it.
                self.waiting.append(path)
            else:
                self._ask(not_installed(path, fault, "drop it here again"))
        else:
            self._put_back.clear()
            self._announce(mod)

    def _replace(self, path: Path) -> None:
        if self._asking:
            self._app.close(self._asking)
        self._install(path, replace=True)

    def _announce(self, mod: Mod) -> None:
        app = self._app
        app.state.mods.changed()
        app.sound.cue("confirm")
        if len(app.stack) == 1 or isinstance(app.screen, ModsScreen):
            app.start_over(ModsScreen(app, ModsMenu(app.state.mods, mod)))
        else:
            use = "It will be there for" if mod.enabled else "Switch it on under Mods before"
            self._ask(Message("Installed", f"{mod.name} is installed. {use} your next new game."))

    def _ask(self, menu: Menu) -> None:
        self._app.follow(menu)
        self._asking = self._app.screen
