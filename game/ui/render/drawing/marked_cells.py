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


def hatch_marks(
    canvas: pg.Surface,
    pixels: pg.Rect,
    floor: int,
    marks: Sequence[Mark],
    aimed: frozenset[Pos],
    *,
    over: bool = False,
) -> None:
    """Hatches each mark's cells, and those that are being `aimed` at.

    A fainter copy goes `over` the figures, who would otherwise hide the very cells that they must leave.
    """
    for cells, colour in (*((mark.cells, _colour(mark)) for mark in marks), (aimed, GOLD)):
        for pos in cells:
            if pos.floor == floor:
                edges = tuple(pos.shifted(*side) not in cells for side in SIDES)
                canvas.blit(_hatched(colour, edges, over), square_of(pos).move(-pixels.x, -pixels.y))


def label_marks(
    screen: pg.Surface, camera: Camera, marks: Sequence[Mark], figures: Sequence[pg.Rect], scale: float
) -> None:
    """Puts each mark's name on its edge, where it hides the least of `figures` and of the other names."""
    taken = list(figures)
    for mark in marks:
        cells = sorted(
            (pos for pos in mark.cells if pos.floor == camera.floor), key=lambda pos: (pos.y, pos.x)
        )
        if not cells:
            continue
        tag = _tag(_words(mark), _colour(mark), round(camera.zoom * 5 * scale**0.5))
        places = [
            tag.get_rect(**{corner: getattr(camera.on_screen(square_of(pos)), anchor)})
            for side, corner, anchor in ((-1, "bottomleft", "topleft"), (1, "topleft", "bottomleft"))
            for pos in cells
            if pos.shifted(0, side) not in mark.cells
        ]
        place = min(places, key=lambda place: sum(part.w * part.h for part in map(place.clip, taken)))
        screen.blit(tag, place)
        taken.append(place)


def _colour(mark: Mark) -> Colour:
    return HARMLESS if mark.harmless else WOUND


def _words(mark: Mark) -> str:
    """Returns a mark's name, and its damage. A figure that is only an average says so."""
    if not mark.harm:
        return mark.name
    return f"{mark.name} {'−' if mark.harm % 1 == 0 else 'about −'}{round(mark.harm)}"


@lru_cache(maxsize=32)
def _hatched(colour: Colour, edges: tuple[bool, ...], over: bool) -> pg.Surface:
    """Returns one cell. Only a threat is hatched closely and leans right, so colour is not the only sign."""
    square, last, threat = pg.Surface((CELL, CELL), pg.SRCALPHA), CELL - 1, colour == WOUND
    square.fill((*scaled(colour, 0.3), 0 if over else 135))
    for x in range(-CELL, CELL, 4 if threat else 8):
        pg.draw.line(
            square,
            (*colour, 95 if over else 120),
            (x, last if threat else 0),
            (x + last, 0 if threat else last),
        )
    for line in compress(((0, 0, CELL, 1), (last, 0, 1, CELL), (0, last, CELL, 1), (0, 0, 1, CELL)), edges):
        square.fill((*colour, 190 if over else 255), line)
    return square


@lru_cache(maxsize=16)
def _tag(text: str, colour: Colour, size: int) -> pg.Surface:
    letters = font(size, "Black").render(text, True, INK)
    tag = pg.Surface((letters.width + size * 2 // 3, letters.height + 2))
    tag.fill(INK)
    tag.fill(colour, tag.get_rect().inflate(-2, -2))
    tag.blit(letters, letters.get_rect(center=tag.get_rect().center))
    return tag
