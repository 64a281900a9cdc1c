"""The palette, and pixel art typed as grids of its letters."""

from itertools import product
from pathlib import Path

import pygame as pg

ASSETS = Path(__file__).resolve().parents[2] / "assets"

Colour = tuple[int, int, int]
Grid = list[str]

# Each ramp runs dark to light, one letter a colour. Darks lean violet, highlights warm.
RAMPS = {
    "ink": ("k", "14101c"),
    "stone": ("12345", "2a2838 454353 62606c 807c82 a49e9c"),
    "steel": ("zxX", "48526c 8896ae d6e0ea"),
    "wood": ("dwWV", "3a2420 66402a 926238 bc8a52"),
    "skin": ("sS", "ba7458 f0b48a"),
    "blood": ("qrR", "541626 98262e d4483a"),
    "ginger": ("oO", "aa4a1e e68030"),
    "brass": ("yY", "c48c2c fcd660"),
    "woad": ("nbB", "24245c 3c44a0 687ad8"),
    "moss": ("mML", "284632 4c743e 7ea050"),
    "ashen": ("ghH", "4a5660 7c8a90 b0bcbc"),
    "bone": ("iI", "b0a48c eee6d0"),
    "rose": ("uUv", "a03c68 e078a0 f8b8cc"),
    "plum": ("jJ", "4c2460 8044a0"),
    # The last four ramps glow: the game draws these exact colours unlit, and lets them bloom.
    "fire": ("efF", "e8501e ffaa38 fff6c8"),
    "fungus": ("tT", "1e8c8c 78f4dc"),
    "magic": ("pP", "9a5cf0 e8d0ff"),
    "eyes": ("E", "f0281e"),
}
FLAME = "efF"
PALETTE: dict[str, Colour] = {
    letter: (int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16))
    for letters, codes in RAMPS.values()
    for letter, code in zip(letters, codes.split(), strict=True)
}


def sheet(names: str, text: str) -> dict[str, Grid]:
    """Splits grids that are typed side by side, one space apart, and drops rows of dots above and below."""
    grids = {}
    columns = zip(*(line.split() for line in text.strip().splitlines()), strict=True)
    for name, rows in zip(names.split(), columns, strict=True):
        drawn = [y for y, row in enumerate(rows) if row.strip(".")]
        grids[name] = list(rows[drawn[0] : drawn[-1] + 1])
    return grids


def sprite(grid: Grid, swap: tuple[str, str] = ("", "")) -> pg.Surface:
    """Draws a grid with a one-pixel ink outline. `swap` recolours it, such as ("wW", "mM")."""
    rows = [row.translate(str.maketrans(*swap)) for row in grid]
    surface = pg.Surface((max(map(len, rows)) + 2, len(rows) + 2), pg.SRCALPHA)
    cells = [(x + 1, y + 1, key) for y, row in enumerate(rows) for x, key in enumerate(row) if key != "."]
    for (x, y, key), (dx, dy) in product(cells, ((1, 0), (-1, 0), (0, 1), (0, -1))):
        if key not in FLAME:
            surface.set_at((x + dx, y + dy), PALETTE["k"])
    for x, y, key in cells:
        surface.set_at((x, y), PALETTE[key])
    return surface


def shade(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(255, int(channel * factor)) for channel in colour)
    return red, green, blue


def save(surface: pg.Surface, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pg.image.save(surface, path)
