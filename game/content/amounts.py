"""Amounts that are read from the game: a counter, or a share of a score."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from game.rules.rolls import Amount

PURSE = "purse"  # read as a score is, in silver pieces
SCORES = ("stamina", "skill", "luck", "magic_points", "awareness", PURSE)
_SHARES = {"half": "1/2", "third": "1/3", "quarter": "1/4", "twice": "2"}
_READING = re.compile(
    rf"(?:(?:a )?(?P<share>{'|'.join(_SHARES)}|\d{{1,3}}/[1-9]\d{{0,2}}) (?:of )?)?"
    r"(?:(?P<initial>initial )|(?P<lost>lost ))?"
    r"(?P<name>[^\W\d][\w -]*?)(?: of (?P<of>who|actor|self|friend|bearer))?"
)


@dataclass(frozen=True, slots=True)
class Reading(Amount):
    """A share of a counter or a score, rounded down. It counts as 0 until the engine has read it."""

    name: str = ""
    share: Fraction = Fraction(1)
    initial: bool = False
    of: str = "who"
    lost: bool = False  # it reads how far the score is below its initial value

    def __str__(self) -> str:
        share = "" if self.share == 1 else f"{self.share.numerator}/{self.share.denominator} "
        owner = "" if self.of == "who" else f" of {self.of}"
        part = "initial " if self.initial else "lost " if self.lost else ""
        return f"{share}{part}{self.name}{owner}"

    @property
    def is_counter(self) -> bool:
        return self.name not in SCORES

    def share_of(self, whole: int) -> int:
        return max(int(whole * self.share), 0)


def read_reading(text: str) -> Reading | None:
    """Reads such as `heat` or `half initial stamina of self`, and returns None for anything else."""
    parts = _READING.fullmatch(" ".join(text.lower().split())) if len(text) < 200 else None
    if not parts:
        return None
    share = Fraction(_SHARES.get(parts["share"], parts["share"] or 1))
    reading = Reading(
        name=re.sub("[ -]+", "_", parts["name"]),
        share=share,
        initial=bool(parts["initial"]),
        of=parts["of"] or "who",
        lost=bool(parts["lost"]),
    )
    if reading.lost and reading.name not in SCORES[:-1]:  # a counter's id may begin with the word
        return replace(reading, name=f"lost_{reading.name}", lost=False)
    return None if reading.initial and reading.is_counter else reading
