"""Records a game as it is played, with all that its save needs beyond the engine's state."""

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
    """All that one save holds. It shares nothing with the game, so another thread may write it."""

    content: Content
    record: Record
    deltas: tuple[bytes, ...]
    notes: dict[Pos, str]
    pencil: dict[str, str]
    summary: Summary
    thumbnail: Thumbnail


class Recording:
    def __init__(self, game: Game, save: Save | None = None, id: str = "") -> None:
        """Starts recording, from `save` if the game was resumed. Call `note` after every action."""
        self.game = game
        self.id = save.game_id if save else id or new_game_id()
        self.notes: dict[Pos, str] = dict(save.notes) if save else {}
        self.pencil: dict[str, str] = dict(save.pencil) if save else {}
        self.take_thumbnail: Callable[[], Thumbnail | None] = lambda: None
        self._deltas: list[bytes] = []
        self._view_state = ViewState()
        self._read = self._public = 0
        self._asked: Question | None = None
        if save:
            with reading(save.path):
                decoder = DeltaDecoder(save.journals[FILM])
                self._deltas, self._view_state = [save.journals[FILM]], decoder.last()
            self._asked = game.question if self.noted == len(game.actions) else None
        self.note()

    @classmethod
    def rerun(cls, game: Game) -> Self:
        """Records a game by playing its actions again. If the last one broke it, this ends just before."""
        try:
            return cls(Game.begin(game.content, game.setup))._apply_all(game.actions)
        except Exception:
            return cls(Game.begin(game.content, game.setup))._apply_all(game.actions[:-1])

    @property
    def noted(self) -> int:
        """How many actions are known to have been carried out in full."""
        return self._view_state.actions

    def note(self) -> None:
        """Records how the view has changed, if an action has been taken since the last call."""
        game = self.game
        if self._deltas and self.noted == len(game.actions):
            return
        news = game.events(0, self._read)
        self._read += len(news)
        self._public += sum(event.seats is None for event in news)
        decision = _decision(self._asked, game.actions[self.noted]) if self._asked else None
        self._deltas.append(self._view_state.encode(game.view(), len(game.actions), self._public, decision))
        self._asked = game.question

    def checkpoint(self, kind: Kind, name: str = "") -> Checkpoint:
        self.note()
        game = self.game
        thumbnail = self.take_thumbnail() or plan_of(game.view())
        summary = summary_of(game, self.id, kind, name)
        notes_and_pencil = dict(self.notes), dict(self.pencil)
        return Checkpoint(
            game.content, game.record(), tuple(self._deltas), *notes_and_pencil, summary, thumbnail
        )

    def _apply_all(self, actions: Sequence[Action]) -> Self:
        for action in actions:
            self.game.apply(action)
            self.note()
        return self


def _decision(question: Question, action: Action) -> Decision | None:
    """Returns the scene and the choice, if this action answered one."""
    if question.kind != "scene" or action.verb not in ("choose", "leave"):
        return None
    taken = replace(action, hero=question.hero if action.hero is None else action.hero, seat=None)
    labels = (o.label for o in question.options if taken in (o.action, o.takes and o.saying(taken.text)))
    chosen = next(labels, "") if action.verb == "choose" else ""
    return Decision(question.title, question.text, chosen, question.painting)
