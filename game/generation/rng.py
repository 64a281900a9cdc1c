"""The generator's random numbers, which are a stream of their own and never use the game's dice."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.rules.dice import Dice

T = TypeVar("T")
_APART = 0x5EED_F100_5EED_F100  # from the game's own stream for the same seed


class Rng:
    def __init__(self, seed: int) -> None:
        self._dice = Dice((seed ^ _APART) % 2**64)

    def between(self, least: int, most: int) -> int:
        return least - 1 + self._dice.roll(1, most - least + 1)[0]

    def percent(self, likelihood: int) -> bool:
        return self.between(1, 100) <= likelihood

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.between(0, 2**32))
