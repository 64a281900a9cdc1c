"""Named saves and bookmarks. The autosave needs no asking."""

from functools import partial

from game.storage.saves import Keeper, Listing, SaveError, read_save
from game.storage.saves.summary import whereabouts
from game.text.menus import Entry
from game.text.table import Entries, Table


class GoneBack(Exception):
    """The game goes on from a bookmark, with this keeper."""

    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper


def saving(table: Table) -> Entries:
    if table.keeper.ironman or table.game.rehearsal:
        return []
    entries: Entries = [
        Entry("Save under a name", lambda: _save(table)),
        Entry("Bookmark this moment", lambda: _bookmark(table)),
        Entry("Return to a bookmark", lambda: _choose_bookmark(table)),
    ]
    return table.menus.submenu("Save", entries)


def _save(table: Table) -> None:
    name = table.terminal.ask("A name for the save: ")
    try:
        table.terminal.say(f"Saved in {table.keeper.save(name)}")
    except SaveError as error:
        table.terminal.say(str(error))


def _bookmark(table: Table) -> None:
    try:
        table.keeper.save("", "bookmark")
        table.terminal.say("Bookmarked.")
    except SaveError as error:
        table.terminal.say(str(error))


def _choose_bookmark(table: Table) -> None:
    entries: Entries = [
        Entry(whereabouts(each.summary), partial(_go_back, table, each)) for each in table.keeper.bookmarks()
    ]
    if entries:
        table.menus.offer("Go back to which? All since will be undone.", entries)
    else:
        table.terminal.say("This game has no bookmark yet.")


def _go_back(table: Table, bookmark: Listing) -> None:
    try:
        raise GoneBack(table.keeper.go_back(read_save(bookmark.path)))
    except SaveError as error:
        table.terminal.say(str(error))
