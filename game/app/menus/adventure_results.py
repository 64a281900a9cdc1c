"""The menu that says what became of each hero after an adventure."""

from collections.abc import Iterator
from functools import partial

from game.app.menu import Entry, Item, Menu, Portrait, Section, Text
from game.app.menus.hero_menu_parts import rename_entry, sheet_details
from game.app.menus.town import town_entries
from game.app.settlement.settling import Settlement
from game.content.catalogue import Content
from game.storage.companies import memberships
from game.storage.game_records import Account
from game.storage.heroes import ROSTER, HeroState, RosterHero, set_state

STATES = {"ready": "On the roster", "retired": "Retired", "dead": ""}


class SettlementMenu(Menu):
    """Has a section for each of the party, from which a survivor can go to town."""

    title = "What became of them"

    def __init__(self, content: Content, settlement: Settlement) -> None:
        self.content, self._accounts, self._trouble = content, settlement.accounts, settlement.trouble
        self.refresh()

    @property
    def has_news(self) -> bool:
        """Whether there is anything to do here, or to put right."""
        return bool(self._trouble) or any(hero.state == "ready" for hero in self._heroes.values())

    def entry(self) -> Entry:
        """Returns the ending's entry that leads here."""
        detail = ""
        if self._trouble:
            detail = "This game could not be settled yet."
        elif any(account.joined for account in self._accounts):
            detail = "The survivors are on your roster."
        return Entry("homecoming", self.title, lambda: self, "icons/sheet", detail)

    def report(self) -> list[str]:
        """Returns a line for each hero, and then any trouble."""
        return [*(f"{account.name}: {account.words}" for account in self._accounts), self._trouble]

    def refresh(self) -> None:
        ids = {account.member for account in self._accounts}
        self._heroes = {hero.id: hero for hero in ROSTER.everything()[0] if hero.id in ids}
        self._companies = memberships()

    def items(self) -> Iterator[Item]:
        if self._trouble:
            yield Section("trouble", "Not settled", lambda: [Text(self._trouble)], "icons/skull")
        for n, account in enumerate(self._accounts):
            hero = self._heroes.get(account.member)
            name, state = (hero.name, STATES[hero.state]) if hero else (account.name, "")
            yield Section(n, name, partial(self._page, account, hero), account.portrait, state)

    def _page(self, account: Account, hero: RosterHero | None) -> Iterator[Item]:
        yield Portrait(account.portrait, hero.name if hero else account.name)
        yield Text(account.words)
        if hero is None or hero.state == "dead":
            return
        if company := self._companies.get(hero.id):
            yield Text(f"Their money goes to the purse of {company.name}.", "note")
            yield from sheet_details(self.content, hero)
            return
        if hero.state == "retired":
            yield Entry(
                "keep", "Call back to the roster", partial(self._set_state, hero, "ready"), "icons/lantern"
            )
            return
        if account.joined:
            yield rename_entry(hero)
        yield from town_entries(self.content, hero)
        if account.joined:
            let_go = partial(self._set_state, hero, "retired")
            yield Entry("keep", "Let them go", let_go, "icons/sleep", "They retire to the hall of fame.")
            yield from sheet_details(self.content, hero)

    def _set_state(self, hero: RosterHero, state: HeroState) -> None:
        set_state(hero.id, state)
        self.refresh()
