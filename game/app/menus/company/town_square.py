"""A company's town: the places in it, and the way on to the next adventure."""

from collections.abc import Iterator
from functools import partial

from game.app.company import trading
from game.app.company.expeditions import Expedition
from game.app.company.loading import chapter_content, town_content
from game.app.daily import SEEDS
from game.app.descriptions.text_formatting import counted, series
from game.app.menu import Confirm, Entry, Item, Menu, Message, Next, Text, Tone
from game.app.menus.company.chest import ChestMenu
from game.app.menus.company.chronicle import ChronicleMenu, EpilogueMenu
from game.app.menus.company.inn import InnMenu
from game.app.menus.company.lobbies import CompanyTableMenu
from game.app.menus.company.outfitter import OutfitterMenu
from game.app.menus.company.trainer import TrainerMenu, can_improve
from game.app.menus.company.visit import PlaceMenu, TownVisit
from game.app.menus.content_errors import unplayable
from game.app.requests import LoadGame, StartGame
from game.app.roster.hero_definitions import PREFIX, with_roster_heroes
from game.app.settlement.recovery import HeroRecall, last_save
from game.app.state import AppState
from game.app.table_storage import table_of
from game.content.definitions.campaigns import Chapter
from game.content.problems import ContentError
from game.errors import Refused
from game.storage.heroes_in_saved_games import Absence

SEED_STEP = 7919  # from each of a company's games to its next
WAY_ON = "go"


def open_town(state: AppState, id: str) -> Menu:
    """Returns a company's town, or the message that says why it cannot be opened."""
    try:
        return TownSquareMenu(TownVisit(state, town_content(state.mods.loaded).content, id))
    except ContentError as error:
        return unplayable(error)
    except Refused as refusal:
        return Message("The company cannot be opened", str(refusal))


class TownSquareMenu(PlaceMenu):
    start = WAY_ON

    def __init__(self, visit: TownVisit) -> None:
        super().__init__(visit)
        self._survey()

    @property
    def title(self) -> str:  # type: ignore[override]
        return f"{self.visit.company.name}, in {self.visit.progress.campaign.town}"

    def refresh(self) -> None:
        self.visit.refresh()
        self._survey()

    def _survey(self) -> None:
        visit = self.visit
        self.improvers = [hero.id for hero in visit.ledger.living if can_improve(visit.content, hero)]
        self._short_of = trading.restocking(visit.content, visit.progress.campaign, visit.ledger)[0]

    @property
    def news(self) -> str:
        """What the town has to say: of a setback or a death if one is fresh, and else of the last win."""
        visit = self.visit
        if visit.absence:
            return f"The company is out in {visit.absence.adventure}. Its beds are being kept."
        if not (last := visit.company.chronicle[-1:]):
            return visit.progress.news
        entry = last[0]
        mourning = f"There is a stone on the hill for {series(entry.fallen)}." if entry.fallen else ""
        again = f"{entry.adventure} is still there, and can be tried again."
        return f"{mourning} {visit.progress.news if entry.result == 'won' else again}".strip()

    def items(self) -> Iterator[Item]:
        visit, progress = self.visit, self.visit.progress
        yield Text(self.news)
        yield from (Text(notice, "bad") for notice in visit.ledger.notices)
        yield self._way_on()
        yield from self._places()
        if visit.absence:
            yield Entry(
                "call home", "Call them home", partial(self._ask_to_recall, visit.absence), "icons/leave"
            )
            return
        for chapter in progress.chapters:
            if chapter != progress.next and progress.is_open(chapter):
                label = f"Again: {chapter.name}" if chapter in progress.won else f"An errand: {chapter.name}"
                yield Entry(
                    ("chapter", chapter.id),
                    label,
                    partial(self._set_out, chapter),
                    "icons/map",
                    chapter.teaser,
                )
        yield Entry("table", CompanyTableMenu.title, partial(CompanyTableMenu, visit), "icons/assist")

    def _places(self) -> Iterator[Entry]:
        visit, company, ledger = self.visit, self.visit.company, self.visit.ledger
        went = (len(last.fallen) + len(last.survivors) for last in company.chronicle[-1:] if last.fallen)
        fresh_loss = len(ledger.living) < sum(went)
        new_stock = any(chapter.stock for chapter in visit.progress.won[-1:])
        chest = counted(len(company.chest), "thing") + " put by" if company.chest else "Pass gear round"
        places = (
            (
                "inn",
                "Inn",
                InnMenu,
                "icons/sleep",
                "Rest and recruit",
                "A place to fill" if ledger.empty_seats or fresh_loss else "",
            ),
            (
                "outfitter",
                "Outfitter",
                OutfitterMenu,
                "icons/shop",
                "New stock" if new_stock else "Arms and supplies",
                "Time to restock" if self._short_of else "",
            ),
            ("chest", "Chest", ChestMenu, "icons/swap", chest, ""),
            (
                "trainer",
                "Trainer",
                TrainerMenu,
                "icons/attack",
                "Nothing to teach yet",
                f"{len(self.improvers)} can improve" if self.improvers else "",
            ),
            (
                "chronicle",
                "Chronicle",
                ChronicleMenu,
                "icons/log",
                "The story so far",
                "A new page" if company.read < len(company.chronicle) else "",
            ),
        )
        for key, label, menu, icon, usual, urgent in places:
            shut = bool(visit.absence) and key != "chronicle"
            barred = "That must wait until the company is back." if shut else ""
            tone: Tone = "good" if urgent and not shut else "plain"
            detail = urgent if tone == "good" else usual
            yield Entry(key, label, partial(menu, visit), icon, detail, tone=tone, barred=barred)

    def _way_on(self) -> Entry:
        visit, chapter = self.visit, self.visit.progress.next
        if absence := visit.absence:
            return Entry(WAY_ON, "Go on", partial(self._go_on, absence), "icons/move", absence.adventure)
        if chapter is None:
            return Entry(WAY_ON, "The last page", partial(EpilogueMenu, visit), "icons/log")
        label = "Try again" if visit.progress.tries(chapter) else "Go down"
        if visit.ledger.empty_seats:
            label = "Find a hero"
        return Entry(
            WAY_ON,
            label,
            partial(self._set_out, chapter),
            "icons/lantern",
            f"{chapter.name}\n{chapter.teaser}".strip(),
        )

    def _go_on(self, absence: Absence) -> Next:
        save = last_save(absence)
        return LoadGame(save.path) if save else self._ask_to_recall(absence)

    def _ask_to_recall(self, absence: Absence) -> Confirm:
        recall = HeroRecall.plan(absence)
        missing = "" if recall.game else "No save of that game can be opened. "
        return Confirm("Call them home?", missing + recall.cost, "Call them home", recall.carry_out)

    def _set_out(self, chapter: Chapter) -> Next:
        visit = self.visit
        self.refresh()
        company, ledger, state = visit.company, visit.ledger, visit.state
        if ledger.empty_seats:
            return InnMenu(visit)
        try:
            loaded = chapter_content(state.mods.loaded.load_request, chapter, company.house)
        except ContentError as error:
            return unplayable(error)
        if warnings := state.mods.warnings(loaded):
            return warnings[0]
        seats = tuple(ledger.seat_of(hero.id) for hero in ledger.party)
        return StartGame(
            with_roster_heroes(loaded.content, ledger.living),
            [PREFIX + hero.id for hero in ledger.party],
            (company.seed + SEED_STEP * len(company.outings)) % SEEDS,
            company.table.difficulty,
            table_of(company.table, seats),
            {
                seat: pad
                for seat, pad in state.pads.items()
                if seat in seats and len(company.table.players) > 1
            },
            expedition=Expedition(company.id, chapter.id, chapter.reward),
        )
