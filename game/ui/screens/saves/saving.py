"""Saving the game in play: under a name, or as a bookmark to go back to."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from game.storage.saves import Keeper, Listing, SaveError
from game.storage.saves.summary import place_name, printable, whereabouts
from game.ui.input.devices import Press
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Heading, Prose
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.screens.notice import Notice
from game.ui.screens.saves.library import Library
from game.ui.screens.saves.plate import when

if TYPE_CHECKING:
    from game.ui.app import App

LONGEST_NAME = 48


class Saving(Page):
    def __init__(self, app: "App", keeper: Keeper) -> None:
        super().__init__(app)
        self._keeper, self._bookmarks = keeper, keeper.bookmarks()
        self._news = "This game saves itself as you play."

    def compose(self, canvas: Canvas) -> None:
        app = self.app
        blocks: list[Block] = [Prose(self._news, theme.NOTE)]
        if self._keeper.ironman:
            blocks.append(Prose("It is an ironman game, so there is no going back.", theme.NOTE))
        else:
            blocks += [
                Row("name", "Save under a name", self._ask_name, "icons/log"),
                Row("bookmark", "Bookmark this moment", partial(self.keep, "", "bookmark"), "icons/note"),
            ]
        blocks.append(Row("library", "Load another game", lambda: app.open(Library(app)), "icons/map"))
        blocks += [Heading("Go back to a bookmark")] * bool(self._bookmarks)
        blocks += [
            Row(
                each.path,
                whereabouts(each.summary),
                partial(self._ask, each),
                "icons/repeat",
                when(each.summary.saved),
            )
            for each in self._bookmarks
        ]
        self.card(canvas, "Save and load", blocks, 520)

    def keep(self, name: str, kind: Literal["named", "bookmark"]) -> None:
        try:
            self._keeper.save(name, kind)
        except SaveError as error:
            self.app.open(Notice(self.app, "Not saved", str(error)))
            return
        self._news = f"Saved as “{printable(name)}”." if kind == "named" else "Bookmarked."
        self._bookmarks = self._keeper.bookmarks()

    def _ask_name(self) -> None:
        game = self._keeper.game
        self.app.open(Naming(self, printable(place_name(game.view().area) or game.content.adventure.name)))

    def _ask(self, bookmark: Listing) -> None:
        go = partial(self.app.keeping.load, bookmark.path, going_back=True)
        self.app.open(
            Notice(self.app, "Go back?", "All that has happened since will be undone.", ("Go back", go))
        )


class Naming(Page):
    """Until something is typed it offers a name of its own, so it needs no keyboard."""

    def __init__(self, saving: Saving, offered: str) -> None:
        super().__init__(saving.app)
        self._saving, self._offered, self._typed = saving, offered, ""

    def compose(self, canvas: Canvas) -> None:
        note = "Confirm to save." if self._typed else "Type another name, or confirm to take this one."
        label = f"{self._typed}|" if self._typed else self._offered
        self.card(canvas, "Name the save", [Row("own", label, self._keep, "icons/log", note)], 520)

    def typed(self, text: str) -> None:
        self._typed = (self._typed + "".join(filter(str.isprintable, text))).lstrip()[:LONGEST_NAME]

    def press(self, press: Press) -> None:
        keyboard = press.device == "keyboard"
        if keyboard and press.name == "Backspace" and (self._typed or press.again):
            self._typed = self._typed[:-1]
        elif not (keyboard and (len(press.name) == 1 or press.name == "Space")):
            super().press(press)

    def _keep(self) -> None:
        self.app.close(self)
        self._saving.keep(self._typed.strip() or self._offered, "named")
