"""The Director's parchment: a strip that grows for prose, and turns pages for more than it can hold."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple

from game.content.text_normalisation import place_name
from game.engine.view import View
from game.ui.gameplay.narration import Narration, Passage
from game.ui.hud.layout import HudLayout
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import FADED_INK, INK, RUBRIC, PanelStyle, TextStyle

SIDE, RIM, HEADING = 20, 9, 17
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
    canvas: Canvas, layout: HudLayout, narration: Narration, cap: str, turn: Callable[[], object], view: View
) -> Box:
    """Draws the paper no taller than its words need, and returns it. The type is always of one size."""
    tallest = layout.parchment
    pen = TextStyle(17 if tallest.h > 150 else 15, INK, "Regular")
    left_behind = place_name(narration.area) if narration.area != view.area and not view.round else ""
    head, room = RIM + (HEADING if left_behind else 0), tallest.w - 2 * SIDE
    passages = narration.passages
    if view.round:
        passages = [passage for passage in passages if not _is_stale(canvas, passage, room, pen)]
    depth = (
        tallest if not view.round and any(p.narrated or p.gain for p in passages) else layout.strip
    ).h - RIM
    page = _fit(canvas, passages, room, depth - head, pen, tallest.h)
    if not page.fits(tallest.h - RIM - head):
        head = RIM + HEADING
    lines, rest = _break_page(page, tallest.h - RIM - head)
    narration.overflow = _left_over(page, lines, rest)
    if not lines:
        return Box(tallest.bottomleft, (0, 0))

    written = max(line.bottom for line in lines)
    paper = Box(0, 0, tallest.w, head + max(written, 2 * pen.leading - 4) + RIM)
    paper.bottomleft = tallest.bottomleft
    canvas.parchment(paper)
    canvas.control("parchment", "The Director", paper, turn, stop=False)
    y, right = paper.y + 17, paper.right - SIDE
    if narration.overflow:
        right = canvas.keycap(cap, right, y - 1) - 6
        right = canvas.text("MORE ▼", right, y, TextStyle(13, RUBRIC, "Bold"), 1).left - 10
    if head > RIM:
        heading = f"EARLIER: {left_behind.upper()}" if left_behind else "THE DIRECTOR"
        draw_heading(canvas, paper, heading, right)
    top = paper.y + head + (paper.h - head - RIM - written) / 2
    if page.initial:
        block = Box(paper.x + SIDE, top + 3, *(2 * pen.leading - 5,) * 2)
        canvas.panel(block, INITIAL)
        canvas.text(
            page.initial, *block.center, TextStyle(block.h * 0.78, theme.GOLD, "Bold"), 0.5, block.w - 6
        )
    for line in lines:
        middle = top + line.bottom - line.pen.leading / 2
        canvas.text(line.words, paper.x + SIDE + line.indent, middle, line.pen)
    return paper


def _is_stale(canvas: Canvas, passage: Passage, room: float, pen: TextStyle) -> bool:
    """Returns whether a passage is prose that has been read, and that would keep the strip tall."""
    prose = passage.narrated and not passage.in_a_round
    return prose and passage.read and canvas.width(passage.text, pen) > room


def draw_heading(canvas: Canvas, paper: Box, words: str, right: float) -> None:
    x, y = paper.x + SIDE, paper.y + 17
    left = canvas.text(words, x, y, TextStyle(13, RUBRIC, "Bold"), room=right - x).right + 10
    if left < right:
        canvas.fill(Box(left, y, right - left, 1), (146, 98, 56))


def _typeset(
    canvas: Canvas, passages: list[Passage], room: float, pen: TextStyle, most: float
) -> NarrationPage:
    """Breaks passages into lines, as far as the first that runs past `most`.

    News is set smaller, and in two columns where they fit.
    """
    initial, lines, bottom = "", [], 0.0
    small = TextStyle(pen.size - 1, FADED_INK, "Semibold")
    for narrated, numbered in groupby(enumerate(passages), lambda pair: pair[1].narrated):
        run, hand = list(numbered), pen if narrated else small
        if not narrated and len(run) > 2 and all(canvas.width(p.text, hand) < room / 2 - 8 for _, p in run):
            rows = (len(run) + 1) // 2
            for place, (n, passage) in enumerate(run):
                column, row = divmod(place, rows)
                lines.append(
                    Line(passage.text, hand, column * room / 2, bottom + (row + 1) * hand.leading, n)
                )
            bottom += rows * hand.leading
            continue
        for n, passage in run:
            if lines and lines[-1].bottom > most:
                return NarrationPage(passages, initial, lines)
            text, indents = " ".join(passage.text.split()), (0.0, 0.0)
            opens = (
                not n and narrated and not (passage.continued or passage.clue) and text[:1] in ascii_uppercase
            )
            if opens and not passage.in_a_round and canvas.width(text, pen) > room:
                initial, text, indents = text[0], text[1:], (2 * pen.leading + 1,) * 2
            ink = TextStyle(hand.size, RUBRIC) if passage.clue or passage.warning else hand
            for row, words in enumerate(canvas.wrap(text, room, ink, indents)):
                bottom += hand.leading
                lines.append(Line(words, ink, indents[row] if row < 2 else 0, bottom, n))
            bottom += 2 if narrated else 0
    return NarrationPage(passages, initial, lines)


def _fit(
    canvas: Canvas, passages: list[Passage], room: float, depth: float, pen: TextStyle, most: float
) -> NarrationPage:
    """Sets as much as fits, dropping what has been read and then the least and oldest news."""
    spare = [p for p in passages if p.read or not (p.narrated or p.gain)]
    spare.sort(key=lambda p: (not p.read, p.weight))
    needed = [p for p in passages if not p.read and (p.narrated or p.gain)]
    if needed and spare and not (page := _typeset(canvas, needed, room, pen, most)).fits(most):
        return page  # so that a long backlog is not set again for each thing that is dropped
    while True:
        page = _typeset(canvas, passages, room, pen, most)
        if page.fits(depth) or not spare or len(passages) == 1:
            return page
        gone = spare.pop(0)
        passages = [passage for passage in passages if passage is not gone]


def _break_page(page: NarrationPage, depth: float) -> tuple[list[Line], list[Line]]:
    """Returns the lines to show and the rest. A sentence is broken only if it fills a page by itself."""
    lines = [line for line in page.lines if line.bottom <= depth]
    rest = page.lines[len(lines) :]
    if not rest:
        return lines, rest
    for n, line in reversed(list(enumerate(lines))):
        after = page.lines[n + 1 :]
        if line.passage != rest[0].passage:
            return lines[: n + 1], after
        if ends := list(SENTENCE_END.finditer(line.words + " ")):
            head, tail = line.words[: ends[-1].end() - 1], line.words[ends[-1].end() :]
            return [*lines[:n], line._replace(words=head)], [line._replace(words=tail), *after]
    return lines, rest


def _left_over(page: NarrationPage, shown: list[Line], rest: list[Line]) -> list[Passage]:
    """Returns the next page's passages."""
    if not rest:
        return []
    first = rest[0].passage
    before = any(line.passage == first for line in shown)
    words = " ".join(line.words for line in rest if line.passage == first).strip()
    later = [replace(passage, age=0) for passage in page.passages[first + 1 :]]
    torn = replace(page.passages[first], text=words, continued=before, read=False, age=0)
    return [replace(torn, dated=False) if before else torn, *later]
