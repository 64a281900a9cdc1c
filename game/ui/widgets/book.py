"""Draws an open book, a framed picture, and the blocks of type that are set on its paper."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import ceil

import numpy as np
import pygame as pg

from game.engine.events import Throw
from game.ui.widgets import surfaces, theme
from game.ui.widgets.blocks import Block
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import FADED_INK, INK, RUBRIC, PanelStyle, TextStyle

LEATHER, PAPER, LEAF_EDGE = (92, 26, 34), (243, 228, 188), (168, 138, 96)
COVER = 7  # grains of leather and leaves' edges round the paper
GRAIN = 2  # points
INITIAL = PanelStyle(RUBRIC, theme.BRASS)


def draw_book(canvas: Canvas, box: Box, spine: float) -> None:
    """Draws the book over a dimmed screen. `spine` is the share of its width that the left page takes."""
    canvas.fill(canvas.box, theme.NIGHT, alpha=150)
    rect = canvas.pixels(box)
    canvas.panels.append(canvas.put(_book(rect.size, (int(box.w / GRAIN), int(box.h / GRAIN)), spine), rect))


@lru_cache(maxsize=1)
def _book(size: surfaces.Size, grains: surfaces.Size, spine: float) -> pg.Surface:
    book = pg.Surface(grains)
    book.fill(LEATHER)
    whole = book.get_rect()
    pg.draw.rect(book, theme.shade(LEATHER, 1.5), whole.inflate(-4, -4), 1)
    for (x, dx), (y, dy) in product(((0, 1), (whole.w - 1, -1)), ((0, 1), (whole.h - 1, -1))):
        corner = [(x + 22 * dx, y), (x, y), (x, y + 22 * dy)]
        pg.draw.polygon(book, theme.BRASS, corner)
        pg.draw.lines(book, theme.GOLD, False, corner, 2)
    paper = whole.inflate(-2 * COVER - 4, -2 * COVER + 4)
    for leaf in range(5, 0, -1):
        edges = paper.inflate(2 * leaf, -leaf).move(0, leaf // 2 + 1)
        book.fill(theme.shade(LEAF_EDGE, 1.2 if leaf % 2 == 0 else 0.7), edges)
    xs, ys = np.indices(paper.size)
    fold = abs(xs + paper.x - whole.w * spine)
    margin = np.minimum(np.minimum(xs, paper.w - xs), np.minimum(ys, paper.h - ys))
    fibres = np.random.default_rng(1).random(paper.size) * 0.035
    shadow = np.exp(-fold / 9) * 0.42 + np.exp(-fold / 1.2) * 0.5 + np.exp(-margin / 7) * 0.24 + fibres
    tones = np.array(PAPER) - shadow[..., None] * np.array((150, 170, 165))
    book.blit(pg.surfarray.make_surface(tones.clip(0, 255).astype(np.uint8)), paper)
    return pg.transform.scale(book, size)


def draw_framed(canvas: Canvas, picture: pg.Surface, room: Box) -> None:
    """Draws the whole of a picture as large as it fits, in a ruled frame."""
    image = _fitted(picture, canvas.pixels(room.inflate(-14, -14)).size)
    rect = image.get_rect(center=canvas.pixels(room).center)
    box = canvas.points(rect)
    for margin, colour in ((7, FADED_INK), (6, PAPER), (3, INK)):
        canvas.fill(box.inflate(2 * margin, 2 * margin), colour)
    canvas.put(image, rect)
    for corner in (box.topleft, box.topright, box.bottomleft, box.bottomright):
        stud = Box(0, 0, 13, 13).move_to(center=corner)
        canvas.fill(stud, INK, 4)
        canvas.fill(stud.inflate(-4, -4), theme.BRASS, 3)


@lru_cache(maxsize=2)
def _fitted(picture: pg.Surface, room: surfaces.Size) -> pg.Surface:
    """Scales a picture with its pixels kept sharp: by a whole number, if that nearly fills the room."""
    fits = min(room[0] / picture.width, room[1] / picture.height)
    if int(fits) >= 0.93 * fits:
        return pg.transform.scale_by(picture, int(fits))
    size = max(1, int(picture.width * fits)), max(1, int(picture.height * fits))
    return pg.transform.smoothscale(pg.transform.scale_by(picture, ceil(fits)) if fits > 1 else picture, size)


@dataclass
class OpeningParagraph(Block):
    """A paragraph whose first letter is a large initial, two lines deep."""

    words: str
    pen: TextStyle

    def _lines(self, canvas: Canvas, width: float) -> tuple[str, ...]:
        return canvas.wrap(self.words[1:], width, self.pen, (2 * self.pen.leading,) * 2)

    def height(self, canvas: Canvas, width: float) -> float:
        return max(2, len(self._lines(canvas, width))) * self.pen.leading + 2

    def draw(self, canvas: Canvas, box: Box) -> None:
        leading = self.pen.leading
        initial = Box(box.x, box.y + 3, 2 * leading - 7, 2 * leading - 7)
        canvas.panel(initial, INITIAL)
        canvas.text(self.words[0], *initial.center, TextStyle(initial.h * 0.72, theme.GOLD, "Bold"), 0.5)
        for n, line in enumerate(self._lines(canvas, box.w)):
            canvas.text(line, box.x + (2 * leading if n < 2 else 0), box.y + (n + 0.5) * leading, self.pen)


@dataclass
class RollLine(Block):
    """The dice of a roll, beside the sentence that tells how it went."""

    words: str
    throws: tuple[Throw, ...]
    pen: TextStyle

    @property
    def _faces(self) -> list[int]:
        """The faces to picture. A handful is left to the words, and so are dice that have no pips."""
        rolls = [throw.roll for throw in self.throws]
        faces = [face for roll in rolls if roll.sides in surfaces.CUBES for face in roll.faces]
        return faces if len(faces) <= 4 else []

    @property
    def _indent(self) -> float:
        return len(self._faces) * self.pen.size * 1.75

    def height(self, canvas: Canvas, width: float) -> float:
        return max(self.pen.size * 2, canvas.depth(self.words, width - self._indent, self.pen))

    def draw(self, canvas: Canvas, box: Box) -> None:
        for n, face in enumerate(self._faces):
            side = round(self.pen.size * 1.35 * canvas.unit)
            die = surfaces.die(side, face, RUBRIC, theme.TEXT, 6 if n % 2 else -5)
            canvas.centre(die, box.x + (n + 0.47) * self.pen.size * 1.7, box.centery)
        room = box.w - self._indent
        top = box.centery - canvas.depth(self.words, room, self.pen) / 2
        canvas.prose(self.words, Box(box.x + self._indent, top, room, 0), self.pen)
