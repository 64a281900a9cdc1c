"""The walls and floors of the Long Dance, and what hangs on the one and lies on the other."""

from itertools import product

from tools.art.figures.frames import cells_of
from tools.art.figures.grid_files import grids
from tools.art.pixels import Colour, shade
from tools.art.terrain.canvas import TileCanvas, mix, tone
from tools.art.terrain.stonework import FACE, TOP, WallStyle
from tools.art.terrain.textures import TilingNoise, courses, tinted
from tools.art.terrain.tileset import CELL, TilesetBuilder

IVORY, GILT, MINT = (164, 154, 142), (180, 138, 60), (84, 134, 124)
GLASS, DAMASK, OAK = (92, 126, 174), (122, 42, 68), (110, 80, 60)
DADO = 23


def wall_styles() -> list[WallStyle]:
    def style(name: str, face: TileCanvas, core: Colour) -> WallStyle:
        coping = courses(f"{name} coping", TOP, 8, (16,), shade(IVORY, 0.9))
        return WallStyle(name, face, coping, courses(f"{name} core", TOP, 8, (8, 16), core))

    return [
        style("court_gilt", _panelled(), (58, 44, 46)),
        style("court_mirrors", _mirrored(), (40, 46, 66)),
        style("court_damask", _damasked(), (58, 34, 52)),
    ]


def _trimmed(face: TileCanvas) -> TileCanvas:
    """Adds a gilt cornice and an ivory dado."""
    face.bands((shade(GILT, 1.2), GILT, shade(GILT, 0.55)), 0, 0, face.width)
    face.bands((shade(GILT, 1.15), shade(GILT, 0.6), *[shade(IVORY, 0.85)] * 7), 0, DADO, face.width)
    for x in range(0, face.width, CELL):
        face.bands((shade(IVORY, 0.6), shade(IVORY, 0.75), shade(IVORY, 0.75), IVORY), x + 2, DADO + 3, 12)
    return face


def _panelled() -> TileCanvas:
    """Draws green silk in gilt frames, between ivory pilasters."""
    face = TileCanvas(*FACE, "panelled")
    face.fill(IVORY)
    for x in range(0, face.width, CELL):
        face.box(GILT, x + 2, 5, 12, 16)
        face.box(shade(MINT, 0.7), x + 3, 6, 10, 14)
        face.stripes([MINT, MINT, shade(MINT, 1.12)] * 3, x + 4, 7, 13)
        face.bands((shade(GILT, 1.25), GILT, shade(GILT, 0.7)), x + 6, 4, 4)
        face.box(shade(IVORY, 0.8), x + 15, 3, 1, DADO)
    return _trimmed(face)


def _mirrored() -> TileCanvas:
    """Draws an arcade of looking-glasses."""
    face = TileCanvas(*FACE, "mirrored")
    face.fill(shade(IVORY, 0.95))
    for left, across, y in product(range(0, face.width, CELL), range(1, 15), range(3, DADO)):
        out = ((across - 7.5) ** 2 + min(y - 10, 0) ** 2) ** 0.5
        gleam = (across + y + left // 5) % 13 in (0, 1, 3)
        if out < 7:
            glass = shade(GLASS, 1.45 if gleam else 1.2 - y // 4 * 0.09)
            face.box(GILT if out > 5.8 else glass, left + across, y)
    return _trimmed(face)


def _damasked() -> TileCanvas:
    face = TileCanvas(*FACE, "damasked")
    for x, y in face.points():
        across, down = abs(x % 8 - 4), abs((y + x // 8 % 2 * 5) % 10 - 5)
        flower = across + down in (1, 3) and across < 3
        face.box(
            mix(DAMASK, (232, 130, 140), 0.4) if flower else shade(DAMASK, 0.85 + (x % 8 > 0) * 0.15), x, y
        )
    return _trimmed(face)


def floors() -> TilesetBuilder:
    tiles = TilesetBuilder("court_floors")
    tiles.add("parquet", _parquet())
    tiles.add("marble", _marble("blue", (104, 112, 130), (74, 88, 122)))
    tiles.add("carpet", _carpet())
    tiles.add("rose marble", _marble("rose", (112, 106, 112), (102, 76, 92)))
    return tiles


def _parquet() -> TileCanvas:
    """Draws a basket weave of oak blocks."""
    floor = TileCanvas(4 * CELL, 4 * CELL, "parquet")
    for x, y, step in product(range(0, floor.width, CELL), range(0, floor.height, CELL), range(0, CELL, 4)):
        upright = (x + y) // CELL % 2
        wood = tinted(floor.dice, shade(OAK, 0.92 if upright else 1), 0.06)
        grain = (shade(wood, 1.08), wood, wood, shade(wood, 0.8))
        if upright:
            floor.stripes(grain, x + step, y, CELL)
        else:
            floor.bands(grain, x, y + step, CELL)
    return floor


def _marble(seed: str, light: Colour, dark: Colour) -> TileCanvas:
    """Draws veined squares, with a brass stud where four meet."""
    floor = TileCanvas(4 * CELL, 4 * CELL, f"{seed} marble")
    veins = TilingNoise(floor.dice, floor.width, floor.height, 8)
    for x, y in floor.points():
        stone, across, down = (light, dark)[(x // CELL + y // CELL) % 2], x % CELL, y % CELL
        vein = 1.08 if abs(veins(x, y) - 0.5) < 0.035 else 1
        stud = min(across, CELL - across) + min(down, CELL - down) < 2
        floor.box(shade(GILT, 0.85) if stud else shade(stone, vein if across and down else 0.84), x, y)
    return floor


def _carpet() -> TileCanvas:
    """Draws a blue carpet with a gold trellis, and a rose in each opening."""
    floor, pile = TileCanvas(2 * CELL, 2 * CELL, "carpet"), (60, 66, 120)
    for x, y in floor.points():
        out = abs(x - CELL) + abs(y - CELL)
        colour = shade(pile, 0.94 + floor.dice.random() * 0.08 + (out > CELL) * 0.08)
        if out == CELL:
            colour = mix(pile, GILT, 0.4)
        elif out in (0, 2, 3) or out >= 2 * CELL - 2:
            colour = mix(pile, tone("U", 1), 0.4)
        floor.box(colour, x, y)
    return floor


def dressing() -> TilesetBuilder:
    tiles, drawn = TilesetBuilder("court_dressing"), grids("court/props")
    for names, height, top in (
        (("portrait", "garland", "masks", "drapes", "handless_clock", "oval_glass"), 2 * CELL, 5),
        (("urn", "gilt_chair"), 2 * CELL, 16),
    ):
        for name in names:
            piece = TileCanvas(CELL, height)
            piece.put(drawn[name], (CELL - len(drawn[name][0]) - 2) // 2, top)
            tiles.add(name.replace("_", " "), piece)
    # Litter is dull and has no outline, so that no one tries to pick it up.
    for name in ("glove", "dance_card", "rose", "shoe"):
        tile = TileCanvas(CELL, CELL)
        for (x, y), ink in cells_of(drawn[name]).items():
            tile.box(tone(ink, 0.62), x + 4, y + 6)
        tiles.add(name.replace("_", " "), tile)
    for name, inks in (("confetti 0", "YvB"), ("confetti 1", "IUY"), ("petals", "RrU")):
        tile = TileCanvas(CELL, CELL, name)
        for ink in inks * 2:
            x, y = tile.dice.randrange(1, 14), tile.dice.randrange(1, 15)
            tile.box(tone(ink, 0.65), x, y, tile.dice.randint(1, 2))
        tiles.add(name, tile)
    return tiles
