"""Plays a campaign one step at a time, and launches the program afresh for each."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from game.app.content_loader import LoadedContent
from game.app.launch_request import LaunchRequest
from game.app.menu import Entry, Item, Menu, Next, Section, Selector
from game.app.menus.company.chronicle import EpilogueMenu
from game.app.menus.company.companies import CompaniesMenu
from game.app.menus.company.town_square import WAY_ON, TownSquareMenu, open_town
from game.app.menus.main_menu import MainMenu
from game.app.requests import LoadGame, OpenCompany, StartGame
from game.app.session import Session
from game.app.settlement.recovery import settle_missed_endings
from game.app.state import AppState
from game.bots import BOTS
from game.engine.actions import Action
from game.errors import Refused
from game.storage.companies import ChronicleEntry, companies
from tools.campaign.shopping import spare_arms, wish_list

PARTY = 3
LONGEST_GAME = 20_000  # actions


def choices(items: Iterable[Item]) -> dict[Hashable, Entry | Selector | Section]:
    return {item.key: item for item in items if isinstance(item, Entry | Selector | Section)}


def find(menu: Next, *keys: Hashable) -> Entry | Selector | Section | None:
    """Returns the item that these keys lead to, through any sections."""
    assert isinstance(menu, Menu), menu
    item = choices(menu.items()).get(keys[0])
    return choices(item.items()).get(keys[1]) if isinstance(item, Section) and keys[1:] else item


def choose(menu: Next, *keys: Hashable) -> Next:
    """Chooses an entry, as either front end would. Raises `Refused` if it is barred."""
    entry = find(menu, *keys)
    assert isinstance(entry, Entry), f"there is no entry {keys}"
    if entry.barred:
        raise Refused(entry.barred)
    return entry.choose()


@dataclass
class CampaignDriver:
    """Plays as a group that quits after every step, and finds its company again from the title screen."""

    loaded: LoadedContent
    seed: int
    campaign: str
    say: Callable[[str], object] = print
    stint: int = 150  # actions before they quit in mid-game
    launches: int = 0

    def launch(self) -> tuple[AppState, Next]:
        """Starts the program, and chooses the first entry of its title."""
        self.launches += 1
        state, _ = AppState.at_launch(LaunchRequest(self.loaded, seed=self.seed))
        assert not settle_missed_endings()
        return state, next(iter(MainMenu(state.mods).items())).choose()

    def town(self) -> TownSquareMenu:
        state, request = self.launch()
        assert isinstance(request, OpenCompany), request
        town = open_town(state, request.id)
        assert isinstance(town, TownSquareMenu), list(town.items())
        return town

    def found(self) -> None:
        companies = CompaniesMenu(self.launch()[0])
        founding = choose(companies, *(["found"] if find(companies, "found") else ["a new company", "found"]))
        choose(founding, "company", ("campaign", self.campaign))
        choose(founding, "begin")

    def prepare(self, going: int) -> None:
        """Fills the ranks, trains, shops, and sends this many, of whom the newest come first."""
        while len((town := self.town()).visit.ledger.living) < PARTY:
            content, have = town.visit.content, {hero.people for hero in town.visit.ledger.living}
            kind = next(id for id in ("mercenary", "dwarf", "wizard") if content.heroes[id].name not in have)
            choose(choose(town, "inn"), "recruits", ("hire", kind))
            self.say(f"  {town.visit.ledger.living[-1].name} joins.")
        living = town.visit.ledger.living
        trainer = choose(self.town(), "trainer")
        for hero in living:
            if isinstance(advice := find(trainer, hero.id, "advice"), Entry):
                self.say(f"  {hero.name} trains: {advice.detail}.")
                advice.choose()
        inn = choose(self.town(), "inn")
        for n, hero in enumerate(reversed(living)):
            rests = find(inn, hero.id, "going")
            assert isinstance(rests, Selector)
            rests.choose(int(n >= going))
        self._shop(for_keeps=going == PARTY)

    def _shop(self, *, for_keeps: bool) -> None:
        """Sells spare arms, restocks, and then, if `for_keeps`, buys from the wish list, dearest first."""
        town = self.town()
        visit, chest, outfitter = town.visit, choose(town, "chest"), choose(town, "outfitter")
        for hero in visit.ledger.party:
            for thing in spare_arms(visit.content, hero):
                choose(choose(chest, hero.id, ("thing", *thing.stack_key)), "sell")
        if find(outfitter, visit.ledger.living[0].id, "restock"):
            choose(outfitter, visit.ledger.living[0].id, "restock")
        if not for_keeps:
            return
        wishes, purse = wish_list(visit.content, visit.ledger.party), visit.company.purse
        wanted = sum(ware.price for _, ware in wishes)
        self.say(f"  After restocking there is {purse // 10} gp, and a wish list of {wanted // 10} gp.")
        for hero, ware in wishes:
            if ware.price + visit.company.pocket_money * PARTY <= visit.company.purse:
                with suppress(Refused):  # The pack is full.
                    choose(outfitter, hero.id, ("buy", ware.item))
                    self.say(f"  {hero.name} buys: {visit.content.gear(ware.item).name}.")

    def adventure(self, bot_name: str, way: Hashable = WAY_ON) -> ChronicleEntry:
        """Sets out, and plays to the end. The game is quit before its first step, and after each stint."""
        town = self.town()
        start = choose(town, way)
        assert isinstance(start, StartGame), start
        town.visit.state.start(start)
        assert not town.visit.state.close()
        return self.finish(bot_name)

    def finish(self, bot_name: str) -> ChronicleEntry:
        """Plays the game that the company is out in to its end."""
        bot = BOTS[bot_name](self.seed + len(companies()[0][0].outings))
        for session in self._sittings():
            game = session.game
            for _ in range(self.stint):
                if question := game.question:
                    lost = len(game.actions) > LONGEST_GAME
                    session.apply(Action("quit") if lost else bot.choose(question, game.view(question.seat)))
        company = self.town().visit.company
        entry = company.chronicle[-1]
        fallen = f" Fell: {', '.join(entry.fallen)}." if entry.fallen else ""
        self.say(
            f"{entry.adventure}, seed {entry.seed}: {entry.result}.{fallen} Purse: {company.purse // 10} gp."
        )
        return entry

    def _sittings(self) -> Iterator[Session]:
        while isinstance((launched := self.launch())[1], LoadGame):
            state, request = launched
            assert isinstance(request, LoadGame)
            yield state.load(request)
            assert not state.close()

    def play_on(self, most_tries: int) -> list[str]:
        """Plays the rest of the campaign, and returns its ending, or nothing if a chapter was never won.

        In the second chapter one reckless hero first goes alone, so that there is a defeat to recover from.
        """
        if companies()[0][0].absence():
            self.finish("sensible")
        while chapter := (progress := self.town().visit.progress).next:
            if progress.tries(chapter) >= most_tries:
                return []
            rash = len(progress.won) == 1 and not progress.tries(chapter)
            self.prepare(1 if rash else PARTY)
            self.adventure("reckless" if rash else "sensible")
        ending = choose(self.town(), WAY_ON)
        assert isinstance(ending, EpilogueMenu)
        return ending.paragraphs
