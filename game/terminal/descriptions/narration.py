"""Events as lines, with every open roll in its parts."""

from collections.abc import Iterator, Sequence

from game.app.descriptions.rolls import spoken_working
from game.app.descriptions.text_formatting import sentence
from game.engine.events import Event, Throw


def narrate(events: Sequence[Event], *, dice: bool = True) -> Iterator[str]:
    """Yields a line for each event. The dice come last, so that a listener can skip them."""
    told: set[Throw] = set()
    arrivals = [event.what for event in events if event.kind == "entered"]
    for event in events:
        if event.kind == "entered":
            yield f"You come to {sentence(event.what)}"
        elif event.kind == "halted" and any(area in event.text for area in arrivals):
            continue
        elif event.kind in ("roll", "blow") and event.text and all(map(_is_bare, event.throws)):
            told.update(event.throws)
        elif event.kind == "rolled_up":  # the dice are the point of it, so they are always told
            yield " ".join((event.text, *(sentence(spoken_working(throw.roll)) for throw in event.throws)))
            continue
        # One fighter's roll may meet several foes' in a row, and is told the first time.
        throws = [throw for throw in event.throws if dice and throw not in told]
        told = told.union(throws) if event.kind == "clash" else set()
        text = f"Hint: {event.text}" if event.kind == "hint" else event.text
        yield " ".join((text, *map(throw_words, throws)))


def _is_bare(throw: Throw) -> bool:
    """Returns whether a throw has no parts to tell: one die with nothing added, or one number alone."""
    faces, terms = throw.roll.faces, throw.roll.terms
    return (faces == (throw.roll.result,) and not terms) or (not faces and len(terms) == 1)


def throw_words(throw: Throw) -> str:
    return sentence(f"{throw.name}, {throw.roll.label}: {spoken_working(throw.roll)}")
