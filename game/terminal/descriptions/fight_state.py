"""Tells briefly how the others in a fight stand and what they mean to do, leaving out what is known."""

from collections import defaultdict
from collections.abc import Iterator

from game.app.descriptions.intents import intent_words
from game.app.descriptions.text_formatting import noted, sentence, series
from game.engine.view import Figure, View
from game.rules.grid import Pos
from game.terminal.descriptions.creatures_and_gear import figure_notes


class FightState:
    """Where each creature stands is told when it comes into sight. After that, Look tells it."""

    def __init__(self) -> None:
        self._notes: dict[int, list[str]] = {}
        self._intents: dict[int, str] = {}

    def changes(self, view: View, origin: Pos) -> list[str]:
        """Returns a line for each change since the last call."""
        others = [figure for figure in view.figures if view.round and figure.side in ("foe", "ally")]
        notes = {figure.id: figure_notes(figure, origin) for figure in others}
        lines = []
        for figure in others:
            known, (_, *state) = self._notes.get(figure.id), notes[figure.id]
            if known is None or known[1:] != state:
                lines.append(sentence(noted(figure.name, state if known else notes[figure.id])))
        self._notes = notes
        return [*lines, *self._new_intents(view)]

    def _new_intents(self, view: View) -> Iterator[str]:
        """Yields one line for all who now mean the same. A wind-up is told with its marked cells."""
        marked = {mark.who for mark in view.marks}
        foes = [figure for figure in view.figures if figure.id not in marked]
        intents = {figure.id: intent_words(view, figure, place=False) for figure in foes}
        alike: defaultdict[str, list[Figure]] = defaultdict(list)
        for figure in foes:
            if intents[figure.id] not in ("", self._intents.get(figure.id)):
                alike[intents[figure.id]].append(figure)
        self._intents = intents
        for words, figures in alike.items():
            names = series(figure.name for figure in figures)
            each = "each " if len(figures) > 1 and figures[0].intent else ""
            yield sentence(f"{names}: {each}{words[0].lower()}{words[1:]}")
