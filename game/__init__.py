"""Lanternfall. These names are the whole public interface; everything else is private.

game = Game.start(load("well"), party=["dwarf", "wizard"], seed=7)
while game.outcome is None:
    question = game.question
    game.apply(choose(question, game.view(question.seat)))
"""

from game.content.loading import load
from game.content.problems import ContentError
from game.world.actions import Action, Option, Question, Refused
from game.world.events import Event
from game.world.game import Game
from game.world.view import Outcome, View

__all__ = [
    "Action",
    "ContentError",
    "Event",
    "Game",
    "Option",
    "Outcome",
    "Question",
    "Refused",
    "View",
    "load",
]
