"""What hangs on the keep's walls or lies on its floors, and is in nobody's way."""

import pygame as pg

from tools.art.pixels import PALETTE, sprite
from tools.art.terrain.canvas import Ink, TileCanvas, tone, veil
from tools.art.terrain.keep.emblems import EMBLEMS
from tools.art.terrain.textures import courses


def pictures() -> dict[str, TileCanvas]:
    return {
        "wolf banner": _banner(),
        "bricked window": _bricked(16),
        "great bricked window": _bricked(32),
        "portrait": _portrait(),
        "pale patch": _pale_patch(),
        "washing": _washing(),
        "pigeonholes": _pigeonholes(),
        "carpet": _carpet(),
        "bedroll": _bedroll(),
        "papers": _papers(),
        "shavings": _shavings(),
        "sigil": sigil("p"),
        "chain": _chain(),
    }


def sigil(ink: str) -> TileCanvas:
    mark = TileCanvas(16, 16)
    mark.oval(veil("k", 0.6), 0, 1, 16, 14)
    mark.oval(ink, 1, 2, 14, 12, 1)
    mark.line(ink, (8, 3), (12, 11), (3, 11), (7, 3))
    mark.box("P", 7, 7, 2, 2)
    return mark


def _banner() -> TileCanvas:
    wall = TileCanvas(16, 32)
    wall.shape("r", (2, 3), (13, 3), (13, 26), (8, 22), (7, 22), (2, 26))
    wall.shape("1", (3, 3), (12, 3), (12, 23), (8, 20), (7, 20), (3, 23))
    wall.box("2", 4, 4, 1, 17)
    wall.bands("Yw", 1, 2, 14)
    wall.outlined().put(EMBLEMS["wolf"], 3, 6)
    return wall


def _bricked(width: int) -> TileCanvas:
    """Draws a lancet, stopped with new brick and too much mortar."""
    wall, hole = TileCanvas(width, 32), TileCanvas(width, 32)
    for inset, ink in ((1, "k"), (2, "5"), (4, "1")):
        arch = (inset, inset, width - 2 * inset, 26 - 2 * inset)
        corner = width // 2 - inset
        for canvas in (wall, hole) if inset == 4 else (wall,):
            pg.draw.rect(
                canvas, PALETTE[ink], arch, border_top_left_radius=corner, border_top_right_radius=corner
            )
    for x, y in hole.points():
        if hole.get_at((x, y)).a and hole.get_at((x, y - 1)).a:
            course, along = y // 3, x + y // 3 % 2 * 3
            mortar = y % 3 == 2 or along % 6 == 5
            wall.box(
                tone("i", 0.8) if mortar else tone("o", 0.8 + (course + along // 6 * 2) % 3 * 0.13), x, y
            )
    wall.bands("53k", 1, 22, width - 2)
    return wall


def _frame() -> TileCanvas:
    wall = TileCanvas(16, 32)
    wall.box("y", 1, 3, 14, 16)
    wall.line("Y", (1, 18), (1, 3), (14, 3))
    wall.box("n", 3, 5, 10, 12)
    return wall.outlined()


def _portrait() -> TileCanvas:
    wall = _frame()
    wall.put([".1111.", "1SSSS1", "SkSSks", "SSSSSs", "1IIII1", ".1111.", "rr11rq", "rrrrrq"], 4, 7)
    return wall


def _pale_patch() -> TileCanvas:
    """Draws the patch where a picture of the old Overlord used to hang."""
    wall = TileCanvas(16, 32)
    wall.box(veil("R", 0.4), 2, 5, 12, 11)
    wall.box("X", 7, 3, 2)
    return wall


def _washing() -> TileCanvas:
    wall = TileCanvas(48, 32)
    wall.line("i", (0, 6), (12, 8), (35, 8), (47, 6))
    for x in range(2, 40, 11):
        wall.put(EMBLEMS["shirt"], x, 7 + (5 < x < 30))
    return wall


def _pigeonholes() -> TileCanvas:
    wall = TileCanvas(32, 32, "pigeonholes")
    wall.box("W", 1, 3, 30, 28)
    wall.box("V", 1, 3, 30)
    for x in range(2, 29, 7):
        for y in range(5, 28, 6):
            wall.box("k", x, y, 6, 5)
            for dx, dy in wall.dice.sample(((0, 3), (2, 3), (4, 3), (1, 1), (3, 1)), 4):
                wall.box(wall.dice.choice("IIiir"), x + dx, y + dy, 2, 2)
                wall.box("w", x + dx + 1, y + dy + 1)
    return wall.outlined()


def _carpet() -> TileCanvas:
    """Draws a length of carpet that runs north, and meets itself."""
    carpet = TileCanvas(48, 16)
    edge: list[Ink] = ["k", tone("y", 0.8), "1", "1", tone("y", 0.6)]
    carpet.stripes([*edge, *[tone("r", 0.75)] * 24, *reversed(edge)], 7, 0, 16)
    carpet.shape("q", (23, 1), (30, 8), (24, 14), (17, 8))
    carpet.line(tone("y", 0.7), (23, 5), (26, 8), (23, 11), (20, 8), (23, 5))
    return carpet


def _bedroll() -> TileCanvas:
    bed = TileCanvas(32, 16)
    bed.put(courses("pelts", (26, 10), 5, (6, 9), tone("w", 1.1)), 3, 3)
    bed.stripes("iIIi4", 3, 2, 12)
    return bed.outlined()


def _papers() -> TileCanvas:
    floor = TileCanvas(16, 16)
    floor.put(EMBLEMS["paper"], 1, 1)
    floor.put(pg.transform.rotate(sprite(EMBLEMS["paper"]), 90), 6, 8)
    return floor


def _chain() -> TileCanvas:
    floor = TileCanvas(16, 16)
    for x in (0, 8):
        floor.oval("k", x, 10, 7, 5)
        floor.oval("x", x, 10, 6, 4, 1)
        floor.bands("Xz", x + 5, 11, 3)
    return floor


def _shavings() -> TileCanvas:
    floor = TileCanvas(32, 16, "shavings")
    for _ in range(12):
        x, y = floor.dice.randrange(1, 28), floor.dice.randrange(1, 13)
        floor.line(tone("V", floor.dice.uniform(1, 1.25)), (x, y + 1), (x + 1, y), (x + 2, y + 1))
    return floor
