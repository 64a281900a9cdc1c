"""Every save, with what can be done with each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.settlement.recovery import Recall, recall_before_deleting
from game.errors import Refused
from game.export import write_story
from game.storage.saves import Listing, Save, SaveError, Unreadable, delete_save, list_saves, read_save
from game.storage.saves.summary import printable, title_of, whereabouts
from game.ui.replay import ReplayScreen, StoryImages
from game.ui.screens.notice import Notice
from game.ui.screens.saves.preview import SavePreview, when
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab, TabbedPage
from game.ui.widgets.screen import Host

ICONS = {"autosave": "icons/lantern", "named": "icons/log", "bookmark": "icons/note", "record": "icons/dice"}


class Library(TabbedPage):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        app.keeping.flush()
        self._entries = self._list()

    def compose(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Saved games", 1000, 600)
        self.spread(canvas, room, self._entries, "Nothing is saved yet. A game saves itself as you play.")

    def _list(self) -> list[Tab]:
        listings, unreadable = list_saves()
        entries = [
            Tab(
                each.path,
                title_of(each.summary),
                partial(self._page, each),
                ICONS[each.summary.kind],
                whereabouts(each.summary) + " · house rules" * bool(each.summary.house),
            )
            for each in listings
        ]
        return entries + [
            Tab(
                each.path,
                "Cannot be opened",
                partial(self._excuse, each),
                "icons/skull",
                printable(each.path.stem),
            )
            for each in unreadable
        ]

    def _page(self, listing: Listing) -> list[Block]:
        app, summary, path = self.app, listing.summary, listing.path
        facts = [
            ", ".join(map(printable, summary.party[:12])),
            whereabouts(summary),
            f"Saved {when(summary.saved)}" + ", ironman" * summary.ironman,
        ]
        return [
            SavePreview(listing.thumbnail, printable(summary.adventure), facts),
            Row(
                "load",
                "See how it ended" if summary.result else "Play on",
                partial(app.keeping.load, path),
                "icons/lantern",
            ),
            Row("watch", "Watch it", partial(watch, app, path), "icons/look"),
            Row("story", "Write it as a story", partial(tell, app, path), "icons/log"),
            *self._deleting(path, listing),
            Paragraph(
                f"House rules: {', '.join(map(printable, summary.house[:40]))}." * bool(summary.house),
                theme.NOTE,
            ),
            Paragraph(printable(path.name), theme.NOTE.inked(theme.FAINT)),
        ]

    def _excuse(self, unreadable: Unreadable) -> list[Block]:
        return [Paragraph("".join(filter(str.isprintable, unreadable.why))), *self._deleting(unreadable.path)]

    def _deleting(self, path: Path, listing: Listing | None = None) -> list[Block]:
        keeping = self.app.keeping
        if keeping.playing and keeping.keeper and keeping.keeper.path == path:
            return []
        return [Row("delete", "Delete", partial(self._ask_to_delete, path, listing), "icons/skull")]

    def _ask_to_delete(self, path: Path, listing: Listing | None) -> None:
        words, recall = "It cannot be had back.", recall_before_deleting(listing) if listing else None
        if recall:
            words += f" It is the only save of a game that heroes are out in. {recall.cost}"
        self.app.open(
            Notice(self.app, "Delete this save?", words, ("Delete", partial(self._delete, path, recall)))
        )

    def _delete(self, path: Path, recall: Recall | None) -> None:
        self.app.close(self.app.screen)
        try:
            if recall:
                recall.carry_out()
            delete_save(path)
        except Refused as error:
            self.app.open(Notice(self.app, "Not deleted", str(error)))
        self.app.keeping.revision += 1
        self._entries = self._list()


def watch(app: Host, path: Path) -> None:
    _with_save(app, path, lambda save: app.open(ReplayScreen(app, save)))


def tell(app: Host, path: Path) -> None:
    words = "It is one file, which opens in any browser and can be sent to anyone:"
    _with_save(
        app,
        path,
        lambda save: app.open(
            Notice(app, "The story is written", f"{words} {write_story(save, StoryImages(save.content))}")
        ),
    )


def _with_save(app: Host, path: Path, use: Callable[[Save], object]) -> None:
    try:
        use(read_save(path))
    except SaveError as error:
        app.open(Notice(app, "It cannot be done", str(error)))
