"""What is cut into the Mint's floor, in any shape: shafts, quenching pools and channels of molten gold."""

from collections.abc import Callable
from math import sin, tau

from tools.art.pixels import PALETTE
from tools.art.terrain import blob
from tools.art.terrain.canvas import TileCanvas, mix
from tools.art.terrain.channels import KERB, add_pit, kerb, kerb_stone
from tools.art.terrain.mint.brickwork import BRICK
from tools.art.terrain.tileset import CELL, Ground, TilesetBuilder

FLOW_FRAMES, FLOW_MILLISECONDS = 4, 260


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("mint_channels")
    add_pit(tiles, "Shaft", kerb(BRICK))
    _add_liquid(tiles, "Molten gold", _gold, None)
    _add_liquid(tiles, "Pool", _water, "water")
    return tiles


def _add_liquid(
    tiles: TilesetBuilder, name: str, draw: Callable[[list[bool], int], TileCanvas], ground: Ground | None
) -> None:
    for joined in blob.shapes():
        stamp = f"{name} {blob.label(joined)}"
        frames = [tiles.add(f"{stamp} {n}", draw(joined, n), ground)[0] for n in range(FLOW_FRAMES)]
        tiles.animations[frames[0]] = [(tile, FLOW_MILLISECONDS) for tile in frames]
        tiles.join(name, "mixed", frames[0], joined)


def _gold(joined: list[bool], frame: int) -> TileCanvas:
    """Draws gold that is crusted at its banks, and runs brightest in the middle."""
    gold, phase = TileCanvas(CELL, CELL), frame / FLOW_FRAMES
    for x, y in gold.points():
        depth = blob.depth(joined, x, y, 3)
        swirl = sin(tau * (x / CELL - phase) + 1.6 * sin(tau * y / CELL)) * sin(tau * (y / 8 + x / CELL))
        heat = min(depth - KERB, 3) + swirl * 1.3
        if depth >= KERB:
            gold.box("w" if heat < 0 else "o" if heat < 1.2 else "O" if heat < 3.6 else "f", x, y)
        elif depth >= 0:
            gold.box("3k"[int(depth)], x, y)
    return gold


def _water(joined: list[bool], frame: int) -> TileCanvas:
    water = TileCanvas(CELL, CELL, blob.label(joined))
    water.fill((28, 52, 96))
    for ripple in range(3):
        age = (0, 1, 2, 1)[(frame + ripple) % FLOW_FRAMES]
        x = water.dice.randint(3, 10)
        water.box(mix((40, 78, 130), PALETTE["B"], age / 3), x - age, 3 + ripple * 5, 2 + 2 * age)
    if not joined[0]:
        water.bands("2211n", 0, KERB, CELL)
    for x, y in water.points():
        if (depth := blob.depth(joined, x, y)) < KERB:
            water.box(kerb_stone(depth, x, y), x, y)
    return water
