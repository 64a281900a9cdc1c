"""Buttons: the rows of a list, steppers, and buttons that stand alone."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.ui.widgets import theme
from game.ui.widgets.blocks import GAP, Block
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import DIM, FAINT, GOLD, LABEL, NOTE, STRONG, TEXT, Colour


@dataclass
class Row(Block):
    """A button in a list. It grows to hold its words."""

    key: Hashable = field()
    label: str
    press: Callable[[], object] | None = None
    icon: str = ""
    note: str = ""  # under the label
    aside: str = ""  # at the right: a price, a chance
    aside_colour: Colour = GOLD
    cap: str = ""
    chosen: bool = False
    barred: bool = False
    pen: theme.TextStyle = LABEL

    def _room(self, canvas: Canvas, width: float) -> float:
        right = sum(
            wide + 8 for wide in (canvas.width(self.aside, STRONG), canvas.cap_width(self.cap)) if wide
        )
        return width - (46 if self.icon else 14) - right - 10

    def depth(self, canvas: Canvas, room: float) -> float:
        return canvas.depth(self.label, room, self.pen) + canvas.depth(self.note, room, NOTE)

    def height(self, canvas: Canvas, width: float) -> float:
        return max(38, self.depth(canvas, self._room(canvas, width)) + 12)

    def draw(self, canvas: Canvas, box: Box) -> None:
        focused = canvas.control(self.key, self.label, box, self.press)
        plain = theme.CHOSEN if self.chosen else theme.SLOT if self.barred else theme.ROW
        canvas.panel(box, theme.FOCUSED if focused else plain)
        if self.icon:
            canvas.picture(self.icon, Box(box.x + 6, box.centery - 17, 36, 34), grey=self.barred)
        room = self._room(canvas, box.w)
        words = Box(box.x + (46 if self.icon else 14), box.centery - self.depth(canvas, room) / 2, room, 0)
        colour = (DIM if focused else FAINT) if self.barred else GOLD if focused or self.chosen else TEXT
        words.y = canvas.prose(self.label, words, self.pen.inked(colour))
        canvas.prose(self.note, words, NOTE.inked(TEXT) if focused else NOTE)
        right = canvas.keycap(self.cap, box.right - 10, box.centery) - (8 if self.cap else 0)
        if self.aside:
            canvas.text(
                self.aside, right, box.centery, STRONG.inked(FAINT if self.barred else self.aside_colour), 1
            )


@dataclass
class RowPair(Block):
    """Two buttons side by side."""

    left: Row
    right: Row
    focus: Hashable

    def __post_init__(self) -> None:
        self.key = self.right.key if self.focus == self.right.key else self.left.key

    def height(self, canvas: Canvas, width: float) -> float:
        return max(row.height(canvas, (width - GAP) / 2) for row in (self.left, self.right))

    def draw(self, canvas: Canvas, box: Box) -> None:
        half = Box(box.x, box.y, (box.w - GAP) / 2, box.h)
        self.left.draw(canvas, half)
        self.right.draw(canvas, half.move(half.w + GAP, 0))


@dataclass
class Stepper(Block):
    """A value that left and right turn down and up. Confirm goes round them all."""

    key: Hashable = field()
    label: str
    values: Sequence[str]
    index: int
    choose: Callable[[int], object]
    note: str = ""
    free: bool = False  # it stands beside other controls, so the arrows are left to lead to them

    def _row(self) -> Row:
        return Row(self.key, self.label, note=self.note)

    def height(self, canvas: Canvas, width: float) -> float:
        return self._row().height(canvas, width - 150)

    def _steer(self, dx: int, dy: int) -> bool:
        if 0 <= self.index + dx < len(self.values) and dx:
            self.choose(self.index + dx)
        return bool(dx)

    def draw(self, canvas: Canvas, box: Box) -> None:
        after = (self.index + 1) % len(self.values)
        steer = None if self.free else self._steer
        focused = canvas.control(self.key, self.label, box, lambda: self.choose(after), steer=steer)
        canvas.panel(box, theme.FOCUSED if focused else theme.ROW)
        words = Box(box.x + 14, box.y, box.w - 174, 0)
        words.y += (box.h - self._row().depth(canvas, words.w)) / 2
        words.y = canvas.prose(self.label, words, LABEL.inked(GOLD if focused else TEXT))
        canvas.prose(self.note, words, NOTE)
        canvas.text(self.values[self.index], box.right - 80, box.centery, STRONG, 0.5, 90)
        for step, arrow in ((-1, "◀"), (1, "▶")):
            end = Box(box.right - 100 + step * 60, box.y, 40, box.h)
            over = canvas.control((self.key, step), arrow, end, partial(self._steer, step, 0), stop=False)
            live = 0 <= self.index + step < len(self.values)
            canvas.text(
                arrow, *end.center, LABEL.inked((TEXT if over else GOLD) if live else theme.PANEL.edge), 0.5
            )


def button(
    canvas: Canvas,
    key: Hashable,
    label: str,
    box: Box,
    press: Callable[[], object],
    cap: str = "",
    *,
    stop: bool = True,
) -> None:
    """Draws a button that stands by itself, outside any pane."""
    focused = canvas.control(key, label, box, press, stop=stop)
    canvas.panel(box, theme.FOCUSED if focused else theme.BUTTON)
    right = canvas.keycap(cap, box.right - 8, box.centery)
    pen = LABEL.inked(GOLD if focused else TEXT)
    canvas.text(label, (box.x + 8 + right) / 2, box.centery, pen, 0.5, right - box.x - 12)
