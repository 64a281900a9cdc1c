"""Grass, and what is laid over it with the terrain brush: road, thicket, ash and moat."""

from collections.abc import Callable
from random import Random

from tools.art.pixels import Colour, shade
from tools.art.terrain import blob
from tools.art.terrain.canvas import Ink, TileCanvas, mix, veil
from tools.art.terrain.textures import TilingNoise, colour_at, soil
from tools.art.terrain.tileset import CELL, Ground, TilesetBuilder

GRASS, DRY_GRASS, WOOD_FLOOR = (56, 88, 76), (80, 102, 76), (26, 46, 44)
FRAY = TilingNoise(Random("fray"), CELL, CELL, 2)
SWAY = TilingNoise(Random("sway"), CELL, CELL, 8)
VARIANTS = 4
PETALS = {"daisies": (232, 230, 214), "harebells": (138, 150, 236), "poppies": (206, 70, 62)}

Brush = Callable[[float, int, int], Ink]  # how deep in a pixel lies, and where


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("valley_ground")
    tiles.add("grass", _grass())
    deep = TileCanvas(CELL, CELL)
    deep.fill(WOOD_FLOOR)
    tiles.add("deep wood", deep, "wall")
    tiles.add("footing", TileCanvas(CELL, CELL), "obstacle")
    _terrain(tiles, "Road", _bare(soil("road", 64, (116, 102, 92), 46)))
    _terrain(tiles, "Ash", _bare(soil("ash", 64, (70, 64, 66), 60)))
    _terrain(tiles, "Thicket", _thicket, "obstacle")
    _terrain(tiles, "Moat", _moat, "obstacle")
    for number in range(VARIANTS):
        tiles.add(f"tuft {number}", _tuft(f"tuft {number}"))
        tiles.add(f"reeds {number}", _reeds(f"reeds {number}"))
        for name, petal in PETALS.items():
            tiles.add(f"{name} {number}", _tuft(f"{name} {number}", petal))
    tiles.add("footprints", _footprints())
    tiles.add("herb bed", _herb_bed())
    tiles.add("stepping stone", _stepping_stone())
    _terrain(tiles, "Wood", _thicket, "wall")
    return tiles


def _grass() -> TileCanvas:
    grass = TileCanvas(128, 128, "grass")
    dice = grass.dice
    broad, fine = TilingNoise(dice, 128, 128, 32), TilingNoise(dice, 128, 128, 4)
    for x, y in grass.points():
        level = round(broad(x, y) * 3.2 + fine(x, y * 2) * 1.4) / 5
        grass.box(shade(mix(GRASS, DRY_GRASS, level), 0.84 + level * 0.26), x, y)
    for _ in range(520):
        x, y = dice.randrange(126), dice.randrange(125)
        under = colour_at(grass, x, y)
        grass.box(shade(under, 0.78), x, y + 2, 3)
        for dx in (0, 2):
            grass.box(shade(under, dice.uniform(1.1, 1.3)), x + dx, y + dice.randrange(2), 1, 2)
    return grass


def _terrain(tiles: TilesetBuilder, name: str, brush: Brush, ground: Ground | None = None) -> None:
    for joined in blob.shapes():
        for variant in range(VARIANTS if sum(joined) in (5, 8) else 1):
            picture = TileCanvas(CELL, CELL)
            for x, y in picture.points():
                depth = min(blob.depth(joined, x, y, 13), CELL) - FRAY(x, y) * 2.5 - SWAY(x, y) * 3
                if depth > -1:
                    picture.box(brush(depth, x + variant * CELL, y + variant * CELL), x, y)
            (tile,) = tiles.add(f"{name} {blob.label(joined)} {variant}", picture, ground)
            tiles.join(name, "mixed", tile, joined)


def _bare(earth: TileCanvas) -> Brush:
    def brush(depth: float, x: int, y: int) -> Ink:
        if depth < 0:
            return veil("m", 0.5)
        return shade(colour_at(earth, x, y), 0.74 if depth < 1.2 else 0.9 if depth < 3 else 1)

    return brush


def _thicket(depth: float, x: int, y: int) -> Ink:
    return (*WOOD_FLOOR, min(70 + int(depth // 2) * 46, 255) if depth > 0 else 40)


def _moat(depth: float, x: int, y: int) -> Ink:
    if depth < 1.5:
        return (58, 50, 44)
    if depth < 2.5:
        return (92, 128, 112)
    if FRAY(x / 4, y * 2 + x // CELL * 5) > 0.8:
        return (70, 116, 112)
    return (40, 78, 78) if depth < 5 else (30, 60, 70)


def _tuft(seed: str, petal: Colour | None = None) -> TileCanvas:
    tuft = TileCanvas(CELL, CELL, seed)
    for _ in range(3):
        x, y = tuft.dice.randint(2, 13), tuft.dice.randint(6, 14)
        tuft.box(shade(GRASS, 0.66), x - 2, y + 1, 5)
        for lean in (-2, 0, 2):
            tuft.line(shade(DRY_GRASS, 1.4 - abs(lean) * 0.14), (x + lean // 2, y), (x + lean, y - 3))
        if petal:
            tuft.box(shade(petal, 0.8), x - 1, y - 4, 3)
            tuft.box(petal, x, y - 5, 1, 3)
            tuft.box("y", x, y - 4)
    return tuft


def _reeds(seed: str) -> TileCanvas:
    reeds = TileCanvas(CELL, CELL, seed)
    for x in range(2, 14, 2):
        top, lean = reeds.dice.randint(1, 8), reeds.dice.randint(-1, 1)
        reeds.line(reeds.dice.choice("MML"), (x, reeds.dice.randint(13, 15)), (x + lean, top))
        if top < 5:
            reeds.box("W", x + lean, top, 1, 3)
    return reeds


def _footprints() -> TileCanvas:
    prints = TileCanvas(CELL, CELL)
    for x, y in ((3, 2), (7, 9), (11, 3)):
        prints.box(veil("d", 0.55), x, y + 2, 2, 3)
        prints.box(veil("d", 0.55), x, y, 2)
    return prints


def _herb_bed() -> TileCanvas:
    bed = TileCanvas(3 * CELL, 2 * CELL, "herbs")
    bed.box("w", 1, 2, 46, 29)
    bed.box("d", 2, 3, 44, 26)
    for y, bloom in ((9, "B"), (17, "H"), (25, "L")):
        bed.bands(((76, 54, 42), (44, 30, 28)), 3, y + 1, 42)
        for x in range(6, 44, 6):
            for lean in (-2, 0, 2):
                top = y - bed.dice.randint(3, 5)
                bed.line("M", (x, y), (x + lean, top))
                bed.box(bloom, x + lean, top, 1, 2)
    return bed


def _stepping_stone() -> TileCanvas:
    stone = TileCanvas(CELL, CELL)
    stone.oval(veil("X", 0.55), 0, 5, 16, 10)
    for ink, inset in (("1", 0), ("3", 1), ("4", 2)):
        stone.oval(ink, 2 + inset // 2, 3, 12 - inset, 10 - inset * 2)
    stone.box("M", 5, 5, 4, 2)
    return stone
