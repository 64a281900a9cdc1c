"""What the menus of a company's town share."""

from collections.abc import Callable
from contextlib import suppress

from game.app.company.ledger import Ledger, changing
from game.app.company.loading import under_house_rules
from game.app.company.progress import CampaignProgress
from game.app.menu import Menu
from game.app.state import AppState
from game.content.catalogue import Content
from game.content.field_types import money_words
from game.errors import Refused
from game.storage.companies import Company
from game.storage.heroes import RosterHero


class TownVisit:
    """One stay in town: the company as it was last read. Raises `Refused` if it cannot be opened."""

    def __init__(self, state: AppState, content: Content, id: str) -> None:
        self.state, self.id, self._loaded = state, id, content
        self._read()

    def _read(self) -> None:
        ledger = Ledger.read(self.id)
        self.progress = CampaignProgress(
            under_house_rules(self._loaded, ledger.company.house), ledger.company
        )
        self.ledger, self.absence = ledger, ledger.company.absence()
        if not self.absence:
            ledger.pool_money()

    def refresh(self) -> None:
        with suppress(Refused):  # The next change says what is wrong.
            self._read()

    @property
    def company(self) -> Company:
        return self.ledger.company

    @property
    def content(self) -> Content:
        return self.progress.market

    def change(self, change: Callable[[Ledger], object]) -> None:
        """Changes the company as it is on disk now, which another running copy may have altered."""
        try:
            with changing(self.id) as ledger:
                change(ledger)
        finally:
            self.refresh()

    def change_hero(self, id: str, change: Callable[[RosterHero], RosterHero]) -> None:
        self.change(lambda ledger: ledger.put(change(ledger.hero(id))))


class PlaceMenu(Menu):
    """A place in town. A section that is about one hero has their id as its key."""

    def __init__(self, visit: TownVisit) -> None:
        self.visit = visit

    @property
    def subtitle(self) -> str:  # type: ignore[override]
        return f"Purse: {money_words(self.visit.company.purse)}"
