"""How it ended, and what the Director kept back."""

from collections.abc import Iterator, Sequence

from game.content.field_types import money_words
from game.engine.view import Outcome
from game.terminal.descriptions.narration import narrate
from game.terminal.descriptions.words import out_of, sentence
from game.terminal.numbered_choices import NumberedChoice, NumberedChoices, answer

RESULTS = {"won": "You have won.", "retreat": "You have retreated.", "lost": "You have lost."}


def verdict(outcome: Outcome) -> Iterator[str]:
    yield f"{RESULTS[outcome.result]} {sentence(outcome.title)}"
    yield outcome.text
    if outcome.treasure.initial:
        yield f"Treasure: {money_words(outcome.treasure.now)} of {money_words(outcome.treasure.initial)}."
    elif outcome.treasure.now:
        yield f"Treasure: {money_words(outcome.treasure.now)}."
    if outcome.areas.initial:
        yield f"Places found: {out_of(outcome.areas)}."
    yield f"Survivors: {out_of(outcome.survivors)}."
    yield f"Score: {outcome.score} out of 100."


def lift_the_screen(outcome: Outcome, menus: NumberedChoices, more: Sequence[NumberedChoice[bool]]) -> None:
    entries: list[NumberedChoice[bool]] = [
        menus.page("What you missed", lambda: outcome.missed or ["You missed nothing."]),
        menus.page(
            f"Secret rolls ({len(outcome.secrets)})",
            lambda: list(narrate(outcome.secrets)) or ["The Director rolled nothing in secret."],
        ),
        *more,
        answer("Finish", True),
    ]
    menus.insist("The Director's screen is lifted.", entries)
