"""The Director's parchment. It widens for a long passage, and turns pages for a longer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple

from game.content.text_normalisation import place_name
from game.ui.gameplay.narration import Narration, Passage
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import FADED_INK, INK, RUBRIC, PanelStyle, TextStyle

USUAL_WIDTH, WIDEST = 516, 900
SENTENCE_END = re.compile(r"[.!?]\S? ")
INITIAL = PanelStyle(RUBRIC, theme.BRASS)


class Line(NamedTuple):
    words: str
    pen: TextStyle
    indent: float
    bottom: float
    passage: int


class NarrationPage(NamedTuple):
    passages: list[Passage]
    initial: str
    lines: list[Line]

    def fits(self, depth: float) -> bool:
        return all(line.bottom <= depth for line in self.lines)


def draw_parchment(
    canvas: Canvas, widest: Box, narration: Narration, cap: str, turn: Callable[[], object], area: str = ""
) -> None:
    roomy = widest.h > 150
    pen, (side, head) = TextStyle(19 if roomy else 16, INK, "Regular"), margins(widest)
    depth = widest.h - head - (14 if roomy else 8)
    paper = Box(widest.x, widest.y, min(widest.w, USUAL_WIDTH), widest.h)
    page = _typeset(canvas, narration.passages, paper.w - 2 * side, pen)
    if not page.fits(depth):
        paper.w = min(widest.w, WIDEST)
        pens = [pen.sized(pen.size - less) for less in ((1, 3) if roomy else (1,))]
        page = _fit(canvas, narration.passages, paper.w - 2 * side, depth, pens)
    lines = [line for line in page.lines if line.bottom <= depth]
    narration.overflow = _left_over(page, len(lines))

    canvas.parchment(paper)
    canvas.control("parchment", "The Director", paper, turn, stop=False)
    y, right = paper.y + head - 12, paper.right - side
    if narration.overflow:
        right = canvas.keycap(cap, right, y - 1) - 6
        right = canvas.text("MORE ▼", right, y, TextStyle(13, RUBRIC, "Bold"), 1).left - 10
    left_behind = place_name(narration.area) if narration.area != area else ""
    draw_heading(canvas, paper, f"EARLIER: {left_behind.upper()}" if left_behind else "THE DIRECTOR", right)
    if page.initial:
        block = Box(paper.x + side, paper.y + head + 2, *(2 * _leading(page.lines[0].pen) - 5,) * 2)
        canvas.panel(block, INITIAL)
        canvas.text(
            page.initial, *block.center, TextStyle(block.h * 0.78, theme.GOLD, "Bold"), 0.5, block.w - 6
        )
    for line in lines:
        middle = paper.y + head + line.bottom - _leading(line.pen) / 2
        canvas.text(line.words, paper.x + side + line.indent, middle, line.pen)


def margins(paper: Box) -> tuple[int, int]:
    """Returns the parchment's margins at the side and at the top."""
    return (26, 38) if paper.h > 150 else (16, 29)


def draw_heading(canvas: Canvas, paper: Box, words: str, right: float) -> None:
    side, head = margins(paper)
    x, y = paper.x + side, paper.y + head - 12
    left = canvas.text(words, x, y, TextStyle(13, RUBRIC, "Bold"), room=right - x).right + 10
    if left < right:
        canvas.fill(Box(left, y, right - left, 1), (146, 98, 56))


def _leading(pen: TextStyle) -> float:
    return pen.size * 1.24


def _typeset(canvas: Canvas, passages: list[Passage], room: float, pen: TextStyle) -> NarrationPage:
    """Breaks passages into lines. News is set smaller, and in two columns where they fit."""
    initial, lines, bottom = "", [], 0.0
    small = TextStyle(min(pen.size - 2, 15.5), FADED_INK, "Semibold")
    for narrated, numbered in groupby(enumerate(passages), lambda pair: pair[1].narrated):
        run, hand = list(numbered), pen if narrated else small
        if not narrated and len(run) > 2 and all(canvas.width(p.text, hand) < room / 2 - 8 for _, p in run):
            rows = (len(run) + 1) // 2
            for place, (n, passage) in enumerate(run):
                column, row = divmod(place, rows)
                lines.append(
                    Line(passage.text, hand, column * room / 2, bottom + (row + 1) * _leading(hand), n)
                )
            bottom += rows * _leading(hand)
            continue
        for n, passage in run:
            text, indents = " ".join(passage.text.split()), (0.0, 0.0)
            opens = (
                not n and narrated and not (passage.continued or passage.clue) and text[:1] in ascii_uppercase
            )
            if opens and canvas.width(text, pen) > room:
                initial, text, indents = text[0], text[1:], (2 * _leading(pen) + 1,) * 2
            ink = TextStyle(hand.size, RUBRIC) if passage.clue else hand
            for row, words in enumerate(canvas.wrap(text, room, ink, indents)):
                bottom += _leading(hand)
                lines.append(Line(words, ink, indents[row] if row < 2 else 0, bottom, n))
            bottom += 2 if narrated else 0
    return NarrationPage(passages, initial, lines)


def _fit(
    canvas: Canvas, passages: list[Passage], room: float, depth: float, pens: Sequence[TextStyle]
) -> NarrationPage:
    """Sets as much as fits, dropping what has been read and then the least and oldest news."""
    spare = [p for p in passages if p.read or not (p.narrated or p.gain)]
    spare.sort(key=lambda p: (not p.read, p.weight))
    while True:
        pages = (_typeset(canvas, passages, room, pen) for pen in pens)
        if page := next((page for page in pages if page.fits(depth)), None):
            return page
        if not spare or len(passages) == 1:
            return _typeset(canvas, passages, room, pens[0])
        gone = spare.pop(0)
        passages = [passage for passage in passages if passage is not gone]


def _left_over(page: NarrationPage, shown: int) -> list[Passage]:
    """Returns the next page's passages. It repeats the start of a short sentence that was broken off."""
    rest = page.lines[shown:]
    if not rest:
        return []
    first = rest[0].passage
    before = " ".join(line.words for line in page.lines[:shown] if line.passage == first)
    words = " ".join(line.words for line in rest if line.passage == first)
    *whole, broken = SENTENCE_END.split(before + " ")
    if len(broken) < len(before) / 2 if whole else first > 0:
        words = broken + words
    later = [replace(passage, age=0) for passage in page.passages[first + 1 :]]
    torn = replace(page.passages[first], text=words, continued=bool(before), read=False, age=0)
    return [replace(torn, dated=False) if before else torn, *later]
