"""Lines of runes on parchment, with the letters that are known or pencilled under them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from re import finditer
from typing import ClassVar
from unicodedata import combining

from game.app.rune_guesses import RuneGuesses, is_rune
from game.engine.actions import Runes
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.runes import rune
from game.ui.widgets.theme import FADED_INK, GREEN_INK, INK, RUBRIC, TextStyle

Place = tuple[int, int]  # a line, and how far along it
GRAPHITE = (44, 66, 124)


def rows_of(lines: Sequence[str], most: int) -> list[list[Place]]:
    """Breaks lines into rows of at most `most` signs, between words where it can."""
    rows: list[list[Place]] = []
    for n, line in enumerate(lines):
        for part in finditer(rf"\S(.{{0,{most - 1}}}(?<=\S)(?=\s|$)|\S{{0,{most - 1}}})", line):
            rows.append([(n, at) for at in range(*part.span()) if not combining(line[at])])
    return [row for row in rows if row]


@dataclass
class RuneRow(Block):
    SHAPE: ClassVar = 1.8  # a cell's height, by its width

    places: list[Place]
    runes: Runes
    pencil: RuneGuesses
    picked: str
    focus: Hashable
    cell: float
    pick: Callable[[Place], object]

    def __post_init__(self) -> None:
        keys = [("rune", *place) for place in self.places]
        self.key = self.focus if self.focus in keys else keys[0]

    def height(self, canvas: Canvas, width: float) -> float:
        return self.cell * self.SHAPE

    def draw(self, canvas: Canvas, box: Box) -> None:
        left = box.centerx - len(self.places) * self.cell / 2
        for n, (line, at) in enumerate(self.places):
            cell, sign = Box(left + n * self.cell, box.y, self.cell - 2, box.h), self.runes.written[line][at]
            if is_rune(sign):
                self._draw_rune(canvas, cell, (line, at))
            elif not sign.isspace():
                canvas.text(sign, cell.centerx, cell.y + cell.h * 0.35, TextStyle(cell.w * 0.7, INK), 0.5)

    def _draw_rune(self, canvas: Canvas, cell: Box, place: Place) -> None:
        line, at = place
        sign, shown = self.runes.written[line][at], self.runes.lines[line][at]
        known, picked = shown != sign, sign == self.picked
        focused = canvas.control(("rune", *place), "", cell, partial(self.pick, place))
        if focused:
            canvas.fill(cell, RUBRIC, 5)
            canvas.fill(cell.inflate(-4, -4), (255, 236, 170), 4)
        elif picked:
            canvas.fill(cell, theme.BRASS, 5, 110)
        image = rune(sign, round(cell.h * 0.5 * canvas.unit), RUBRIC if picked else INK)
        canvas.centre(image, cell.centerx, cell.y + cell.h * 0.32)
        y, size = cell.y + cell.h * 0.76, cell.w * 0.58
        if known:
            canvas.text(shown, cell.centerx, y, TextStyle(size, GREEN_INK, "Bold"), 0.5)
            return
        canvas.fill(Box(cell.x + 5, cell.y + cell.h * 0.92, cell.w - 10, 1.5), FADED_INK)
        if letter := self.pencil.letters.get(sign):
            wrong = (
                self.runes.written[line],
                self.pencil.reading(self.runes.lines[line]),
            ) in self.pencil.wrong
            canvas.text(letter, cell.centerx, y, TextStyle(size, RUBRIC if wrong else GRAPHITE, "It"), 0.5)
