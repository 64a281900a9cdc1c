"""Today's delve: what it is, and how it has gone so far."""

from collections.abc import Iterator
from functools import partial

from game.app.daily import daily_delve, result_line, today
from game.app.descriptions.hero_summary import summarise
from game.app.menu import Entry, Heading, Item, Menu, Portrait, Text
from game.app.requests import CopyText, StartGame
from game.app.state import AppState
from game.storage.hall_of_fame import hall_entries


class DailyDelveMenu(Menu):
    title = "The daily delve"
    start = "begin"

    def __init__(self, state: AppState) -> None:
        self._state, self._daily = state, daily_delve(today())
        self.subtitle = self._daily.day
        self.refresh()

    def refresh(self) -> None:
        tries = (game for game in hall_entries()[0] if game.daily == self._daily.day)
        self._first = min(tries, key=lambda game: game.finished, default=None)

    def items(self) -> Iterator[Item]:
        daily, content = self._daily, self._daily.content
        table = self._state.options.table(content)
        begin = partial(StartGame, content, daily.party, daily.seed, table=table, omens=daily.omens)
        note = "Everyone has the same floors, heroes and omen today. Your first result counts."
        yield Text(content.adventure.name, "title")
        if self._first:
            line = result_line(self._first)
            yield Entry("share", "Copy your result", partial(CopyText, line), "icons/note", line)
            yield Entry("begin", "Play it again, for practice", begin, "icons/repeat")
        else:
            yield Entry("begin", "Begin", partial(begin, daily=daily.day), "icons/lantern", note)
        for omen in map(content.omens.__getitem__, daily.omens):
            yield Portrait(omen.sprite or "icons/rune", f"The omen: {omen.name}", omen.description)
        yield Heading("The party")
        for hero in map(content.heroes.__getitem__, daily.party):
            yield Portrait(hero.portrait, hero.name, summarise(hero, content).talents)
