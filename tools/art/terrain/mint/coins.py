"""Coins, loose and in heaps, which both tiles and props are dressed with."""

from tools.art.terrain.canvas import TileCanvas, tone


def heap(width: int, height: int, seed: str, inks: str = "IYyo") -> TileCanvas:
    """Draws an outlined mound of small pieces, lit from the left. `inks` run from light to dark."""
    mound = TileCanvas(width, height, seed)
    dice, half = mound.dice, width / 2 - 1
    for y in range(1, height - 1):
        reach = half * min(1, (y + 0.5) / (height - 3)) ** 0.65 - 2 * (y == height - 2)
        for x in range(round(width / 2 - reach) - y % 2, round(width / 2 + reach) - 1, 2):
            shadow = 1.5 + (x - width / 2) / width * 2 + y / height * 0.7 + dice.uniform(-0.9, 0.9)
            mound.box(inks[min(max(int(shadow), 0), 3)], max(x, 1), y, 2)
    return mound.outlined()


def stack(coins: int) -> list[str]:
    return [".YYy", "YIYYy", *["oyyoo", "YYYyy"] * coins, ".ooo"]


def strewn(width: int, height: int, count: int) -> TileCanvas:
    """Draws dull coins that lie flat, so that they are not taken for treasure to pick up."""
    floor = TileCanvas(width, height, f"strewn {count}")
    for _ in range(count):
        x, y = (round(floor.dice.triangular(0, side - 3)) for side in floor.size)
        floor.bands((tone("Y", floor.dice.uniform(0.65, 0.9)), tone("o", 0.6)), x, y, 2)
    return floor
