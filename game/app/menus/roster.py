"""The menu of the heroes who are on the roster, with a section for each."""

from collections.abc import Iterator
from functools import partial

from game.app.menu import Confirm, Entry, Heading, Item, Menu, Section, ShowSection, Text
from game.app.menus.hero_creation import HeroCreationMenu
from game.app.menus.hero_in_saved_game import absence_items
from game.app.menus.hero_menu_parts import rename_entry, sheet_details, sheet_header, unreadable_files
from game.app.menus.party import PartyMenu
from game.app.menus.town import town_entries
from game.app.requests import OpenCompany
from game.app.roster.hero_definitions import PREFIX
from game.app.settlement.recovery import last_save
from game.app.state import AppState
from game.content.catalogue import Content
from game.storage.companies import memberships
from game.storage.heroes import RosterHero, roster, set_state
from game.storage.heroes_in_saved_games import absences

WELCOME = (
    "A hero of your own keeps what they bring out of each adventure, and grows with experience. "
    "So does a ready-made hero who survives one. One who dies is gone."
)


class RosterMenu(Menu):
    """Leads to town, to making a hero, and to choosing a party with one in it."""

    title = "Heroes"

    def __init__(self, state: AppState, content: Content | None = None) -> None:
        self.content, self._state = content or state.content, state
        self.refresh()

    def refresh(self) -> None:
        (self._heroes, self._notices), self._away = roster(), absences()
        self._companies = memberships()
        self._saves = {absence: last_save(absence) for absence in set(self._away.values())}

    def items(self) -> Iterator[Item]:
        for hero in self._heroes:
            detail = self._away[hero.id].whereabouts if hero.id in self._away else hero.summary
            if hero.id in self._companies and hero.id not in self._away:
                detail = f"With {self._companies[hero.id].name}"
            yield Section(hero.id, hero.name, partial(self._page, hero), hero.portrait, detail)
        yield Section("a new hero", "A new hero", self._invitation, "icons/sheet")
        yield from unreadable_files(self._notices)

    def _invitation(self) -> Iterator[Item]:
        make = partial(HeroCreationMenu, self.content, lambda hero: ShowSection(hero.id))
        yield Text(WELCOME)
        yield Entry("make", "Make a hero", make, "icons/dice")

    def _page(self, hero: RosterHero) -> Iterator[Item]:
        yield from sheet_header(hero)
        if absence := self._away.get(hero.id):
            yield from absence_items(hero, absence, self._saves[absence])
            yield from sheet_details(self.content, hero)
            return
        if company := self._companies.get(hero.id):
            yield Entry(
                "company",
                f"Go to {company.name}",
                partial(OpenCompany, company.id),
                "icons/lantern",
                "They train, shop and set out with the company.",
            )
            yield from sheet_details(self.content, hero)
            return
        set_out = partial(PartyMenu, self._state, self.content, [PREFIX + hero.id])
        yield Entry("set out", f"Set out for {self.content.adventure.name}", set_out, "icons/lantern")
        yield from town_entries(self.content, hero)
        yield from sheet_details(self.content, hero)
        yield Heading("Other business")
        yield rename_entry(hero)
        farewell = f"{hero.name} will go to the hall of fame, and can be called back from there."
        retire = partial(Confirm, "Retire?", farewell, "Retire", partial(set_state, hero.id, "retired"))
        yield Entry("retire", "Retire", retire, "icons/sleep")
