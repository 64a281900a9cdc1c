"""Lanternfall. These names are the whole public interface; everything else is private.

game = Game.start(load("well"), party=["dwarf", "wizard"], seed=7)
while game.outcome is None:
    question = game.question
    game.apply(choose(question, game.view(question.seat)))
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.content.loading import load
    from game.content.problems import ContentError
    from game.engine.actions import Action, Option, Question
    from game.engine.events import Event
    from game.engine.game import Game
    from game.engine.previews import Preview
    from game.engine.view import Outcome, View
    from game.errors import Refused
else:  # Every import of ours runs this file first, and many need no engine.
    _HOMES = {
        "content.loading": ["load"],
        "content.problems": ["ContentError"],
        "engine.actions": ["Action", "Option", "Question"],
        "engine.events": ["Event"],
        "engine.game": ["Game"],
        "engine.previews": ["Preview"],
        "engine.view": ["Outcome", "View"],
        "errors": ["Refused"],
    }

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"game.{module}"), name)
        raise AttributeError(f"module 'game' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Action",
    "ContentError",
    "Event",
    "Game",
    "Option",
    "Outcome",
    "Preview",
    "Question",
    "Refused",
    "View",
    "load",
]
