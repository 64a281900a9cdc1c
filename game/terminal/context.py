"""What every menu needs: the game as the player may know it, and a way to ask."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from game.app.autosave import Autosaver
from game.engine.actions import Action, Option, Question, Verb
from game.engine.events import Event
from game.engine.game import Game
from game.engine.setup import name_of
from game.engine.view import Sheet, View
from game.rules.ruleset import Ruleset
from game.rules.rulesets import RULESETS
from game.storage.remembered_maps import RememberedMap, recall
from game.storage.settings import Settings, load_settings
from game.terminal.console import Closed, Terminal
from game.terminal.descriptions.words import option_words
from game.terminal.numbered_choices import NumberedChoice, NumberedChoices, answer

# What one choice comes to. A walk is many actions, each worked out once the last has been applied.
Errand = Iterable[Action]
Entries = list[NumberedChoice[Errand]]


@dataclass
class PlayContext:
    game: Game
    terminal: Terminal
    menus: NumberedChoices
    keeper: Autosaver
    tells_dice: bool = True
    scene_told: tuple[str, str] | None = None  # while it stays open, it is not read out again
    news: list[Event] = field(default_factory=list)  # since the last choice that did anything
    settings: Settings = field(default_factory=Settings)
    old_map: RememberedMap = field(default_factory=RememberedMap)  # as it was when this sitting began

    def __post_init__(self) -> None:
        if self.rules.luck_on_wounds or self.rules.rolled_scores:
            (self.settings, notice), self.old_map = load_settings(), recall(self.game.content)
            self.terminal.say(notice, self.old_map.notice if self.shows_old_map else "")

    @property
    def rules(self) -> Ruleset:
        return RULESETS[self.game.content.adventure.ruleset]

    @property
    def pencil(self) -> dict[str, str]:
        return self.keeper.recording.pencil

    @property
    def shows_old_map(self) -> bool:
        return bool(self.rules.rolled_scores) and self.settings.remember_maps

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
        """What is said within is for one person's eyes."""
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

    def options(self, *verbs: Verb) -> list[Option]:
        return [option for option in self.question.options if option.action.verb in verbs]

    def entries(self, *verbs: Verb) -> Entries:
        return [entry_for(option) for option in self.options(*verbs)]

    def other_entries(self, placed: Iterable[Verb]) -> Entries:
        """For options that no menu has a place for."""
        known = set(placed)
        return [
            entry_for(one) for one in self.question.options if one.action.verb not in known and not one.takes
        ]


def entry_for(option: Option, label: str = "", notes: Iterable[str] = ()) -> NumberedChoice[Errand]:
    return answer(option_words(option, label, notes), (option.action,))
