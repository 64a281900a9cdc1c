"""Computer players and the simulator. A bot sees only what a player sees, and never reads prose."""

from collections.abc import Callable

from game.bots.players import Bot, RandomBot, RecklessBot, SensibleBot

BOTS: dict[str, Callable[[int], Bot]] = {
    "sensible": lambda seed: SensibleBot(),
    "reckless": lambda seed: RecklessBot(),
    "random": RandomBot,
}
