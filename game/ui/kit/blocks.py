"""What a pane stacks: each block knows its height at a given width."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.ui.kit import theme
from game.ui.kit.canvas import Box, Canvas
from game.ui.kit.theme import BODY, DIM, FAINT, GOLD, LABEL, NOTE, SMALL, STRONG, TEXT, Colour, Pen

GAP = 5


class Block:
    key: Hashable = None  # of its control, if it has one

    def height(self, canvas: Canvas, width: float) -> float:
        raise NotImplementedError

    def draw(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError


@dataclass
class Prose(Block):
    words: str
    pen: Pen = BODY
    align: float = 0

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.depth(self.words, width, self.pen) + 2 if self.words else -GAP

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.prose(self.words, box, self.pen, self.align)


def paragraphs(text: str, pen: Pen = BODY) -> list[Block]:
    return [Prose(paragraph, pen) for paragraph in text.splitlines() if paragraph.strip()]


@dataclass
class Heading(Block):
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
class Portrayal(Block):
    """A large picture, with a name and a line beside it."""

    sprite: str
    name: str
    note: str = ""

    def height(self, canvas: Canvas, width: float) -> float:
        return max(
            76, canvas.depth(self.name, width - 88, theme.NAME) + canvas.depth(self.note, width - 88, NOTE)
        )

    def draw(self, canvas: Canvas, box: Box) -> None:
        frame, words = Box(box.x, box.y, 76, 76), Box(box.x + 88, box.y, box.w - 88, box.h)
        canvas.panel(frame, theme.SLOT)
        canvas.picture(self.sprite, frame.inflate(-6, -6), 4)
        words.y += (
            box.h - canvas.depth(self.name, words.w, theme.NAME) - canvas.depth(self.note, words.w, NOTE)
        ) / 2
        words.y = canvas.prose(self.name, words, theme.NAME.inked(GOLD))
        canvas.prose(self.note, words, NOTE)


@dataclass
class Scores(Block):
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

    def _room(self, canvas: Canvas, width: float) -> float:
        right = sum(
            wide + 8 for wide in (canvas.width(self.aside, STRONG), canvas.cap_width(self.cap)) if wide
        )
        return width - (46 if self.icon else 14) - right - 10

    def _depth(self, canvas: Canvas, room: float) -> float:
        return canvas.depth(self.label, room, LABEL) + canvas.depth(self.note, room, NOTE)

    def height(self, canvas: Canvas, width: float) -> float:
        return max(38, self._depth(canvas, self._room(canvas, width)) + 12)

    def draw(self, canvas: Canvas, box: Box) -> None:
        focused = canvas.control(self.key, self.label, box, self.press)
        plain = theme.CHOSEN if self.chosen else theme.SLOT if self.barred else theme.ROW
        canvas.panel(box, theme.FOCUSED if focused else plain)
        if self.icon:
            canvas.picture(self.icon, Box(box.x + 6, box.centery - 17, 36, 34), grey=self.barred)
        room = self._room(canvas, box.w)
        words = Box(box.x + (46 if self.icon else 14), box.centery - self._depth(canvas, room) / 2, room, 0)
        colour = (DIM if focused else FAINT) if self.barred else GOLD if focused or self.chosen else TEXT
        words.y = canvas.prose(self.label, words, LABEL.inked(colour))
        canvas.prose(self.note, words, NOTE.inked(TEXT) if focused else NOTE)
        right = canvas.keycap(self.cap, box.right - 10, box.centery) - (8 if self.cap else 0)
        if self.aside:
            canvas.text(
                self.aside, right, box.centery, STRONG.inked(FAINT if self.barred else self.aside_colour), 1
            )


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
        words.y += (
            box.h - canvas.depth(self.label, words.w, LABEL) - canvas.depth(self.note, words.w, NOTE)
        ) / 2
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
    canvas: Canvas, key: Hashable, label: str, box: Box, press: Callable[[], object], cap: str = ""
) -> None:
    """A button that stands by itself, outside any pane."""
    focused = canvas.control(key, label, box, press)
    canvas.panel(box, theme.FOCUSED if focused else theme.BUTTON)
    right = canvas.keycap(cap, box.right - 8, box.centery)
    pen = LABEL.inked(GOLD if focused else TEXT)
    canvas.text(label, (box.x + 8 + right) / 2, box.centery, pen, 0.5, right - box.x - 12)
