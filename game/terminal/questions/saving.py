"""Named saves and bookmarks. The autosave needs no asking."""

from functools import partial

from game.app.requests import LoadGame
from game.storage.saves import Listing, SaveError
from game.storage.saves.summary import whereabouts
from game.terminal.context import Entries, PlayContext
from game.terminal.numbered_choices import NumberedChoice


def saving(table: PlayContext) -> Entries:
    if table.keeper.ironman or table.game.rehearsal:
        return []
    entries: Entries = [
        NumberedChoice("Save under a name", lambda: _save(table)),
        NumberedChoice("Bookmark this moment", lambda: _bookmark(table)),
        NumberedChoice("Return to a bookmark", lambda: _choose_bookmark(table)),
    ]
    return table.menus.submenu("Save", entries)


def _save(table: PlayContext) -> None:
    name = table.terminal.ask("A name for the save: ")
    try:
        table.terminal.say(f"Saved in {table.keeper.save(name)}")
    except SaveError as error:
        table.terminal.say(str(error))


def _bookmark(table: PlayContext) -> None:
    try:
        table.keeper.save("", "bookmark")
        table.terminal.say("Bookmarked.")
    except SaveError as error:
        table.terminal.say(str(error))


def _choose_bookmark(table: PlayContext) -> None:
    entries: Entries = [
        NumberedChoice(whereabouts(each.summary), partial(_go_back, table, each))
        for each in table.keeper.bookmarks()
    ]
    if entries:
        table.menus.offer("Go back to which? All since will be undone.", entries)
    else:
        table.terminal.say("This game has no bookmark yet.")


def _go_back(table: PlayContext, bookmark: Listing) -> None:
    table.show(LoadGame(bookmark.path, going_back=True))
