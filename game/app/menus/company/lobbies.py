"""The lobby as a company uses it: to be founded, and later to change its players and options."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from game.app.company import membership
from game.app.company.ledger import Ledger
from game.app.company.progress import playable_campaigns
from game.app.launch_options import LaunchOptions
from game.app.menu import Back, Confirm, Entry, Heading, Item, Next, Prompt, Section, Selector, Text
from game.app.menus.company.visit import TownVisit
from game.app.menus.hero_creation import HeroCreationMenu
from game.app.menus.house_rules import house_rules_entry
from game.app.menus.lobby import LobbyMenu
from game.app.menus.players import table_switches
from game.app.requests import OpenCompany
from game.app.roster.hero_definitions import PREFIX, member_id
from game.app.state import AppState
from game.app.table_storage import last_table, stored_table, table_of
from game.content.catalogue import Content
from game.content.field_types import money_words
from game.errors import Refused
from game.storage.companies import companies
from game.storage.heroes import RosterHero, clean_name

NAMES = (
    "The Lantern Company",
    "The Long Rope",
    "The Last Candle",
    "The Bad Pennies",
    "The Wet Boots",
    "The Second Thoughts",
    "The Gentlefolk of the Bucket",
)
POCKET_MONEY = (0, 50, 100, 250, 500, 1000)  # silver


class CompanyLobby(LobbyMenu):
    """Leaves out the ruleset and the seed, which a campaign settles."""

    name: str

    def how_items(self) -> Iterator[Item]:
        yield from table_switches(self.table, self.set_switch)
        yield self.difficulty_selector()
        yield self.ironman_switch()
        yield house_rules_entry(self.content, self.set_house_rules)

    def deal(self, seat: int) -> None:
        """Gives a new player one of the heroes of whoever has several, or else one who is free."""
        spare = max(map(self.heroes_of, self.table.every_seat), key=len)
        if len(spare) > 1:
            self.owners[spare[-1]] = seat
        else:
            super().deal(seat)

    def name_entry(self) -> Entry:
        def rename(typed: str) -> None:
            self.name = clean_name(typed, "company")

        ask = partial(Prompt, "The company’s name", rename, self.name, suggest=cycle(NAMES).__next__)
        return Entry("company name", self.name, ask, "icons/note", cost="Rename")


class FoundingMenu(CompanyLobby):
    """Begins with the lobby's last table, or else with one player who has the usual party."""

    title = "Found a company"

    def __init__(self, state: AppState, content: Content) -> None:
        super().__init__(state, content)
        self._state = state
        taken = {company.name for company in companies()[0]}
        self.name = next((name for name in NAMES if name not in taken), NAMES[0])
        self._campaigns = [content.campaigns[id] for id in playable_campaigns(content)]
        self._campaign = self._campaigns[0]

    def seat_players(self, options: LaunchOptions) -> None:
        if options.players > 1 or last_table():
            super().seat_players(options)
        else:
            self.table = options.table(self.content)
            self.owners = {kind: 0 for kind in self.rules.usual_party if kind in self.offered()}

    def items(self) -> Iterator[Item]:
        yield Section("company", self.name, self._company_items, "icons/lantern", self._campaign.name)
        yield from super().items()

    def begin_entry(self) -> Entry:
        return Entry("begin", "Found the company", self._found)

    def _company_items(self) -> Iterator[Item]:
        yield self.name_entry()
        yield Heading("The campaign")
        for campaign in self._campaigns:
            choose, chosen = partial(setattr, self, "_campaign", campaign), campaign is self._campaign
            yield Entry(
                ("campaign", campaign.id),
                campaign.name,
                choose,
                "icons/map",
                campaign.description,
                chosen=chosen,
            )
        yield Heading("The founders")
        yield Text(", ".join(self.content.heroes[kind].name for kind in self.owners) or "No one yet.")
        yield Text(
            "Choose them on each player’s page. Whatever money they have goes to the purse.",
            "note",
        )
        if self.content.peoples:
            yield Entry(
                "make", "Make a hero", partial(HeroCreationMenu, self.content, self._take), "icons/dice"
            )

    def _take(self, hero: RosterHero) -> None:
        self.refresh()
        if len(self.owners) < self.rules.largest_party:
            self.owners[PREFIX + hero.id] = min(
                self.table.every_seat, key=lambda seat: len(self.heroes_of(seat))
            )

    def _found(self) -> OpenCompany:
        self.check_someone_plays()
        self.check_all_have_heroes()
        state, table = self._state, stored_table(self.table, self.difficulty)
        seed = state.new_seed()
        company = membership.found(self.content, self.name, self._campaign, table, self.owners, seed)
        state.pads = self.gamepads.pads
        return OpenCompany(company.id)


class CompanyTableMenu(CompanyLobby):
    """Changes a company's name, players and options. A hero whom no one takes rests at the inn."""

    title = "Players and options"

    def __init__(self, visit: TownVisit) -> None:
        self._visit = visit
        self.name, self._pocket_money = visit.company.name, visit.company.pocket_money
        super().__init__(visit.state, visit.content)

    def at_hand(self, members: list[RosterHero]) -> list[RosterHero]:
        return self._visit.ledger.living

    def offered(self) -> list[str]:
        return [kind for kind in super().offered() if member_id(kind)]

    def seat_players(self, options: LaunchOptions) -> None:
        ledger = self._visit.ledger
        self.table, self.difficulty = table_of(ledger.company.table), ledger.company.table.difficulty
        self.owners = {PREFIX + hero.id: ledger.seat_of(hero.id) for hero in ledger.party}

    def begin_entry(self) -> Entry:
        return Entry("begin", "Done", self._keep)

    def how_items(self) -> Iterator[Item]:
        sums = sorted({*POCKET_MONEY, self._pocket_money})

        def choose(index: int) -> None:
            self._pocket_money = sums[index]

        yield self.name_entry()
        note = "What each hero takes down, for shops, tolls and wishes."
        yield Selector(
            "pocket",
            "Pocket money",
            [*map(money_words, sums)],
            sums.index(self._pocket_money),
            choose,
            note,
            free=True,
        )
        yield from super().how_items()

    def leave(self) -> Next:
        try:
            return self._keep()
        except Refused as refusal:
            return Confirm("Not kept", str(refusal), "Leave it as it was", Back)

    def _keep(self) -> Back:
        self.check_someone_plays()
        self._visit.change(self._apply)
        self._visit.state.pads = self.gamepads.pads
        return Back()

    def _apply(self, ledger: Ledger) -> None:
        table = stored_table(self.table, self.difficulty)
        ledger.update(name=self.name, table=table, house=self.content.house, pocket_money=self._pocket_money)
        for hero in ledger.living:
            seat = self.owners.get(PREFIX + hero.id)
            ledger.place(hero.id, seat=seat or 0, place="inn" if seat is None else "party")
