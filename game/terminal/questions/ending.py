"""Tells how a game ended."""

from collections.abc import Iterator

from game.app.descriptions.text_formatting import out_of, sentence
from game.app.menu import Entry
from game.app.menus.ending import EndingMenu
from game.app.requests import Quit
from game.content.field_types import money_words
from game.engine.view import Outcome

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


class TerminalEndingMenu(EndingMenu):
    """Also offers to end the program."""

    def items(self) -> Iterator[Entry]:
        yield from super().items()
        yield Entry("quit", "Finish", Quit)
