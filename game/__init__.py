"""Lanternfall. These names are the whole public interface; everything else is private.

game = Game.start(load("well"), party=["dwarf", "wizard"], seed=7)
while game.outcome is None:
    question = game.question
    game.apply(choose(question, game.view(question.seat)))
"""

from typing import TYPE_CHECKING

from game.lazy import exports

if TYPE_CHECKING:
    from game.content.loading import load
    from game.content.problems import ContentError
    from game.world.actions import Action, Option, Question, Refused
    from game.world.events import Event
    from game.world.game import Game
    from game.world.view import Outcome, View
else:  # Every import of ours runs this file first, and many need no engine.
    __getattr__, __dir__ = exports(
        __name__,
        {
            "content.loading": ["load"],
            "content.problems": ["ContentError"],
            "world.actions": ["Action", "Option", "Question", "Refused"],
            "world.events": ["Event"],
            "world.game": ["Game"],
            "world.view": ["Outcome", "View"],
        },
    )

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
