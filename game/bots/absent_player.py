"""The bot that plays the seat of someone who is away, in a game with other people."""

from random import Random

from game.bots.players import SensibleBot
from game.engine.actions import Action
from game.engine.game import Game
from game.engine.seat_lookup import heroes_at, human_seats

PATIENCE = 40  # answers in which no time passes


class AbsentPlayerBot:
    """Plays every empty seat of one game as the sensible bot would, typing any dice that it needs."""

    def __init__(self, game: Game) -> None:
        self._game, self._bot = game, SensibleBot()
        self._clock, self._answers = -1, 0

    def choose(self) -> Action:
        game = self._game
        question, view = game.question, game.view()
        assert question
        first = question.options[0]
        if question.dice:
            count, sides = question.dice
            cup = Random(f"{game.seed} {len(game.actions)}")
            return first.showing(*(cup.randint(1, sides) for _ in range(count)))
        self._clock, self._answers = view.clock, self._answers + 1 if view.clock == self._clock else 0
        action = self._bot.choose(question, view) if self._answers < PATIENCE else Action("quit")
        if action.verb != "quit" or not any(heroes_at(view, seat) for seat in human_seats(view.table)):
            return action
        # It is not for a bot to give up a game that people are still playing.
        idle = (o for verb in ("leave", "wait", "repeat") for o in question.options if o.action.verb == verb)
        return next(idle, first).action
