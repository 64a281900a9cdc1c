"""Players that are not people. They see a question and a view, never read prose, and answer with an action."""

from collections.abc import Callable

from game.bots.players import Bot, RandomBot, RecklessBot, SensibleBot

BOTS: dict[str, Callable[[int], Bot]] = {
    "sensible": lambda seed: SensibleBot(),
    "reckless": lambda seed: RecklessBot(),
    "random": RandomBot,
}

__all__ = ["BOTS", "Bot"]
