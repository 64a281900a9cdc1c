"""Woodwork that both tiles and props are built from."""

from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.textures import block


def table(width: int, height: int, top: int, wood: str = "Wwd") -> TileCanvas:
    """Draws a table from row `top` down, which leaves headroom for what stands on it."""
    canvas, (board, edge, leg) = TileCanvas(width, height, f"table {width} {wood}"), tuple(wood)
    for x in (3, width - 6):
        canvas.stripes((edge, edge, leg), x, height - 5, 4)
    for y in range(top + 1, height - 6, 4):
        block(canvas, (1, y, width - 2, 5), tone(board, canvas.dice.uniform(0.9, 1.1)), 1.5)
    canvas.bands((tone(board, 1.2), edge, leg), 1, height - 6, width - 2)
    return canvas.outlined()
