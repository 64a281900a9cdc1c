"""Lists every save, with what can be done with each."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.app.menu import Confirm, Entry, Item, Menu, Message, Section, Text
from game.app.requests import LoadGame, WatchReplay, WriteStory
from game.app.settlement.recovery import HeroRecall, recall_before_deleting
from game.app.state import AppState
from game.errors import Refused
from game.storage.saves.listing import SaveListing
from game.storage.saves.save_folder import UnreadableSave, delete_save, list_saves
from game.storage.saves.summary import printable, title_of, whereabouts

ICONS = {"autosave": "icons/lantern", "named": "icons/log", "bookmark": "icons/note", "record": "icons/dice"}


@dataclass(frozen=True, kw_only=True)
class SaveDescription(Text):
    """A few lines about a save, which the window shows beside its thumbnail."""

    png: bytes


class SavedGamesMenu(Menu):
    title = "Saved games"

    def __init__(self, state: AppState) -> None:
        self._playing = state.session.autosaver.path if state.session else None
        state.flush()
        self._listings, self._unreadable = list_saves()

    def items(self) -> Iterator[Item]:
        for each in self._listings:
            detail = whereabouts(each.summary) + (" · house rules" if each.summary.house else "")
            icon = ICONS[each.summary.kind]
            yield Section(each.path, title_of(each.summary), partial(self._save, each), icon, detail)
        for broken in self._unreadable:
            page = partial(self._broken_save, broken)
            yield Section(broken.path, "Cannot be opened", page, "icons/skull", printable(broken.path.stem))
        if not (self._listings or self._unreadable):
            yield Text("Nothing is saved yet. A game saves itself as you play.")

    def _save(self, listing: SaveListing) -> Iterator[Item]:
        summary, path = listing.summary, listing.path
        lines = (
            printable(summary.adventure),
            ", ".join(map(printable, summary.party[:12])),
            whereabouts(summary),
            f"Saved {date_and_time(summary.saved)}" + (", ironman" if summary.ironman else ""),
        )
        yield SaveDescription("\n".join(lines), png=listing.thumbnail)
        load = "See how it ended" if summary.result else "Play on"
        yield Entry("load", load, partial(LoadGame, path), "icons/lantern")
        yield Entry("watch", "Watch it", partial(WatchReplay, path), "icons/look")
        yield Entry("story", "Write it as a story", partial(WriteStory, path), "icons/log")
        yield from self._deletion(path, listing)
        if summary.house:
            yield Text(f"House rules: {', '.join(map(printable, summary.house[:40]))}.", "note")
        yield Text(printable(path.name), "faint")

    def _broken_save(self, unreadable: UnreadableSave) -> Iterator[Item]:
        yield Text("".join(filter(str.isprintable, unreadable.why)))
        yield from self._deletion(unreadable.path)

    def _deletion(self, path: Path, listing: SaveListing | None = None) -> Iterator[Entry]:
        if path != self._playing:
            yield Entry("delete", "Delete", partial(self._confirm_deletion, path, listing), "icons/skull")

    def _confirm_deletion(self, path: Path, listing: SaveListing | None) -> Confirm:
        words, recall = "It cannot be had back.", recall_before_deleting(listing) if listing else None
        if recall:
            words += f" It is the only save of a game that heroes are out in. {recall.cost}"
        return Confirm("Delete this save?", words, "Delete", partial(self._delete, path, recall))

    def _delete(self, path: Path, recall: HeroRecall | None) -> Message | None:
        try:
            if recall:
                recall.carry_out()
            delete_save(path)
        except Refused as error:
            return Message("Not deleted", str(error))
        finally:
            self._listings, self._unreadable = list_saves()
        return None


def date_and_time(timestamp: float) -> str:
    try:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(timestamp)).lstrip("0")
    except (OverflowError, OSError, ValueError):
        return "at an unknown time"
