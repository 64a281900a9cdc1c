"""The Unlit's walls and floors, and what hangs on the one and lies on the other. All is drained of colour."""

from itertools import product

from tools.art.figures.grid_files import grids
from tools.art.pixels import shade
from tools.art.terrain.canvas import TileCanvas, tone, veil
from tools.art.terrain.floors import MIXED, flags
from tools.art.terrain.grids import REMAINS, TABLEWARE
from tools.art.terrain.stonework import FACE, TOP, WallStyle
from tools.art.terrain.textures import TilingNoise, block, boulders, courses, soil, tinted
from tools.art.terrain.tileset import CELL, TilesetBuilder

FELT, CHALK, BOARDS = (70, 76, 104), (150, 152, 160), (86, 78, 84)


def wall_styles() -> list[WallStyle]:
    coping, core = (
        courses("felt coping", TOP, 8, (16,), (104, 100, 118)),
        courses("felt core", TOP, 8, (8, 16), (40, 40, 58)),
    )
    chalk = (
        _flinty(boulders("chalk face", FACE, (16, 8), shade(CHALK, 0.72), 0.6)),
        boulders("chalk top", TOP, (8, 8), shade(CHALK, 1.05), 0.72),
        boulders("chalk core", TOP, (8, 8), shade(CHALK, 0.42)),
    )
    return [WallStyle("unlit_felt", _quilted(), coping, core), WallStyle("unlit_chalk", *chalk, roughness=4)]


def _quilted() -> TileCanvas:
    """Draws buttoned felt, which keeps out noise, above a black wainscot."""
    face = TileCanvas(*FACE, "quilted")
    damp = TilingNoise(face.dice, *FACE, 8)
    for x, y in face.points():
        seam = (x + y) % 8 == 0 or (x - y) % 8 == 0
        puffed = (x + y) % 8 in (1, 2) and (y - x) % 8 in (1, 2)
        face.box(
            shade(FELT, (0.62 if seam else 1.25 if puffed else 1) * (0.8 + round(damp(x, y) * 3) * 0.1)), x, y
        )
        if seam and x % 4 == 0 and y % 4 == 0:
            face.box(tone("x", 0.8), x, y)
    for x in range(0, face.width, 16):
        block(face, (x, 23, 16, 9), (52, 44, 54), 0)
    face.bands(((96, 86, 98), (34, 28, 38)), 0, 22, face.width)
    return face


def _flinty(face: TileCanvas) -> TileCanvas:
    for x, y in product(range(2, face.width - 4, 7), (10, 21)):
        if face.dice.random() < 0.6:
            face.bands("21", x + face.dice.randrange(2), y + face.dice.randrange(2), face.dice.randint(2, 4))
    return face


def floors() -> TilesetBuilder:
    tiles = TilesetBuilder("unlit_floors")
    tiles.add("boards", _boards())
    tiles.add("slate", flags("unlit slate", (74, 80, 98), MIXED, 1.2))
    tiles.add("chalk", soil("unlit chalk", 64, (98, 100, 110), 50))
    tiles.add("pennies", _pennies())
    return tiles


def _boards() -> TileCanvas:
    floor = TileCanvas(8 * CELL, 3 * CELL, "unlit boards")
    dice = floor.dice
    for x, y in product(range(0, floor.width, CELL), range(0, floor.height, 4)):
        wood = tinted(dice, BOARDS, 0.06)
        floor.bands((shade(wood, 1.1), wood, wood, shade(BOARDS, 0.6)), x, y, CELL)
        floor.box(shade(wood, 0.88), x + dice.randrange(9), y + dice.randint(1, 2), dice.randint(3, 7))
        if dice.random() < 0.35:
            floor.box(shade(BOARDS, 0.6), x + dice.randrange(2, 14), y, 1, 3)
    return floor


def _pennies() -> TileCanvas:
    """Draws a floor of old coppers, trodden flat."""
    floor = soil("unlit pennies", 64, (58, 66, 70), 0)
    for _ in range(230):
        copper = floor.dice.choice(((84, 72, 62), (66, 80, 78), (76, 68, 62), (62, 74, 74)))
        x, y = floor.dice.randrange(61), floor.dice.randrange(62)
        floor.bands((shade(copper, 1.1), copper, shade(copper, 0.78)), x, y, 3)
    return floor


def dressing() -> TilesetBuilder:
    tiles, drawn = TilesetBuilder("unlit_dressing"), grids("unlit/props")
    for name in ("turned_portrait", "boarded_window", "tied_bell", "dead_sconce", "no_callers"):
        hanging = TileCanvas(CELL, 2 * CELL)
        hanging.put(drawn[name], (CELL - len(drawn[name][0]) - 2) // 2, 5)
        tiles.add(name.replace("_", " "), hanging)
    tiles.add("roots", _roots())
    litter = {
        "letters": drawn["letters"],
        "candle end": drawn["candle_end"],
        "slippers": drawn["slippers"],
        "book": TABLEWARE["book"],
        "bone": REMAINS["bone"],
        "penny": [".yo.", "yMyo", ".oo."],
    }
    for name, grid in litter.items():
        tile = TileCanvas(CELL, CELL)
        tile.put(grid, 2, 5)
        tiles.add(name, tile)
    for n in range(3):
        tiles.add(f"dust {n}", _dust(n))
    return tiles


def _roots() -> TileCanvas:
    roots = TileCanvas(CELL, 2 * CELL, "roots")
    for x in (3, 7, 12):
        for y in range(1, roots.dice.randint(14, 27)):
            x = min(max(x + roots.dice.choice((-1, 0, 0, 1)), 1), 13)
            roots.stripes("wd" if y < 12 else "w", x, y, 1)
    return roots


def _dust(number: int) -> TileCanvas:
    dust = TileCanvas(CELL, CELL, f"dust {number}")
    lumps = TilingNoise(dust.dice, CELL, CELL, 4)
    for x, y in dust.points():
        inside = 1 - ((x - 7.5) ** 2 + (y - 7.5) ** 2) / 56
        dust.box(veil("H", round(lumps(x, y) * inside * 3) * 0.09), x, y)
    return dust
