"""The rolls that only house rules make."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.odds import TWO_DICE
from game.rules.rolls import Roll, Term, known_sum, sum_of


class Swap(NamedTuple):
    """A trade between two rolled scores. Each side is a score, and the place of one of its dice."""

    lower: tuple[str, int]
    higher: tuple[str, int]


def nerve_roll(fear: int, terms: tuple[Term, ...], dice: Dice) -> Roll:
    return _at_least(fear, "Fear", terms, dice, f"Two dice must reach the monster's fear, which is {fear}.")


def duel_roll(mark: int, terms: tuple[Term, ...], dice: Dice) -> Roll:
    rule = "In a duel each must equal or beat the last total. Whoever falls short takes a blow."
    return _at_least(mark, "Duel", terms, dice, rule)


def chance_of_reaching(mark: int, terms: tuple[Term, ...]) -> float:
    return sum(ways for total, ways in TWO_DICE.items() if total + known_sum(terms) >= mark) / 36


def swaps(
    faces: Mapping[str, Sequence[int]], lowered: Sequence[str], bounds: tuple[int, int], price: int, gain: int
) -> Iterator[Swap]:
    """Yields one way, if any, to lower each score for each other, keeping every die within `bounds`."""
    for giver, given in faces.items():
        for taker, taken in faces.items():
            fits = max(given) - price >= bounds[0] and min(taken) + gain <= bounds[1]
            if fits and giver != taker and giver not in lowered:
                yield Swap((giver, given.index(max(given))), (taker, taken.index(min(taken))))


def shuffled(letters: str, dice: Dice) -> str:
    left = list(letters)
    return "".join(left.pop(dice.roll(1, len(left), secret=True)[0] - 1) for _ in letters)


def _at_least(mark: int, label: str, terms: tuple[Term, ...], dice: Dice, rule: str) -> Roll:
    faces = dice.roll(2)
    total = sum(faces) + sum_of(terms)
    return Roll("total", label, faces, terms, total, rule, passed=total >= mark)
