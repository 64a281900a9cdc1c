"""What saves add to the pause menu and the ending."""

from functools import partial

from game import Game
from game.ui.screens.notice import Notice
from game.ui.screens.saves.library import tell, watch
from game.ui.screens.saves.saving import Saving
from game.ui.widgets.buttons import Row
from game.ui.widgets.screen import Host


def pause_rows(app: Host) -> list[Row]:
    keeper = app.keeping.keeper
    if not (keeper and app.keeping.playing) or keeper.game.rehearsal:
        return []
    return [Row("saving", "Save and load", lambda: app.open(Saving(app, keeper)), "icons/note")]


def leave(app: Host) -> None:
    """Back to the title, but not unawares from a game that could not be saved."""
    to_title = partial(app.close, app.stack[1])
    if trouble := app.keeping.flush():
        app.open(Notice(app, "Not saved", trouble, ("Leave all the same", to_title)))
    else:
        to_title()


def ending_rows(app: Host, game: Game) -> list[Row]:
    keeper = app.keeping.keeper
    if not (keeper and keeper.game is game) or game.rehearsal:
        return []
    return [
        Row("watch", "Watch it again", partial(watch, app, keeper.path), "icons/repeat"),
        Row("story", "Write it as a story", partial(tell, app, keeper.path), "icons/note"),
    ]
