"""Saves the running game under a name or as a bookmark, and goes back to its bookmarks."""

from collections.abc import Iterator
from functools import partial

from game.app.autosave import Autosaver
from game.app.menu import Confirm, Entry, Heading, Item, Menu, Message, Prompt, Text
from game.app.menus.saved_games import SavedGamesMenu, date_and_time
from game.app.requests import LoadGame
from game.app.state import AppState
from game.content.text_normalisation import place_name
from game.storage.saves.errors import SaveError
from game.storage.saves.summary import printable, whereabouts

LONGEST_NAME = 48


class SaveGameMenu(Menu):
    title = "Save and load"

    def __init__(self, state: AppState, autosaver: Autosaver) -> None:
        self._state, self._autosaver = state, autosaver
        self._news = "This game saves itself as you play."
        self.refresh()

    def refresh(self) -> None:
        self._bookmarks = self._autosaver.bookmarks()

    def items(self) -> Iterator[Item]:
        yield Text(self._news, "note")
        if self._autosaver.ironman:
            yield Text("It is an ironman game, so there is no going back.", "note")
        else:
            yield Entry("name", "Save under a name", self._ask_name, "icons/log")
            yield Entry("bookmark", "Bookmark this moment", self._bookmark, "icons/note")
        yield Entry("library", "Load another game", partial(SavedGamesMenu, self._state), "icons/map")
        if self._bookmarks:
            yield Heading("Go back to a bookmark")
        for each in self._bookmarks:
            go_back = partial(LoadGame, each.path, going_back=True)
            ask = partial(
                Confirm, "Go back?", "All that has happened since will be undone.", "Go back", go_back
            )
            yield Entry(
                each.path, whereabouts(each.summary), ask, "icons/repeat", date_and_time(each.summary.saved)
            )

    def _bookmark(self) -> Message | None:
        if self._autosaver.is_bookmarked():
            self._news = "This moment is bookmarked already."
            return None
        try:
            self._autosaver.save("", "bookmark")
        except SaveError as error:
            return Message("Not saved", str(error))
        self._news = "Bookmarked."
        self.refresh()
        return None

    def _ask_name(self) -> Prompt:
        """Asks for the save's name. With nothing typed, it is named after where the party stands."""
        game = self._autosaver.game
        usual = printable(place_name(game.view().area) or game.content.adventure.name)[:LONGEST_NAME]

        def save(name: str) -> None:
            self._autosaver.save(name or usual)
            self._news = f"Saved as “{name or usual}”."

        return Prompt("Name the save", save, longest=LONGEST_NAME, suggest=lambda: usual)
