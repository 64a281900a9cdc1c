"""One layout of a screen: a list of pictures to paint, and of controls.

Screens work in points. A window is 1280 by 720 points or more at normal text size, and never less than
640 by 360. Text is drawn at the window's own resolution, and pixel art at a whole multiple of its size.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVarTuple
from weakref import ref

import pygame as pg

from game.ui.sprite_cache import SpriteCache
from game.ui.widgets import surfaces, text_layout
from game.ui.widgets.blitting import Blit, flattened
from game.ui.widgets.focus import Control
from game.ui.widgets.fonts import font
from game.ui.widgets.theme import BLOOD, INK, Colour, PanelStyle, TextStyle

Box = pg.FRect
DESIGN_SIZE = (1280, 720)
SMALLEST_HAND = 10
BASELINE = 0.33  # below the middle of a line, as a share of its size
Shown = TypeVarTuple("Shown")


class DrawnText(NamedTuple):
    words: str
    image: pg.Surface
    at: tuple[int, int]
    cut_short: bool


class Canvas:
    def __init__(
        self,
        size: tuple[int, int],
        text_scale: float,
        pictures: SpriteCache,
        focus: Hashable,
        earlier: "Canvas | None" = None,
    ) -> None:
        """Starts an empty layout. Sections of an `earlier` one are reused where they have not changed."""
        self._terms = size, text_scale, pictures, focus
        self._sections: dict[Hashable, tuple[object, Canvas]] = {}
        # Weakly, or a game that has been left would live on in the next screen's layout.
        self._earlier = ref(earlier) if earlier and earlier._terms == self._terms else lambda: None
        self.unit = min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1]) * text_scale
        self.box = Box(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.pictures, self.focus = pictures, focus
        self.blits: list[Blit] = []
        self.controls: list[Control] = []
        self.drawn_texts: list[DrawnText] = []
        self.panels: list[pg.Rect] = []
        self._window: Box | None = None
        self._scrolled = False
        self._pane = ""

    def pixels(self, box: Box) -> pg.Rect:
        left, top = round(box.x * self.unit), round(box.y * self.unit)
        return pg.Rect(left, top, max(1, round(box.w * self.unit)), max(1, round(box.h * self.unit)))

    def points(self, rect: pg.Rect) -> Box:
        return Box(*(side / self.unit for side in rect))

    @contextmanager
    def within(self, window: Box, pane: str, scrolled: bool = False) -> Iterator[None]:
        """Clips all that is drawn in the block to `window`. A clipped line is not among the `drawn_texts`."""
        self._window, self._pane, self._scrolled = window, pane, scrolled
        yield
        self._window, self._pane = None, ""

    def section(self, draw: Callable[["Canvas", Box, *Shown], None], box: Box, *shown: *Shown) -> None:
        """Calls `draw`, or reuses its last result. `draw` must depend on its arguments alone."""
        place, earlier = (draw, *box), self._earlier()
        before, part = (earlier._sections if earlier else {}).get(place, (None, None))
        if part is None or before != shown:
            part = Canvas(*self._terms)
            draw(part, box, *shown)
            part.blits = flattened(part.blits)
        self._sections[place] = shown, part
        self.blits += part.blits
        self.controls += part.controls
        self.drawn_texts += part.drawn_texts
        self.panels += part.panels

    def put(self, image: pg.Surface, rect: pg.Rect) -> pg.Rect:
        shown = rect.clip(self.pixels(self._window)) if self._window else rect
        if shown:
            self.blits.append((image, shown, shown.move(-rect.x, -rect.y)))
        return shown

    def centre(self, image: pg.Surface, x: float, y: float) -> None:
        self.put(image, image.get_rect(center=(round(x * self.unit), round(y * self.unit))))

    def panel(self, box: Box, style: PanelStyle) -> None:
        rect = self.pixels(box)
        self.panels.append(self.put(surfaces.panel(rect.size, style, self.unit), rect))

    def parchment(self, box: Box) -> None:
        rect = self.pixels(box)
        self.panels.append(self.put(surfaces.parchment(rect.size, self.unit), rect))

    def fill(self, box: Box, colour: Colour, radius: float = 0, alpha: int = 255) -> None:
        rect = self.pixels(box)
        self.put(surfaces.patch(rect.size, colour, round(radius * self.unit), alpha), rect)

    def gauge(self, box: Box, now: int, most: int, colour: Colour = BLOOD) -> None:
        rect = self.pixels(box)
        self.put(surfaces.gauge(rect.size, now, most, colour), rect)

    def picture(self, sprite: str | pg.Surface, box: Box, zoom: int = 2, *, grey: bool = False) -> None:
        image = self.pictures.get(sprite) if isinstance(sprite, str) else sprite
        times = max(1, round(zoom * self.unit))
        self.centre(surfaces.enlarged(image, self.pixels(box).size, times, grey=grey), *box.center)

    def width(self, words: str, pen: TextStyle) -> float:
        return text_layout.width(words, self._size(pen), pen.face) / self.unit

    def wrap(
        self, words: str, room: float, pen: TextStyle, indents: tuple[float, ...] = ()
    ) -> tuple[str, ...]:
        steps = tuple(round(indent * self.unit) for indent in indents)
        return text_layout.wrap(words, int(room * self.unit), self._size(pen), pen.face, steps)

    def text(
        self, words: object, x: float, y: float, pen: TextStyle, align: float = 0, room: float | None = None
    ) -> Box:
        """Draws one line, with its middle at `y`. `align` is 0 to put its left end at `x`, 1 its right."""
        fitted, size = str(words), self._size(pen)
        if room is not None:
            fitted, size = text_layout.squeeze(fitted, int(room * self.unit), size, pen.face)
        image = text_layout.line(fitted, size, pen.face, pen.colour)
        top = round(y * self.unit + size * BASELINE) - font(size, pen.face).get_ascent()
        rect = image.get_rect(left=round(x * self.unit - image.width * align), top=top)
        box = Box(rect.x / self.unit, y - pen.size * 0.62, rect.w / self.unit, pen.size * 1.24)
        top_edge = box.top - (pen.size / 4 if self._scrolled else 0)  # accents rise above a line's box
        if not self._window or (
            self._window.top - 0.1 <= top_edge and box.bottom <= self._window.bottom + 0.1
        ):
            self.blits.append((image, rect, image.get_rect()))
            self.drawn_texts.append(DrawnText(str(words), image, rect.topleft, fitted != str(words)))
        else:
            self.put(image, rect)  # or a row at the edge would show its icon and no words
        return box

    def label(self, words: str, box: Box, pen: TextStyle, align: float = 0) -> None:
        """Draws words on one line if they fit, and otherwise on two smaller ones."""
        x, small = box.x + box.w * align, pen.sized(min(pen.size * 0.85, box.h / 2.8))
        if self.width(words, pen) * 0.9 <= box.w:
            self.text(words, x, box.centery, pen, align, box.w)
        elif len(lines := self.wrap(words, box.w, small)) < 2:
            self.text(words, x, box.centery, small, align)
        else:
            self.text(lines[0], x, box.centery - small.leading / 2, small, align)
            self.text(" ".join(lines[1:]), x, box.centery + small.leading / 2, small, align, box.w)

    def prose(self, words: str, box: Box, pen: TextStyle, align: float = 0) -> float:
        """Draws wrapped text from the top of `box`. Returns where it ends."""
        lines = self.wrap(words, box.w, pen)
        for n, line in enumerate(lines):
            self.text(line, box.x + box.w * align, box.y + (n + 0.5) * pen.leading, pen, align)
        return box.y + len(lines) * pen.leading

    def fit(self, words: str, room: Box, pen: TextStyle) -> None:
        """Draws wrapped text in the largest size that fits."""
        while self.depth(words, room.w, pen) > room.h and pen.size > SMALLEST_HAND:
            pen = pen.sized(pen.size - 0.5)
        lines, most = self.wrap(words, room.w, pen), max(1, int(room.h // pen.leading))
        for n, line in enumerate(filter(None, (*lines[: most - 1], " ".join(lines[most - 1 :])))):
            self.text(line, room.x, room.y + (n + 0.5) * pen.leading, pen, room=room.w + 1)

    def depth(self, words: str, room: float, pen: TextStyle) -> float:
        """Returns the height of wrapped text."""
        return len(self.wrap(words, room, pen)) * pen.leading

    def cap_width(self, name: str) -> float:
        return max(20, self.width(name, TextStyle(13, INK, "Bold")) + 10) if name else 0

    def keycap(self, name: str, right: float, y: float) -> float:
        """Draws a picture of a key. Returns its left edge."""
        cap = Box(right - self.cap_width(name), y - 11, self.cap_width(name), 20)
        if name:
            self.fill(cap.move(0, 2), (104, 88, 68), 4)
            self.fill(cap, (214, 200, 170), 4)
            self.text(name, *cap.center, TextStyle(13, INK, "Bold"), 0.5)
        return cap.left

    def control(
        self,
        key: Hashable,
        label: str,
        box: Box,
        press: Callable[[], object] | None = None,
        *,
        point: Callable[[float, float], object] | None = None,
        steer: Callable[[int, int], bool] | None = None,
        stop: bool = True,
        drags: bool = False,
    ) -> bool:
        """Adds something that can be pressed. Returns whether it has the focus."""
        shown = box.clip(self._window) if self._window else box
        self.controls.append(Control(key, label, box, shown, press, point, steer, self._pane, stop, drags))
        return key == self.focus

    def _size(self, pen: TextStyle) -> int:
        return max(1, round(pen.size * self.unit))
