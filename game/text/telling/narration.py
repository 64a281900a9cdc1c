"""Events as lines, with every open roll in its parts."""

from collections.abc import Iterable

from game.rules.rolls import Roll, Term
from game.text.telling.words import sentence, series
from game.world.events import Event, Throw


def narrate(event: Event, *, dice: bool = True) -> str:
    """What happened comes before the dice, so that a listener can skip the rest of the line."""
    if event.kind == "entered":
        return f"{sentence(event.what)}\n{event.text}"
    text = f"Hint: {event.text}" if event.kind == "hint" else event.text
    return " ".join((text, *map(_throw_words, event.throws if dice else ())))


def _throw_words(throw: Throw) -> str:
    return sentence(f"{throw.name}, {throw.roll.label}: {_roll_words(throw.roll)}")


def _roll_words(roll: Roll) -> str:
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
