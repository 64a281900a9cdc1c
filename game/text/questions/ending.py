"""How it ended, and what the Director kept back."""

from collections.abc import Iterator, Sequence

from game.content.values import money_words
from game.text.menus import Entry, Menus, answer
from game.text.telling.narration import narrate
from game.text.telling.words import out_of, sentence
from game.world.view import Outcome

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


def lift_the_screen(outcome: Outcome, menus: Menus, more: Sequence[Entry[bool]]) -> None:
    entries: list[Entry[bool]] = [
        menus.page("What you missed", lambda: outcome.missed or ["You missed nothing."]),
        menus.page(
            f"Secret rolls ({len(outcome.secrets)})",
            lambda: list(narrate(outcome.secrets)) or ["The Director rolled nothing in secret."],
        ),
        *more,
        answer("Finish", True),
    ]
    menus.insist("The Director's screen is lifted.", entries)
