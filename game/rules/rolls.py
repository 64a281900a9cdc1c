"""Whole rolls: every die, every modifier with its source, and the rule applied."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from game.rules.dice import Dice

Chart = tuple[int, ...]


class Term(NamedTuple):
    """One part of a sum, such as +2 from Swords."""

    value: int
    source: str


class HiddenTerm(Term):
    """A term that the party does not know of. It counts in the roll, but in no figure shown beforehand."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Roll:
    """A whole roll. `form` says how its `result` came about:

    - under: the dice are `result`, and pass if no higher than the sum of `terms`
    - total: `result` is the dice plus `terms`
    - chart: the die plus `terms` picks `result` from `chart`
    """

    form: Literal["under", "total", "chart"]
    label: str
    faces: tuple[int, ...]
    terms: tuple[Term, ...]
    result: int
    rule: str
    passed: bool | None = None
    chart: Chart = ()
    sides: int = 6

    @property
    def score(self) -> int:
        return sum_of(self.terms)

    def with_terms(self, terms: tuple[Term, ...]) -> "Roll":
        """Returns the same dice, totalled with these."""
        return replace(self, terms=terms, result=sum(self.faces) + sum_of(terms))


@dataclass(frozen=True, slots=True)
class Amount:
    """A number, or dice such as 2d6+1."""

    count: int = 0
    sides: int = 6
    bonus: int = 0

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def least(self) -> int:
        return self.count + self.bonus

    @property
    def most(self) -> int:
        return self.count * self.sides + self.bonus

    @property
    def mean(self) -> float:
        return (self.least + self.most) / 2


def sum_of(terms: Iterable[Term]) -> int:
    return sum([term.value for term in terms])


def known_sum(terms: Iterable[Term]) -> int:
    return sum([term.value for term in terms if not isinstance(term, HiddenTerm)])


def roll_amount(amount: Amount, label: str, dice: Dice, *, secret: bool = False) -> Roll:
    """Rolls an amount, which never comes to less than 0. A plain number rolls no dice."""
    faces = dice.roll(amount.count, amount.sides, secret=secret) if amount.count else ()
    terms = (Term(amount.bonus, "bonus"),) if amount.bonus else ()
    result = max(sum(faces) + amount.bonus, 0)
    return Roll("total", label, faces, terms, result, f"Roll {amount}.", sides=amount.sides)
