"""The chronicle: the story of each of a company's adventures, its fallen, and at last its ending."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from game.app.company.epilogue import epilogue
from game.app.descriptions.text_formatting import counted, dotted, series
from game.app.menu import Back, Entry, Heading, Item, Menu, Portrait, Section, Statistics, Text
from game.app.menus.company.visit import PlaceMenu, TownVisit
from game.app.requests import WatchReplay, WriteStory
from game.content.field_types import money_words
from game.errors import Refused
from game.storage.companies import ChronicleEntry
from game.storage.hall_of_fame import RESULTS
from game.storage.saves.save_folder import games_in, list_saves

ICONS = {"won": "icons/lead", "retreat": "icons/flee", "lost": "icons/skull"}


class ChronicleMenu(PlaceMenu):
    title = "The chronicle"

    def __init__(self, visit: TownVisit) -> None:
        super().__init__(visit)
        self._saves = {save.game_id: save.path for save in games_in(list_saves()[0]) if save.summary.result}
        if visit.company.read < len(visit.company.chronicle):
            with suppress(Refused):  # It can be read all the same.
                visit.change(lambda ledger: ledger.update(read=len(ledger.company.chronicle)))

    def items(self) -> Iterator[Item]:
        visit = self.visit
        for entry in reversed(visit.company.chronicle):
            detail = dotted(*dict.fromkeys((RESULTS[entry.result], entry.title)))
            yield Section(
                entry.game, entry.adventure, partial(self._story, entry), ICONS[entry.result], detail
            )
        yield Section("first page", "The first page", self._first_page, "icons/log")
        if fallen := sum(len(entry.fallen) for entry in visit.company.chronicle):
            yield Section(
                "the fallen",
                "The fallen",
                self._fallen,
                visit.progress.campaign.grave,
                counted(fallen, "name"),
            )

    def _first_page(self) -> Iterator[Item]:
        visit = self.visit
        yield Text(visit.company.name, "title")
        yield Text(visit.progress.campaign.description)
        yield Heading("The company")
        yield from (Portrait(hero.portrait, hero.name, hero.summary) for hero in visit.ledger.living)

    def _story(self, entry: ChronicleEntry) -> Iterator[Item]:
        yield Text(entry.title, "title")
        yield Text(entry.text)
        yield Statistics([("Score", f"{entry.score} / 100"), ("Brought home", money_words(entry.silver))])
        for heading, names in (
            ("Came back", entry.survivors),
            ("Fell", entry.fallen),
            ("Deeds", entry.deeds),
        ):
            if names:
                yield Heading(heading)
                yield Text(f"{series(names)}.", "small")
        yield Text(f"Written on {entry.day}. Seed {entry.seed}.", "note")
        if path := self._saves.get(entry.game):
            yield Entry("watch", "Watch it again", partial(WatchReplay, path), "icons/repeat")
            yield Entry("story", "Write it as a story", partial(WriteStory, path), "icons/note")

    def _fallen(self) -> Iterator[Item]:
        known = {hero.name: hero for hero in self.visit.ledger.fallen}
        for entry in self.visit.company.chronicle:
            for name in entry.fallen:
                hero = known.get(name)
                record = f", after {counted(hero.wins, 'win')}" if hero and hero.wins else ""
                words = f"Lost in {entry.adventure} on {entry.day}{record}."
                yield Portrait(hero.portrait if hero else "icons/skull", name, words)


class EpilogueMenu(Menu):
    """Tells the campaign's ending."""

    def __init__(self, visit: TownVisit) -> None:
        self.title = visit.company.name
        self.paragraphs = epilogue(visit.progress, visit.ledger) or ["The campaign is won."]

    def items(self) -> Iterator[Item]:
        yield from map(Text, self.paragraphs)
        yield Entry("close", "Close the book", Back, "icons/log")
