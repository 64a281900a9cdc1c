"""The cells on which an ability is about to land: hatched on the floor, and named above."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

import pygame as pg

from game.engine.view import Mark
from game.rules.grid import Pos
from game.ui.render.camera import Camera
from game.ui.render.coordinates import CELL, GOLD, INK, WOUND, Colour, scaled, square_of
from game.ui.render.drawing.floor_markers import SIDES
from game.ui.widgets.text_layout import font

HARMLESS: Colour = (120, 200, 255)
TAG_ANCHORS = (  # a point of the tag, and the point of a cell that it goes on
    ("bottomleft", "topleft"),
    ("bottomright", "topright"),
    ("topleft", "bottomleft"),
    ("topright", "bottomright"),
    ("midright", "midleft"),
    ("midleft", "midright"),
)


def hatch_marks(
    canvas: pg.Surface,
    pixels: pg.Rect,
    floor: int,
    marks: Sequence[Mark],
    aimed: frozenset[Pos],
) -> None:
    """Hatches each mark's cells, and those that are being `aimed` at."""
    for cells, colour in (*((mark.cells, _colour(mark)) for mark in marks), (aimed, GOLD)):
        for pos in cells:
            if pos.floor == floor:
                edges = tuple(pos.shifted(*side) not in cells for side in SIDES)
                canvas.blit(_hatched(colour, edges), square_of(pos).move(-pixels.x, -pixels.y))


def mark_tag(mark: Mark, size: int) -> pg.Surface:
    return _tag(_words(mark), _colour(mark), size)


def places_for_tag(tag: pg.Surface, mark: Mark, camera: Camera) -> list[pg.Rect]:
    """Returns the places for a mark's name, best first: along its edges, inside it, and then further off."""
    cells = sorted((pos for pos in mark.cells if pos.floor == camera.floor), key=lambda pos: (pos.y, pos.x))
    squares = [camera.on_screen(square_of(pos)) for pos in cells]
    return [
        tag.get_rect(**{corner: getattr(square.inflate(gap, gap), anchor)})
        for gap in (0, 2 * CELL * camera.zoom)
        for corner, anchor in TAG_ANCHORS
        for square in squares
    ]


def _colour(mark: Mark) -> Colour:
    return HARMLESS if mark.harmless else WOUND


def _words(mark: Mark) -> str:
    """Returns a mark's name, and its damage. A figure that is only an average says so."""
    if not mark.harm:
        return mark.name
    return f"{mark.name} {'−' if mark.harm % 1 == 0 else 'about −'}{round(mark.harm)}"


@lru_cache(maxsize=32)
def _hatched(colour: Colour, edges: tuple[bool, ...]) -> pg.Surface:
    """Returns one cell. Only a threat is hatched closely and leans right, so colour is not the only sign."""
    square, last, threat = pg.Surface((CELL, CELL), pg.SRCALPHA), CELL - 1, colour == WOUND
    square.fill((*scaled(colour, 0.3), 150))
    for x in range(-CELL, CELL, 4 if threat else 8):
        pg.draw.line(
            square,
            (*colour, 170),
            (x, last if threat else 0),
            (x + last, 0 if threat else last),
        )
    for line in compress(((0, 0, CELL, 1), (last, 0, 1, CELL), (0, last, CELL, 1), (0, 0, 1, CELL)), edges):
        square.fill((*colour, 255), line)
    return square


@lru_cache(maxsize=16)
def _tag(text: str, colour: Colour, size: int) -> pg.Surface:
    letters = font(size, "Black").render(text, True, INK)
    tag = pg.Surface((letters.width + size * 2 // 3, letters.height + 2))
    tag.fill(INK)
    tag.fill(colour, tag.get_rect().inflate(-2, -2))
    tag.blit(letters, letters.get_rect(center=tag.get_rect().center))
    return tag
