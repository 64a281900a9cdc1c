"""Water and pits of any shape, with kerbs of cut stone or banks of earth."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tools.art.pixels import PALETTE, Colour, shade
from tools.art.terrain import blob
from tools.art.terrain.canvas import Ink, TileCanvas, mix, tone
from tools.art.terrain.pit import ABYSS
from tools.art.terrain.textures import TilingNoise, boulders, colour_at, courses
from tools.art.terrain.tileset import CELL, TilesetBuilder

FRAMES, MILLISECONDS, OPEN_VARIANTS = 4, 320, 6
KERB = 2
_RAGGED = TilingNoise(Random("bank"), CELL, CELL, 4)


@dataclass(frozen=True)
class Edge:
    """What lies round a hole. `lining` is its north side, going down."""

    ink: Callable[[float, int, int], Ink]
    lining: TileCanvas
    roughness: int = 0

    def depth(self, joined: list[bool], x: int, y: int) -> float:
        return blob.depth(joined, x, y, 2 * self.roughness) - self.roughness * _RAGGED(x, y) * 0.7


def kerb(lining: Colour) -> Edge:
    return Edge(kerb_stone, courses("shaft lining", (CELL, CELL), 4, (8,), lining))


def kerb_stone(depth: float, x: int, y: int) -> Ink:
    return "2" if (x + y) % 8 == 0 else "54"[int(depth)]


def bank(earth: Colour) -> Edge:
    def ink(depth: float, x: int, y: int) -> Ink:
        return shade(earth, 0.62 if depth >= 1 else 1.15 if depth >= 0 else 0.86 + (x * 7 + y * 3) % 3 * 0.06)

    return Edge(ink, boulders("chasm lining", (CELL, CELL), (4, 8), shade(earth, 0.8)), 3)


def tileset() -> TilesetBuilder:
    tiles, stone, earth = TilesetBuilder("channels"), kerb(tone("3", 0.8)), bank((106, 92, 82))
    add_pit(tiles, "Shaft", stone)
    add_pit(tiles, "Chasm", earth)
    add_water(tiles, "Pool", stone, (28, 52, 96))
    add_water(tiles, "Stream", earth, (30, 62, 104))
    return tiles


def add_pit(tiles: TilesetBuilder, name: str, edge: Edge) -> None:
    for joined in blob.shapes():
        (tile,) = tiles.add(f"{name} {blob.label(joined)}", _pit(joined, edge), "pit")
        tiles.join(name, "mixed", tile, joined)


def add_water(tiles: TilesetBuilder, name: str, edge: Edge, colour: Colour) -> None:
    for joined in blob.shapes():
        for variant in range(OPEN_VARIANTS if all(joined) else 1):
            stamp = f"{name} {blob.label(joined)} {variant}"
            frames = [
                tiles.add(f"{stamp} {n}", _water(joined, edge, colour, stamp, n), "water")[0]
                for n in range(FRAMES)
            ]
            tiles.animations[frames[0]] = [(tile, MILLISECONDS) for tile in frames]
            tiles.join(name, "mixed", frames[0], joined)


def _pit(joined: list[bool], edge: Edge) -> TileCanvas:
    """Draws an edge round a drop, whose north side is seen going down into the dark."""
    pit = TileCanvas(CELL, CELL)
    for x, y in pit.points():
        depth = edge.depth(joined, x, y)
        if depth < KERB:
            pit.box(edge.ink(depth, x, y), x, y)
        elif not joined[0] and depth >= KERB + 1:
            pit.box(mix(colour_at(edge.lining, x, y), ABYSS, min(1, 0.1 + y // 2 * 0.2)), x, y)
        else:
            pit.box(mix(PALETTE["1"], ABYSS, min(1, (depth - KERB) / 3)), x, y)
    return pit


def _water(joined: list[bool], edge: Edge, colour: Colour, seed: str, frame: int) -> TileCanvas:
    water = TileCanvas(CELL, CELL, seed)
    water.fill(colour)
    for ripple in range(3):
        age = (0, 1, 2, 1)[(frame + ripple + water.dice.randrange(FRAMES)) % FRAMES]
        x, y = water.dice.randint(3, 10), 1 + ripple * 5 + water.dice.randrange(4)
        water.box(mix(shade(colour, 1.4), shade(colour, 2.3), age / 3), x - age, y, 2 + 2 * age)
    for x, y in water.points():
        depth = edge.depth(joined, x, y)
        if depth < KERB:
            water.box(edge.ink(depth, x, y), x, y)
        elif not joined[0] and depth < KERB + 4 and y < 8:
            water.box(
                mix(shade(colour_at(edge.lining, x, y), 0.7), shade(colour, 0.6), (depth - KERB) / 3), x, y
            )
    return water
