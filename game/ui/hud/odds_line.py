"""The head of a small tag on the map: the odds, large, and what they are the odds of."""

from dataclasses import dataclass

from game.rules.odds import percent
from game.ui.widgets.blocks import Block
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import BAD, GOOD, TextStyle

FIGURE, WORDS = TextStyle(22, GOOD, "Bold"), TextStyle(13.5)


@dataclass
class OddsLine(Block):
    odds: float | None
    words: str

    def _indent(self, canvas: Canvas) -> float:
        return 0 if self.odds is None else canvas.width(percent(self.odds), FIGURE) + 7

    def height(self, canvas: Canvas, width: float) -> float:
        return max(22, canvas.depth(self.words, width - self._indent(canvas), WORDS))

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self.odds is not None:
            canvas.text(
                percent(self.odds), box.x, box.centery, FIGURE.inked(GOOD if self.odds >= 0.5 else BAD)
            )
        indent = self._indent(canvas)
        depth = canvas.depth(self.words, box.w - indent, WORDS)
        canvas.prose(self.words, Box(box.x + indent, box.centery - depth / 2, box.w - indent, 0), WORDS)
