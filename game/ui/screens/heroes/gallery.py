"""Likenesses to choose from, a row at a time."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from game.content.definitions import Appearance
from game.ui.widgets import theme
from game.ui.widgets.blocks import GAP, Block
from game.ui.widgets.canvas import Box, Canvas

ACROSS = 4


@dataclass
class Gallery(Block):
    likenesses: Sequence[Appearance]
    first: int
    chosen: Appearance
    choose: Callable[[Appearance], object]
    focus: Hashable

    def __post_init__(self) -> None:
        keys = [("likeness", self.first + n) for n in range(len(self.likenesses))]
        self.key = self.focus if self.focus in keys else keys[0]

    def height(self, canvas: Canvas, width: float) -> float:
        return 2 * self._side(width) + 20

    def _side(self, width: float) -> float:
        return min((width + GAP) / ACROSS - GAP - 14, 96)

    def draw(self, canvas: Canvas, box: Box) -> None:
        pitch, side = (box.w + GAP) / ACROSS, self._side(box.w)
        for n, likeness in enumerate(self.likenesses):
            card, number = Box(box.x + n * pitch, box.y, pitch - GAP, box.h), self.first + n
            press = partial(self.choose, likeness)
            focused = canvas.control(("likeness", number), f"Likeness {number + 1}", card, press)
            chosen = likeness == self.chosen
            canvas.panel(card, theme.FOCUSED if focused else theme.CHOSEN if chosen else theme.ROW)
            frame = Box(card.centerx - side / 2, card.y + 8, side, side)
            canvas.panel(frame, theme.PanelStyle(likeness.colour, theme.GOLD if chosen else theme.PANEL.edge))
            canvas.picture(likeness.portrait, frame.inflate(-4, -4), 4)
            canvas.picture(likeness.sprite, frame.move(0, side + 6), 3)
            if chosen:
                canvas.text("✓", card.right - 8, card.bottom - 16, theme.STRONG.inked(theme.GOLD), 1)


def gallery(
    likenesses: Sequence[Appearance],
    chosen: Appearance,
    choose: Callable[[Appearance], object],
    focus: Hashable,
) -> list[Block]:
    starts = range(0, len(likenesses), ACROSS)
    return [Gallery(likenesses[n : n + ACROSS], n, chosen, choose, focus) for n in starts]
