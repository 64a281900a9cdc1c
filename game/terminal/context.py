"""Gives the terminal's questions the game as the player may know it, and a way to ask."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.app.descriptions.options import option_words
from game.app.menu import Entry, Next, Request
from game.app.menus.pause import PauseMenu
from game.app.session import Session
from game.app.state import AppState
from game.engine.actions import Action, Option, Question, Verb
from game.engine.events import Event
from game.engine.setup import name_of
from game.engine.view import Sheet, View
from game.terminal.console import Closed, Terminal
from game.terminal.descriptions.rounds import RoundTeller
from game.terminal.menu_renderer import Handlers, MenuRenderer
from game.terminal.numbered_choices import NumberedChoice, NumberedChoices, answer

# What one choice comes to. A walk is many actions, each worked out once the last has been applied.
Errand = Iterable[Action]
Entries = list[NumberedChoice[Errand]]


class Requested(Exception):
    """Leaves the game's loop, for the program to carry out a request such as loading another game."""

    def __init__(self, request: Request) -> None:
        self.request = request


class PlayContext:
    def __init__(self, state: AppState, session: Session, terminal: Terminal, handlers: Handlers) -> None:
        self._handlers = handlers
        self.state, self.session, self.terminal = state, session, terminal
        self.game, self.rules = session.game, session.rules
        self.menus = NumberedChoices(terminal)
        self.teller = RoundTeller(self.game.content, terminal)
        self.scene_told: tuple[str, str] | None = None  # while it stays open, it is not read out again
        self.news: list[Event] = []  # since the last choice that did anything

    def show(self, menu: Next) -> None:
        """Runs a menu until it is left. Raises `Requested` if it makes a request."""
        if request := MenuRenderer(self.terminal, self._handlers).run(menu):
            raise Requested(request)

    @property
    def view(self) -> View:
        return self.game.view()

    @property
    def question(self) -> Question:
        assert self.game.question is not None
        return self.game.question

    def hero(self, id: int | None) -> Sheet:
        return next(hero for hero in self.view.heroes if hero.id == id)

    @contextmanager
    def screened(self, seat: int) -> Iterator[None]:
        """Hands the screen to one person, and wipes what was said within the block."""
        self.terminal.gap()
        self.terminal.say(
            f"{name_of(self.view.table, seat)}, this is for you alone. Everyone else, look away."
        )
        self.ask("Press Enter when you have the screen: ")
        yield
        self.terminal.wipe()

    def confide(self, seat: int, lines: Iterable[str]) -> None:
        with self.screened(seat):
            self.terminal.say(*lines)
            self.ask("Press Enter to hide this: ")

    def ask(self, prompt: str) -> str:
        if (typed := self.terminal.ask(prompt)).lower() == "quit":
            raise Closed
        return typed

    def pause_entries(self, key: str) -> Entries:
        """Returns the pause menu's entry with this key, if it has one now."""
        return [self.menu_entry(one) for one in PauseMenu(self.state, self.session).items() if one.key == key]

    def menu_entry(self, entry: Entry) -> NumberedChoice[Errand]:
        """Returns a choice that does what a shared menu's entry does."""
        return NumberedChoice(entry.label, lambda: self.show(entry.choose()))

    def options(self, *verbs: Verb) -> list[Option]:
        return [option for option in self.question.options if option.action.verb in verbs]

    def entries(self, *verbs: Verb) -> Entries:
        return [entry_for(option) for option in self.options(*verbs)]

    def other_entries(self, placed: Iterable[Verb]) -> Entries:
        """Returns entries for the options that no menu has a place for."""
        known = set(placed)
        return [
            entry_for(one) for one in self.question.options if one.action.verb not in known and not one.takes
        ]


def entry_for(option: Option, label: str = "", notes: Iterable[str] = ()) -> NumberedChoice[Errand]:
    return answer(option_words(option, label, notes), (option.action,))
