"""Draws the faces that a new hero may have as rows of cards."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from game.app.menu import Entry
from game.app.menus.hero_creation import FaceEntry
from game.ui.widgets import theme
from game.ui.widgets.blocks import GAP, Block
from game.ui.widgets.canvas import Box, Canvas

ACROSS = 4
Chooser = Callable[[Entry], Callable[[], None]]  # gives what pressing an entry does


@dataclass
class FaceRow(Block):
    faces: Sequence[FaceEntry]
    chooser: Chooser
    focus: Hashable

    def __post_init__(self) -> None:
        keys = [face.key for face in self.faces]
        self.key = self.focus if self.focus in keys else keys[0]

    def height(self, canvas: Canvas, width: float) -> float:
        return 2 * self._side(width) + 20

    def _side(self, width: float) -> float:
        return min((width + GAP) / ACROSS - GAP - 14, 96)

    def draw(self, canvas: Canvas, box: Box) -> None:
        pitch, side = (box.w + GAP) / ACROSS, self._side(box.w)
        for n, face in enumerate(self.faces):
            card = Box(box.x + n * pitch, box.y, pitch - GAP, box.h)
            likeness = face.likeness
            chosen = face.chosen
            focused = canvas.control(face.key, face.label, card, self.chooser(face))
            canvas.panel(card, theme.FOCUSED if focused else theme.CHOSEN if chosen else theme.ROW)
            frame = Box(card.centerx - side / 2, card.y + 8, side, side)
            canvas.panel(frame, theme.PanelStyle(likeness.colour, theme.GOLD if chosen else theme.PANEL.edge))
            canvas.picture(likeness.portrait, frame.inflate(-4, -4), 4)
            canvas.picture(likeness.sprite, frame.move(0, side + 6), 3)
            if chosen:
                canvas.text("✓", card.right - 8, card.bottom - 16, theme.STRONG.inked(theme.GOLD), 1)


def gallery(faces: Sequence[FaceEntry], chooser: Chooser, focus: Hashable) -> list[Block]:
    return [FaceRow(faces[n : n + ACROSS], chooser, focus) for n in range(0, len(faces), ACROSS)]
