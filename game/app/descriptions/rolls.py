"""A roll's arithmetic: with signs for the eye, or in words for the ear."""

from collections.abc import Iterable

from game.app.descriptions.text_formatting import series
from game.rules.rolls import Roll, Term


def sign(value: int) -> str:
    return "−" if value < 0 else "+"


def sum_words(terms: Iterable[Term]) -> str:
    """Returns a sum such as "6 SKILL + 2 Swords − 4 darkness"."""
    return " ".join(f"{sign(value)} {abs(value)} {source}" for value, source in terms).removeprefix("+ ")


def working(roll: Roll) -> str:
    """Returns the whole of a roll's arithmetic, such as "7 SKILL + dice 3 + 4 = 14."."""
    dice, terms = " + ".join(map(str, roll.faces)), sum_words(roll.terms)
    if roll.form == "under":
        verdict = "passed" if roll.passed else "failed"
        return f"Needs {terms} = {roll.score} or less. Rolls {dice} = {roll.result}: {verdict}."
    if roll.form == "chart":
        rolled, changed = f"A roll of {dice}" if dice else "No roll", f", with {terms}," if terms else ""
        return f"{rolled}{changed} on the chart {' '.join(map(str, roll.chart))} gives {roll.result}."
    parts = [terms, f"{'dice' if len(roll.faces) > 1 else 'die'} {dice}" if dice else ""]
    return f"{' + '.join(filter(None, parts))} = {roll.result}."


def spoken_working(roll: Roll) -> str:
    """Returns the same for a screen reader, such as "rolled 3 and 4, plus SKILL 7, making 14"."""
    if roll.terms and not roll.faces:
        first, *rest = roll.terms
        return f"{first.source} {first.value}{_added(rest)}, making {roll.result}"
    dice = f"rolled {series(roll.faces)}" if roll.faces else "no dice"
    if roll.sides != 6:
        dice += f" on d{roll.sides}"
    if roll.form == "under":
        first, *rest = roll.terms or (Term(0, "a score of"),)
        return f"{dice} against {first.source} {first.value}{_added(rest)}"
    if roll.form == "chart":
        return f"{dice}{_added(roll.terms)}, giving {roll.result}"
    return dice if roll.faces == (roll.result,) else f"{dice}{_added(roll.terms)}, making {roll.result}"


def _added(terms: Iterable[Term]) -> str:
    return "".join(f", {'minus' if value < 0 else 'plus'} {source} {abs(value)}" for value, source in terms)
