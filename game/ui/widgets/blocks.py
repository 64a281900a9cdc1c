"""The blocks that a scroll pane stacks. Each knows its height at a given width."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from game.ui.widgets import surfaces, theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import BODY, FAINT, GOLD, NOTE, SMALL, STRONG, TEXT, Colour, TextStyle

GAP = 5


class Block:
    key: Hashable = None  # of its control, if it has one

    def height(self, canvas: Canvas, width: float) -> float:
        raise NotImplementedError

    def draw(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError


@dataclass
class Paragraph(Block):
    words: str
    pen: TextStyle = BODY
    align: float = 0

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.depth(self.words, width, self.pen) + 2 if self.words else -GAP

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.prose(self.words, box, self.pen, self.align)


def paragraphs(text: str, pen: TextStyle = BODY) -> list[Block]:
    return [Paragraph(paragraph, pen) for paragraph in text.splitlines() if paragraph.strip()]


@dataclass
class HeadingBlock(Block):
    words: str
    colour: Colour = theme.BRASS

    def height(self, canvas: Canvas, width: float) -> float:
        return 24

    def draw(self, canvas: Canvas, box: Box) -> None:
        pen = theme.CAPTION.inked(self.colour)
        end = canvas.text(self.words.upper(), box.x, box.y + 14, pen, room=box.w).right + 10
        if end < box.right:
            canvas.fill(Box(end, box.y + 14, box.right - end, 1), theme.PANEL.edge)


@dataclass
class PortraitBlock(Block):
    """A large picture, with a name and a line beside it."""

    sprite: str
    name: str
    note: str = ""

    def _depth(self, canvas: Canvas, room: float) -> float:
        return canvas.depth(self.name, room, theme.NAME) + canvas.depth(self.note, room, NOTE)

    def height(self, canvas: Canvas, width: float) -> float:
        return max(76, self._depth(canvas, width - 88))

    def draw(self, canvas: Canvas, box: Box) -> None:
        frame, words = Box(box.x, box.y, 76, 76), Box(box.x + 88, box.y, box.w - 88, box.h)
        canvas.panel(frame, theme.SLOT)
        canvas.picture(self.sprite, frame.inflate(-6, -6), 4)
        words.y += (box.h - self._depth(canvas, words.w)) / 2
        words.y = canvas.prose(self.name, words, theme.NAME.inked(GOLD))
        canvas.prose(self.note, words, NOTE)


@dataclass
class ScoreBoxes(Block):
    """Large figures side by side, each over its name."""

    scores: Sequence[tuple[str, object]]

    def _across(self, width: float) -> int:
        return max(1, min(len(self.scores), int(width // 76)))

    def height(self, canvas: Canvas, width: float) -> float:
        return -(-len(self.scores) // self._across(width)) * (52 + GAP) - GAP

    def draw(self, canvas: Canvas, box: Box) -> None:
        across = self._across(box.w)
        wide = (box.w + GAP) / across
        for n, (name, value) in enumerate(self.scores):
            cell = Box(box.x + n % across * wide, box.y + n // across * (52 + GAP), wide - GAP, 52)
            canvas.panel(cell, theme.SLOT)
            canvas.text(value, cell.centerx, cell.y + 19, theme.NAME, 0.5, cell.w - 8)
            canvas.text(name, cell.centerx, cell.y + 39, SMALL.sized(12), 0.5, cell.w - 8)


@dataclass
class ChartRow(Block):
    """A row of six dice, with what each face gives."""

    name: str
    chart: Sequence[int]

    def height(self, canvas: Canvas, width: float) -> float:
        return max(46, canvas.depth(self.name, width - 30 * len(self.chart) - 8, BODY))

    def draw(self, canvas: Canvas, box: Box) -> None:
        left = box.right - 30 * len(self.chart)
        words = Box(box.x, box.y, left - box.x - 8, 0)
        canvas.prose(self.name, words.move(0, (box.h - canvas.depth(self.name, words.w, BODY)) / 2), BODY)
        for n, entry in enumerate(self.chart):
            cell = Box(left + 30 * n + 2, box.centery - 23, 28, 46)
            canvas.panel(cell, theme.SLOT)
            canvas.centre(
                surfaces.die(round(15 * canvas.unit), n + 1, TEXT, theme.NIGHT, 0), cell.centerx, cell.y + 14
            )
            canvas.text(
                entry, cell.centerx, cell.y + 33, STRONG.inked(GOLD if entry else FAINT), 0.5, cell.w - 4
            )
