"""Bot games for the proofs to save."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from game import Action, Game, load
from game.bots import BOTS
from game.content.catalogue import Content
from game.engine.actions import Question
from game.engine.model.snapshot import CODEC
from game.engine.setup import Setup, Table
from game.engine.view import View
from game.storage.saves.json_limits import dumped

CRYPT = str(Path(__file__).parents[2] / "tests" / "cases" / "crypt")
INTERJECTING = 9  # one action in so many is the table's, where there is more than one at it


class SaveMismatch(Exception):
    """Raised when a save differs from its game, or is lost."""


@dataclass(frozen=True)
class BotGame:
    adventure: str
    bot: str
    party: tuple[str, ...]
    seed: int
    table: Table = Table()  # noqa: RUF009  # It is frozen.
    most_actions: int = 2000

    def begin(self) -> Game:
        return Game.begin(content_of(self.adventure), Setup(self.party, self.seed, table=self.table))

    def actions(self, game: Game) -> Iterator[Action]:
        """Yields the game's actions. Apply each before asking for the next."""
        bot, hand = BOTS[self.bot](self.seed), Random(self.seed)
        while (question := game.question) and len(game.actions) < self.most_actions:
            if len(game.actions) % INTERJECTING == INTERJECTING - 1 and (said := _interjections(game)):
                yield hand.choice(said)
            elif question.dice:
                count, sides = question.dice
                yield Action("dice", faces=tuple(hand.randint(1, sides) for _ in range(count)))
            else:
                yield bot.choose(question, game.view(question.seat))


def _interjections(game: Game) -> list[Action]:
    """Returns table actions, which can come in the middle of anything."""
    view, said = game.view(), []
    if 1 < len(view.table.players) < 5:
        said += [Action("join", text="Þóra"), Action("switch", what="lead_by_turns")]
    if view.table.director:
        said += [Action("narrate", text="A door slams."), Action("fix", faces=(1, 2))]
        said += [Action("modify", target=figure.id, what=1) for figure in view.figures[:1]]
    return said


@cache
def content_of(adventure: str) -> Content:
    return load(adventure)


def fingerprint(game: Game) -> str:
    """Returns a hash of the state, and of what it does not show alone: the question, view and events."""
    question = game.question
    seat = question.seat if question else 0
    shown = [CODEC.write(Question | None, question), CODEC.write(View, game.view(seat))]
    told = repr((len(game.actions), len(game.events(seat)), game.events(seat)[-50:]))
    return hashlib.sha256(game.digest().encode() + dumped(shown) + told.encode()).hexdigest()
