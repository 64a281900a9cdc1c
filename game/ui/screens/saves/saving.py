"""Saving the game in play: under a name, or as a bookmark to go back to."""

from functools import partial

from game.app.autosave import Autosaver
from game.content.text_normalisation import place_name
from game.storage.saves import Listing, SaveError
from game.storage.saves.summary import printable, whereabouts
from game.ui.screens.notice import Notice
from game.ui.screens.saves.library import Library
from game.ui.screens.saves.preview import when
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host
from game.ui.widgets.text_entry import TextEntry

LONGEST_NAME = 48


class Saving(Page):
    def __init__(self, app: Host, keeper: Autosaver) -> None:
        super().__init__(app)
        self._keeper, self._bookmarks = keeper, keeper.bookmarks()
        self._news = "This game saves itself as you play."

    def compose(self, canvas: Canvas) -> None:
        app = self.app
        blocks: list[Block] = [Paragraph(self._news, theme.NOTE)]
        if self._keeper.ironman:
            blocks.append(Paragraph("It is an ironman game, so there is no going back.", theme.NOTE))
        else:
            blocks += [
                Row("name", "Save under a name", self._ask_name, "icons/log"),
                Row("bookmark", "Bookmark this moment", self._bookmark, "icons/note"),
            ]
        blocks.append(Row("library", "Load another game", lambda: app.open(Library(app)), "icons/map"))
        blocks += [HeadingBlock("Go back to a bookmark")] * bool(self._bookmarks)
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

    def _bookmark(self) -> None:
        try:
            self._keeper.save("", "bookmark")
        except SaveError as error:
            self.app.open(Notice(self.app, "Not saved", str(error)))
        else:
            self._news, self._bookmarks = "Bookmarked.", self._keeper.bookmarks()

    def _ask_name(self) -> None:
        """With nothing typed, it is named after where the party stands."""
        game = self._keeper.game
        usual = printable(place_name(game.view().area) or game.content.adventure.name)[:LONGEST_NAME]

        def keep(name: str) -> None:
            self._keeper.save(name or usual)
            self._news = f"Saved as “{name or usual}”."

        self.app.open(
            TextEntry(self.app, "Name the save", "", keep, longest=LONGEST_NAME, suggest=lambda: usual)
        )

    def _ask(self, bookmark: Listing) -> None:
        go = partial(self.app.keeping.load, bookmark.path, going_back=True)
        self.app.open(
            Notice(self.app, "Go back?", "All that has happened since will be undone.", ("Go back", go))
        )
