"""A game being played, and all that must be noted as it goes for it to be saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from game.content.catalogue import Content
from game.engine.actions import Action, Question
from game.engine.game import Game
from game.engine.setup import Record
from game.rules.grid import Pos
from game.storage.game_records import new_game_id
from game.storage.saves.errors import reading
from game.storage.saves.reader import FILM, Save
from game.storage.saves.summary import Kind, Summary, summary_of
from game.storage.saves.thumbnail import Thumbnail, plan_of
from game.storage.saves.view_deltas import Decision, DeltaDecoder, ViewState


@dataclass(frozen=True)
class Checkpoint:
    """It shares nothing that the game goes on changing, so another thread may write it."""

    content: Content
    record: Record
    film: tuple[bytes, ...]
    notes: dict[Pos, str]
    pencil: dict[str, str]
    summary: Summary
    thumbnail: Thumbnail


class Recording:
    def __init__(self, game: Game, save: Save | None = None, id: str = "") -> None:
        """`save` is the one that the game was resumed from. Call `note` after every action."""
        self.game = game
        self.id = save.game_id if save else id or new_game_id()
        self.notes: dict[Pos, str] = dict(save.notes) if save else {}
        self.pencil: dict[str, str] = dict(save.pencil) if save else {}
        self.photographer: Callable[[], Thumbnail | None] = lambda: None
        self._film: list[bytes] = []
        self._picture = ViewState()
        self._read = self._public = 0
        self._asked: Question | None = None
        if save:
            with reading(save.path):
                projector = DeltaDecoder(save.journals[FILM])
                self._film, self._picture = [save.journals[FILM]], projector.last()
            self._asked = game.question if self.noted == len(game.actions) else None
        self.note()

    @classmethod
    def rerun(cls, game: Game) -> Self:
        """For a game that was played unrecorded. If an action broke it, this ends just before."""
        try:
            return cls(Game.begin(game.content, game.setup))._through(game.actions)
        except Exception:
            return cls(Game.begin(game.content, game.setup))._through(game.actions[:-1])

    @property
    def noted(self) -> int:
        """How many actions are known to have been carried out in full."""
        return self._picture.actions

    def note(self) -> None:
        game = self.game
        if self._film and self.noted == len(game.actions):
            return
        news = game.events(0, self._read)
        self._read += len(news)
        self._public += sum(event.seats is None for event in news)
        decision = _decision(self._asked, game.actions[self.noted]) if self._asked else None
        self._film.append(self._picture.shoot(game.view(), len(game.actions), self._public, decision))
        self._asked = game.question

    def checkpoint(self, kind: Kind, name: str = "") -> Checkpoint:
        self.note()
        game = self.game
        thumbnail = self.photographer() or plan_of(game.view())
        summary = summary_of(game, self.id, kind, name)
        jottings = dict(self.notes), dict(self.pencil)
        return Checkpoint(game.content, game.record(), tuple(self._film), *jottings, summary, thumbnail)

    def _through(self, actions: Sequence[Action]) -> Self:
        for action in actions:
            self.game.apply(action)
            self.note()
        return self


def _decision(question: Question, action: Action) -> Decision | None:
    if question.kind != "scene" or action.verb not in ("choose", "leave"):
        return None
    taken = replace(action, hero=question.hero if action.hero is None else action.hero, seat=None)
    labels = (option.label for option in question.options if replace(option.action, seat=None) == taken)
    return Decision(question.title, question.text, next(labels, "") if action.verb == "choose" else "")
