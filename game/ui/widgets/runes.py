"""An alphabet of 26 runes, cut in straight strokes."""

from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase

import pygame as pg

from game.ui.widgets.theme import Colour

# Each stroke runs through points of a grid three wide and five high, given as column and row.
STROKES = (
    *("00-04 01-20 03-22", "04-00-21-24", "00-04 01-22-03", "10-14 01-10-21", "20-02-24", "00-24 20-04"),
    *(
        "00-04 20-24 01-23",
        "10-14 01-23",
        "10-14 00-12-20",
        "10-02-14-22-10",
        "20-01-23-04",
        "04-00-12-20-24",
    ),
    *("00-04-20-24-00", "04-21-10-01-24", "10-14 04-12-24", "00-20-04-24", "10-14 01-21 03-23", "00-14-20"),
    *("04-10-24-04", "00-04-24-20", "10-14 02-11-22-13-02", "20-24 21-00 23-02", "01-10-21 03-12-23 04-24"),
    *("00-20 10-14 04-24", "00-22-04 02-12", "00-20-22-02-04-24"),
)
SHAPES = dict(zip(ascii_lowercase, STROKES, strict=True))
LARGE, NIB = (88, 128), 7


@lru_cache(maxsize=256)
def rune(name: str, height: int, colour: Colour) -> pg.Surface:
    """Returns the picture of a rune, drawn large and smoothed down."""
    large = pg.Surface(LARGE, pg.SRCALPHA)
    large.fill((*colour, 0))
    for stroke in SHAPES[name].split():
        points = [pg.Vector2(12 + int(x) * 32, 10 + int(y) * 27) for x, y, *_ in map(list, stroke.split("-"))]
        for start, end in pairwise(points):
            for step in range(41):
                pg.draw.circle(large, colour, start.lerp(end, step / 40), NIB - step / 25)
    return pg.transform.smoothscale_by(large, height / LARGE[1])
