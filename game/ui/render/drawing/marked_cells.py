"""The cells on which an ability is about to land: hatched on the floor, and named above."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import compress, cycle, product

import pygame as pg

from game.engine.view import Mark
from game.rules.grid import SIDES, Pos
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.coordinates import CELL, GOLD, INK, WOUND, Colour, scaled, square_of
from game.ui.widgets.text_layout import line as lettered

HARMLESS: Colour = (120, 200, 255)
# Every threat is red, since a second colour reads as a second meaning. They take these hatchings in turn.
HATCHINGS: tuple[Callable[[int, int], bool], ...] = (
    lambda x, y: (x + y) % 4 == 3,
    lambda x, y: (x - y) % 4 == 0,
    lambda x, y: x % 4 == 1,
    lambda x, y: y % 4 == 1,
)
TAG_ANCHORS = (  # a point of the tag, and the point of a cell that it goes on
    ("bottomleft", "topleft"),
    ("bottomright", "topright"),
    ("topleft", "bottomleft"),
    ("topright", "bottomright"),
    ("midright", "midleft"),
    ("midleft", "midright"),
)


def shown_marks(scene: ShownState, *, intents: bool) -> tuple[Mark, ...]:
    """Returns the marks, and with `intents`, one for each feature that a foe means to set off."""
    uses: dict[tuple[int, frozenset[Pos]], Mark] = {}
    for actor in scene.actors.values() if intents else ():
        intent = actor.figure.intent
        if intent and intent.cells and actor.stamina > 0 and (thing := scene.things.get(intent.victim or -1)):
            mark = Mark("", thing.name, intent.cells, WOUND, actor.figure.id, friendly=False)
            uses.setdefault((thing.id, intent.cells), mark)
    return *scene.marks, *uses.values()


def hatch_marks(
    canvas: pg.Surface, pixels: pg.Rect, floor: int, marks: Sequence[Mark], aimed: frozenset[Pos]
) -> None:
    """Hatches each mark's cells, and those that are being `aimed` at."""
    for cells, colour, hatching in _areas(marks, aimed):
        squares = (square_of(pos).move(-pixels.x, -pixels.y) for pos in cells if pos.floor == floor)
        canvas.fblits([(_hatched(colour, hatching), square) for square in squares])


def outline_marks(
    canvas: pg.Surface, pixels: pg.Rect, floor: int, marks: Sequence[Mark], aimed: frozenset[Pos]
) -> None:
    """Draws their edges, which go over flames and furniture, and over another mark's hatching."""
    for cells, colour, _ in _areas(marks, aimed):
        for pos in cells:
            if pos.floor == floor and any(edges := tuple(pos.shifted(*side) not in cells for side in SIDES)):
                canvas.blit(_edged(colour, edges), square_of(pos).move(-pixels.x, -pixels.y))


def colour_of(mark: Mark) -> Colour:
    """Returns the colour of a mark's cells, its name and its user's badge."""
    return HARMLESS if mark.harmless else WOUND


def mark_tag(mark: Mark, size: int) -> pg.Surface:
    return _tag(_words(mark), colour_of(mark), size)


def places_for_tag(tag: pg.Surface, mark: Mark, camera: Camera) -> list[pg.Rect]:
    """Returns the places for a mark's name, best first: inside it, along its edges, and then further off."""
    cells = sorted((pos for pos in mark.cells if pos.floor == camera.floor), key=lambda pos: (pos.y, pos.x))
    squares = [camera.on_screen(square_of(pos)) for pos in cells]
    inside = (
        tag.get_rect(**{corner: getattr(square, corner)})
        for corner in ("topleft", "bottomleft")
        for square in squares
    )
    return [place for place in inside if _is_within(place, squares)] + [
        tag.get_rect(**{corner: getattr(square.inflate(gap, gap), anchor)})
        for gap in (0, 2 * CELL * camera.zoom)
        for corner, anchor in TAG_ANCHORS
        for square in squares
    ]


def _areas(
    marks: Sequence[Mark], aimed: frozenset[Pos]
) -> Iterator[tuple[frozenset[Pos], Colour, int | None]]:
    """Yields each set of cells with its colour, and a threat's with the number of its hatching."""
    threats = cycle(range(len(HATCHINGS)))
    for mark in marks:
        yield mark.cells, colour_of(mark), None if mark.harmless else next(threats)
    yield aimed, GOLD, None


def _is_within(place: pg.Rect, squares: list[pg.Rect]) -> bool:
    return sum(part.w * part.h for part in map(place.clip, squares)) == place.w * place.h


def _words(mark: Mark) -> str:
    """Returns a mark's name, and its damage. A figure that is only an average says so."""
    if not mark.harm:
        return mark.name
    return f"{mark.name} {'−' if mark.harm % 1 == 0 else 'about −'}{round(mark.harm)}"


@lru_cache(maxsize=8)
def _hatched(colour: Colour, hatching: int | None) -> pg.Surface:
    square = pg.Surface((CELL, CELL), pg.SRCALPHA)
    square.fill((*scaled(colour, 0.3), 140))
    for x, y in product(range(CELL), repeat=2):
        if (x - y) % 8 == 0 if hatching is None else HATCHINGS[hatching](x, y):
            square.set_at((x, y), (*colour, 130))
    return square


@lru_cache(maxsize=48)
def _edged(colour: Colour, edges: tuple[bool, ...]) -> pg.Surface:
    """Returns one cell's edges. They are drawn inside a dark line, which parts them from the next mark."""
    square = pg.Surface((CELL, CELL), pg.SRCALPHA)
    for inset, tone in ((1, colour), (0, INK)):
        far = CELL - 1 - inset
        sides = (0, inset, CELL, 1), (far, 0, 1, CELL), (0, far, CELL, 1), (inset, 0, 1, CELL)
        for line in compress(sides, edges):
            square.fill(tone, line)
    return square


@lru_cache(maxsize=16)
def _tag(text: str, colour: Colour, size: int) -> pg.Surface:
    letters = lettered(text, size, "Black", INK)
    tag = pg.Surface((letters.width + size * 2 // 3, letters.height + 2))
    tag.fill(INK)
    tag.fill(colour, tag.get_rect().inflate(-2, -2))
    tag.blit(letters, letters.get_rect(center=tag.get_rect().center))
    return tag
