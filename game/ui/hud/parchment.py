"""The Director's parchment. It widens for a long passage, and turns pages for a longer."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.canvas import Box, Canvas
from game.ui.kit.theme import FADED_INK, INK, RUBRIC, Finish, Pen
from game.ui.play.narration import Narration, Passage

USUAL_WIDTH, WIDEST = 516, 900
INITIAL = Finish(RUBRIC, theme.BRASS)


class Line(NamedTuple):
    words: str
    pen: Pen
    indent: float
    bottom: float
    passage: int


class Page(NamedTuple):
    passages: list[Passage]
    initial: str
    lines: list[Line]

    def fits(self, depth: float) -> bool:
        return not self.lines or self.lines[-1].bottom <= depth


def draw_parchment(
    canvas: Canvas, widest: Box, narration: Narration, cap: str, turn: Callable[[], object]
) -> None:
    roomy = widest.h > 150
    pen, side, head = Pen(19 if roomy else 16, INK, "Regular"), 26 if roomy else 16, 38 if roomy else 29
    depth = widest.h - head - (14 if roomy else 8)
    paper = Box(widest.x, widest.y, min(widest.w, USUAL_WIDTH), widest.h)
    page = _set(canvas, narration.passages, paper.w - 2 * side, pen)
    if not page.fits(depth):
        paper.w, pen = min(widest.w, WIDEST), pen.sized(pen.size - 1)
        page = _thin_out(canvas, narration.passages, paper.w - 2 * side, depth, pen)
    lines = [line for line in page.lines if line.bottom <= depth]
    narration.overflow = _left_over(page, len(lines))

    canvas.parchment(paper)
    canvas.control("parchment", "The Director", paper, turn, stop=False)
    y, right = paper.y + head - 12, paper.right - side
    left = canvas.text("THE DIRECTOR", paper.x + side, y, Pen(13, RUBRIC, "Bold")).right + 10
    if narration.overflow:
        right = canvas.keycap(cap, right, y - 1) - 6
        right = canvas.text("MORE ▼", right, y, Pen(13, RUBRIC, "Bold"), 1).left - 10
    canvas.fill(Box(left, y, right - left, 1), (146, 98, 56))
    if page.initial:
        block = Box(paper.x + side, paper.y + head + 2, *(2 * _leading(pen) - 5,) * 2)
        canvas.panel(block, INITIAL)
        canvas.text(page.initial, *block.center, Pen(block.h * 0.78, theme.GOLD, "Bold"), 0.5, block.w - 6)
    for line in lines:
        canvas.text(
            line.words,
            paper.x + side + line.indent,
            paper.y + head + line.bottom - _leading(line.pen) / 2,
            line.pen,
        )


def _leading(pen: Pen) -> float:
    return pen.size * 1.24


def _set(canvas: Canvas, passages: list[Passage], room: float, pen: Pen) -> Page:
    """News runs on as one paragraph, in a smaller hand."""
    merged: list[Passage] = []
    for passage in passages:
        if merged and not passage.narrated and not merged[-1].narrated:
            merged[-1] = replace(passage, text=f"{merged[-1].text} {passage.text}")
        else:
            merged.append(passage)
    initial, lines, bottom = "", [], 0.0
    for n, passage in enumerate(merged):
        hand = pen if passage.narrated else Pen(pen.size - 2.5, FADED_INK, "Semibold")
        text, indents = " ".join(passage.text.split()), (0.0, 0.0)
        ornate = (
            not n and passage.narrated and not passage.continued and text[:1].isalpha() and text[:1].isascii()
        )
        if ornate and canvas.width(text, pen) > room:
            initial, text, indents = text[0], text[1:], (2 * _leading(pen) + 1,) * 2
        for row, words in enumerate(canvas.wrap(text, room, hand, indents)):
            bottom += _leading(hand)
            lines.append(Line(words, hand, indents[row] if row < 2 else 0, bottom, n))
        bottom += 2
    return Page(merged, initial, lines)


def _thin_out(canvas: Canvas, passages: list[Passage], room: float, depth: float, pen: Pen) -> Page:
    """What has been read gives way, then the oldest news. Unread narration never does."""
    spare = [p for p in passages if p.read and p is not passages[-1]]
    spare += [p for p in passages if not p.narrated and not any(p is other for other in spare)]
    while not (page := _set(canvas, passages, room, pen)).fits(depth) and spare and len(passages) > 1:
        gone = spare.pop(0)
        passages = [passage for passage in passages if passage is not gone]
    return page


def _left_over(page: Page, shown: int) -> list[Passage]:
    rest = page.lines[shown:]
    if not rest:
        return []
    first, begun = rest[0].passage, shown > 0 and page.lines[shown - 1].passage == rest[0].passage
    words = " ".join(line.words for line in rest if line.passage == first)
    later = [replace(passage, age=0) for passage in page.passages[first + 1 :]]
    return [Passage(words, page.passages[first].narrated, continued=begun), *later]
