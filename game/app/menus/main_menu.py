"""The main menu. The window shows it before the engine is imported, so it imports no other menu."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.app.menu import Entry, Menu, Request
from game.app.requests import LoadGame, OpenCompany, Quit
from game.storage.companies import Company, companies
from game.storage.saves.listing import SaveListing
from game.storage.saves.save_folder import UnreadableSave, list_saves, unfinished
from game.storage.saves.summary import printable, whereabouts

if TYPE_CHECKING:
    from game.app.mod_manager import ModManager


@dataclass(frozen=True)
class OpenMenu(Request):
    """Opens the menu that `SUBMENUS` lists under this key."""

    key: str


class MainMenu(Menu):
    title = "Lanternfall"
    can_leave = False

    def __init__(self, mods: "ModManager | None" = None) -> None:
        self.mods = mods  # None until the content has been loaded
        self._saves: tuple[list[SaveListing], list[UnreadableSave]] | None = None
        self._companies: list[Company] | None = None

    @property
    def named_adventure(self) -> str:
        """The adventure's name, if the command line chose one."""
        return self.mods.content.adventure.name if self.mods and not self.mods.choosing else ""

    def items(self) -> Iterator[Entry]:
        listings, unreadable = self._saves = self._saves or list_saves()
        in_use = len(self.mods.loaded.applied) if self.mods else 0
        known = self._companies = companies()[0] if self._companies is None else self._companies
        yield from self._ways_in(
            unfinished(listings), None if self.named_adventure else next(iter(known), None)
        )
        yield _submenu("companies", "Companies" if known else "The campaign", "map")
        yield _submenu("friends", "Play with friends", "assist")
        yield _submenu("daily", "The daily delve", "dice")
        if listings or unreadable:
            yield _submenu("saves", "Saved games", "log")
        yield _submenu("heroes", "Heroes", "sheet")
        yield _submenu("hall", "Hall of fame", "lead")
        yield _submenu("mods", "Mods", "pack", f"{in_use} in use" if in_use else "")
        yield _submenu("rules", "How to play", "rules")
        yield _submenu("settings", "Settings", "settings")
        yield Entry("quit", "Quit", Quit, "icons/leave")

    def refresh(self) -> None:
        self._saves = self._companies = None

    def _ways_in(self, saves: list[SaveListing], company: Company | None) -> list[Entry]:
        """The last company comes first, unless a game of another kind has been played since."""
        if company is None:
            return self._new_and_continue(saves)
        own = (
            next((save for save in saves if company.outing(save.game_id)), None)
            if company.absence()
            else None
        )
        others = [save for save in saves if not company.outing(save.game_id)]
        take_up = partial(LoadGame, own.path) if own else partial(OpenCompany, company.id)
        entry = Entry(
            "company", printable(company.name), take_up, "icons/lantern", printable(company.summary)
        )
        entries = self._new_and_continue(others)
        since = saves[0] is not own if own else others and others[0].summary.saved > company.played
        entries.insert(1 if since else 0, entry)
        return entries

    def _new_and_continue(self, saves: list[SaveListing]) -> list[Entry]:
        """Continue comes first, unless the command line named one adventure and the save is of another."""
        new, named = _submenu("play", "New game", "lantern"), self.named_adventure
        meant = [each for each in saves if named in ("", each.summary.adventure)]
        if not (save := next(iter(meant or saves), None)):
            return [new]
        note = whereabouts(save.summary)
        if save.summary.adventure != named:
            note = f"{printable(save.summary.adventure)}: {note}"
        go_on = Entry("continue", "Continue", partial(LoadGame, save.path), "icons/move", note)
        return [go_on, new] if meant else [new, go_on]


def _submenu(key: str, label: str, icon: str, cost: str = "") -> Entry:
    return Entry(key, label, partial(OpenMenu, key), f"icons/{icon}", cost=cost)
