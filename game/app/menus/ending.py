"""What can be done once a game has ended, such as reading what the Director kept back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.app.challenges import news_of
from game.app.daily import result_line
from game.app.menu import Back, Entry, EventList, Item, Menu, Section, Text
from game.app.menus.adventure_results import SettlementMenu
from game.app.requests import CopyText, OpenCompany, WatchReplay, WriteStory
from game.app.seating import ONLOOKER
from game.app.session import Session
from game.engine.events import Event
from game.engine.view import Outcome
from game.storage.companies import company_in
from game.storage.hall_of_fame import hall_entries


class EndingMenu(Menu):
    title = "The adventure is over"

    def __init__(self, session: Session) -> None:
        self._game, self._path = session.game, session.autosaver.path
        assert session.game.outcome
        self.outcome = session.game.outcome
        self.settlement = SettlementMenu(session.game.content, session.autosaver.settle())
        games, id = hall_entries()[0], session.autosaver.recording.id
        self._entry = next((game for game in games if game.id == id), None)
        others = [game for game in games if game is not self._entry]
        self.news = list(news_of(self._entry, others, self._game.content)) if self._entry else []
        self.start = "homecoming" if self.settlement.has_news else "lift"
        self._company = company_in(id)
        if self._company:
            self.start = "town"

    def items(self) -> Iterator[Entry]:
        if company := self._company:
            yield Entry(
                "town", "Back to town", partial(Back, OpenCompany(company.id)), "icons/move", company.name
            )
        yield self.settlement.entry()
        if self._entry and self._entry.daily:
            yield Entry("share", "Copy the result", partial(CopyText, result_line(self._entry)), "icons/note")
        yield Entry("lift", "Lift the Director’s screen", partial(SecretsMenu, self.outcome), "icons/look")
        yield Entry("log", "Read the log", lambda: LogMenu(self._game.events(ONLOOKER)), "icons/log")
        if not self._game.rehearsal:
            yield Entry("watch", "Watch it again", partial(WatchReplay, self._path), "icons/repeat")
            yield Entry("story", "Write it as a story", partial(WriteStory, self._path), "icons/note")
        yield Entry("title", "Back to the title", Back, "icons/lantern")


@dataclass(eq=False)
class SecretsMenu(Menu):
    """Shows what the party missed, and the rolls that were made in secret."""

    outcome: Outcome
    title = "Behind the screen"

    def items(self) -> Iterator[Item]:
        yield Section("missed", "What you missed", self._missed, "icons/search")
        yield Section(
            "rolls", "The secret rolls", self._rolls, "icons/dice", f"{len(self.outcome.secrets)} in all"
        )

    def _missed(self) -> list[Item]:
        missed: list[Item] = [Text(f"• {words}") for words in self.outcome.missed]
        return missed or [Text("Nothing. The Director is impressed.")]

    def _rolls(self) -> list[Item]:
        secrets = self.outcome.secrets
        return [EventList(secrets) if secrets else Text("The Director rolled nothing in secret.")]


@dataclass(eq=False)
class LogMenu(Menu):
    """Shows all that happened in a game."""

    events: Sequence[Event]
    title = "Log"

    def items(self) -> Iterator[Item]:
        yield EventList(self.events)
