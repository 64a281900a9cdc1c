"""A small surface to draw on in the palette's letters, with random numbers of its own."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import pygame as pg

from tools.art.pixels import FLAME, PALETTE, Colour, Grid, shade, sprite

Point = tuple[float, float]
Ink = str | Colour | tuple[int, int, int, int]


def tone(letter: str, factor: float) -> Colour:
    return shade(PALETTE[letter], factor)


def veil(letter: str, opacity: float) -> tuple[int, int, int, int]:
    return (*PALETTE[letter], round(255 * min(max(opacity, 0), 1)))


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def _colour(ink: Ink) -> tuple[int, ...]:
    return PALETTE[ink] if isinstance(ink, str) else ink


class TileCanvas(pg.Surface):
    """The surface of one picture. Each has its own `seed`, so that changing one never disturbs another."""

    def __init__(self, width: int, height: int, seed: str = "") -> None:
        super().__init__((width, height), pg.SRCALPHA)
        self.dice = Random(seed)

    def points(self) -> Iterator[tuple[int, int]]:
        return product(range(self.width), range(self.height))

    def box(self, ink: Ink, x: float, y: float, width: int = 1, height: int = 1) -> None:
        self.fill(_colour(ink), pg.Rect(x, y, width, height).clip(self.get_rect()))

    def bands(self, inks: Sequence[Ink], x: int, y: int, width: int) -> None:
        """Draws one row of each ink, from the top down."""
        for row, ink in enumerate(inks):
            self.box(ink, x, y + row, width)

    def stripes(self, inks: Sequence[Ink], x: int, y: int, height: int) -> None:
        """Draws one column of each ink, from the left."""
        for column, ink in enumerate(inks):
            self.box(ink, x + column, y, 1, height)

    def oval(self, ink: Ink, x: int, y: int, width: int, height: int, line: int = 0) -> None:
        pg.draw.ellipse(self, _colour(ink), (x, y, width, height), line)

    def line(self, ink: Ink, *points: Point) -> None:
        pg.draw.lines(self, _colour(ink), False, points)

    def shape(self, ink: Ink, *points: Point) -> None:
        pg.draw.polygon(self, _colour(ink), points)

    def put(self, picture: pg.Surface | Grid, x: int, y: int) -> None:
        self.blit(picture if isinstance(picture, pg.Surface) else sprite(picture), (x, y))

    def outlined(self) -> "TileCanvas":
        """Inks round all that is drawn so far, flames excepted."""
        flames = {PALETTE[letter] for letter in FLAME}
        solid = [at for at in self.points() if self.get_at(at).a == 255 and self.get_at(at)[:3] not in flames]
        for (x, y), (dx, dy) in product(solid, ((1, 0), (-1, 0), (0, 1), (0, -1))):
            if self.get_rect().collidepoint(x + dx, y + dy) and self.get_at((x + dx, y + dy)).a < 255:
                self.box("k", x + dx, y + dy)
        return self


def mirrored(picture: pg.Surface) -> pg.Surface:
    return pg.transform.flip(picture, True, False)
