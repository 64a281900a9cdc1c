"""What saves add to the title screen, the pause menu and the ending."""

from functools import partial
from typing import TYPE_CHECKING

from game import Game
from game.storage.saves import Listing, list_saves
from game.storage.saves.summary import whereabouts
from game.ui.kit.buttons import Row
from game.ui.screens.notice import Notice
from game.ui.screens.saves.library import Library, tell, watch
from game.ui.screens.saves.saving import Saving

if TYPE_CHECKING:
    from game.ui.app import App


class Shelf:
    """The title screen's rows. The folder is read again only when something may have changed."""

    def __init__(self, app: "App") -> None:
        self._app, self._revision = app, -1
        self._latest: Listing | None = None
        self._any = False

    def continuing(self) -> list[Row]:
        self._look()
        if not self._latest:
            return []
        go_on = partial(self._app.keeping.load, self._latest.path)
        return [Row("continue", "Continue", go_on, "icons/move", whereabouts(self._latest.summary))]

    def browsing(self) -> list[Row]:
        self._look()
        return [
            Row("saves", "Saved games", lambda: self._app.open(Library(self._app)), "icons/log")
        ] * self._any

    def _look(self) -> None:
        if self._revision != self._app.keeping.revision:
            self._revision = self._app.keeping.revision
            listings, unreadable = list_saves()
            self._latest = next((each for each in listings if not each.summary.result), None)
            self._any = bool(listings or unreadable)


def pause_rows(app: "App") -> list[Row]:
    keeper = app.keeping.keeper
    if not (keeper and app.keeping.playing) or keeper.game.rehearsal:
        return []
    return [Row("saving", "Save and load", lambda: app.open(Saving(app, keeper)), "icons/note")]


def leave(app: "App") -> None:
    """Back to the title, but not unawares from a game that could not be saved."""
    to_title = partial(app.close, app.stack[1])
    if trouble := app.keeping.flush():
        app.open(Notice(app, "Not saved", trouble, ("Leave all the same", to_title)))
    else:
        to_title()


def ending_rows(app: "App", game: Game) -> list[Row]:
    keeper = app.keeping.keeper
    if not (keeper and keeper.game is game) or game.rehearsal:
        return []
    return [
        Row("watch", "Watch it again", partial(watch, app, keeper.path), "icons/repeat"),
        Row("story", "Write it as a story", partial(tell, app, keeper.path), "icons/note"),
    ]
