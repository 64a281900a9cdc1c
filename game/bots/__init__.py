"""Computer players and the simulator. A bot sees only what a player sees, and never reads prose."""

from collections.abc import Callable

from game.bots.players import Bot, PlainBot, RandomBot, RecklessBot, SensibleBot

BOTS: dict[str, Callable[[int], Bot]] = {
    "sensible": SensibleBot,
    "plain": PlainBot,
    "reckless": RecklessBot,
    "random": RandomBot,
}
