"""The inn: who goes and who rests, who is looking for work, and what is being said."""

from collections.abc import Iterator
from functools import partial

from game.app.company import membership
from game.app.company.ledger import MOST_HEROES, Ledger
from game.app.descriptions.text_formatting import counted, dotted, series
from game.app.menu import Confirm, Entry, Heading, Item, Prompt, Section, Selector, Text
from game.app.menus.company.visit import PlaceMenu, TownVisit
from game.app.menus.hero_creation import HeroCreationMenu
from game.app.menus.hero_menu_parts import sheet_details, sheet_header, unreadable_files
from game.app.roster.descriptions import scores_of
from game.app.table_storage import table_of
from game.content.field_types import money_words
from game.engine.setup import name_of
from game.storage.heroes import RosterHero, clean_name
from game.storage.heroes_in_saved_games import absences


class InnMenu(PlaceMenu):
    title = "The inn"

    def __init__(self, visit: TownVisit, start: str | None = None) -> None:
        super().__init__(visit)
        self.start, self._news = start or ("recruits" if visit.ledger.empty_seats else "talk"), ""
        self.refresh()

    def refresh(self) -> None:
        away = absences()
        self._free = [hero for hero in membership.free_heroes() if hero.id not in away]
        self._recruits = membership.recruits(self.visit.content, self.visit.ledger)

    def items(self) -> Iterator[Item]:
        ledger = self.visit.ledger
        table = table_of(ledger.company.table)
        yield Section("talk", "The talk", self._talk, "icons/talk")
        idle = [name_of(table, seat) for seat in ledger.empty_seats] if table.is_shared else []
        wanted = f"No hero for {series(idle)}." if idle else ""
        count = f"{len(ledger.living)} of {MOST_HEROES} heroes"
        yield Section(
            "recruits", "Recruit", self._offers, "icons/assist", count, f"{self._news} {wanted}".strip()
        )
        for hero in ledger.living:
            player = name_of(table, ledger.seat_of(hero.id)) if table.is_shared else ""
            state = dotted("In the party", player) if hero in ledger.party else "Resting"
            yield Section(hero.id, hero.name, partial(self._page, hero), hero.portrait, state)
        yield from unreadable_files(ledger.notices)

    def _talk(self) -> Iterator[Item]:
        progress = self.visit.progress
        yield Text(progress.news)
        for chapter in filter(None, (progress.next, *progress.errands)):
            if chapter.rumours:
                yield Heading(f"Of {chapter.name}")
                # A company that has come back empty-handed is told a little more each time.
                yield from (Text(words, "quote") for words in chapter.rumours[: 2 + progress.tries(chapter)])
        yield Text("Everyone who came back has slept, eaten and mended.", "note")

    def _offers(self) -> Iterator[Item]:
        visit = self.visit
        fee, wins = membership.hiring_fee(visit.ledger), len(visit.company.wins)
        full = "There is no room at the table." if len(visit.ledger.living) >= MOST_HEROES else ""
        dear = "There is not that much in the purse." if fee > visit.company.purse else ""
        if wins:
            sample = next(iter(self._recruits.values()), None)
            means = f"{counted(wins, 'lesson')} and {sample.experience} experience" if sample else "more"
            yield Text(f"Word has got round. A recruit comes with {means} to spend at the trainer’s.", "note")
        yield Heading("Looking for work")
        for kind, hero in self._recruits.items():
            detail = f"{dotted(hero.people, _scores(hero))}\n{visit.content.heroes[kind].description}"
            hire, cost = partial(self._hire, kind), money_words(fee) if fee else "For a share"
            yield Entry(
                ("hire", kind), hero.name, hire, hero.portrait, detail, cost=cost, barred=full or dear
            )
        yield Heading("Heroes of your own")
        for hero in self._free:
            detail = f"{_scores(hero)}\nTheir {money_words(hero.silver)} goes to the purse."
            yield Entry(
                ("join", hero.id), hero.name, partial(self._join, hero), hero.portrait, detail, barred=full
            )
        if visit.content.peoples:
            make = partial(HeroCreationMenu, visit.content, self._join)
            yield Entry("make", "Make a hero", make, "icons/dice", barred=full)

    def _hire(self, kind: str) -> None:
        name = self._recruits[kind].name
        self.visit.change(lambda ledger: membership.hire(self.visit.content, ledger, kind))
        self._welcome(name)

    def _join(self, hero: RosterHero) -> None:
        self.visit.change(lambda ledger: membership.join(ledger, hero.id))
        self._welcome(hero.name)

    def _welcome(self, name: str) -> None:
        self._news = f"{name} has joined the company."
        self.refresh()

    def _page(self, hero: RosterHero) -> Iterator[Item]:
        visit, id = self.visit, hero.id
        table, resting = table_of(visit.company.table), hero not in visit.ledger.party

        def rest(index: int) -> None:
            visit.change(lambda ledger: membership.set_going(ledger, id, not index))

        def seat(index: int) -> None:
            visit.change(lambda ledger: ledger.place(id, seat=index))

        def rename(typed: str) -> None:
            visit.change_hero(id, lambda hero: hero.but(name=clean_name(typed)))

        yield from sheet_header(hero)
        yield Selector(
            "going",
            "Next time",
            ("Goes", "Rests"),
            resting,
            rest,
            "One who rests is safe, and earns nothing.",
            free=True,
        )
        if table.is_shared:
            names = [name_of(table, seat) for seat in table.every_seat]
            yield Selector("seat", "Played by", names, visit.ledger.seat_of(id), seat, free=True)
        yield Entry("rename", "Rename", partial(Prompt, "Name", rename, hero.name), "icons/note")
        yield Entry("part", "Part company", partial(self._ask_to_part, hero), "icons/leave")
        yield from sheet_details(visit.content, hero)

    def _ask_to_part(self, hero: RosterHero) -> Confirm:
        def part(ledger: Ledger) -> None:
            membership.part_with(ledger, hero.id)

        share = money_words(membership.leaving_share(self.visit.ledger))
        words = f"{hero.name} goes back to your roster, with their gear and {share} from the purse."
        return Confirm("Part company?", words, "Part company", partial(self.visit.change, part))


def _scores(hero: RosterHero) -> str:
    return dotted(*(f"{name} {points}" for name, points in scores_of(hero)))
