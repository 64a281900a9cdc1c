"""The grey cords that run over every floor to the throne. They beat twice, and rest."""

from itertools import combinations, product
from math import pi, sin

from tools.art.terrain.canvas import Ink, Point, TileCanvas, veil
from tools.art.terrain.tileset import CELL, TilesetBuilder

SIDES = "nesw"
STRANDS = (4, 8, 12)  # where each crosses a cell's edge
VARIANTS = 3
HEARTBEAT = ((0, 1000), (1, 160), (0, 140), (1, 160))  # frame, milliseconds
GREYS: tuple[Ink, ...] = ((138, 136, 152), (166, 164, 176), (118, 116, 136))


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("crypts_cords")
    for count in range(1, len(SIDES) + 1):
        for sides, variant in product(combinations(SIDES, count), range(VARIANTS if count == 2 else 1)):
            name = f"{''.join(sides)} {variant}"
            frames = [tiles.add(name + pose, _cords(sides, name, bool(pose)))[0] for pose in ("", " beat")]
            tiles.animations[frames[0]] = [(frames[frame], time) for frame, time in HEARTBEAT]
            tiles.join("Cords", "edge", frames[0], [way in sides for side in SIDES for way in (side, "")])
    return tiles


def _cords(sides: tuple[str, ...], seed: str, beating: bool) -> TileCanvas:
    cell = TileCanvas(CELL, CELL, seed)
    if len(sides) == 1:
        cell.oval("2", 3, 4, 11, 9)
        cell.oval("k", 4, 5, 9, 7)
    for strand, grey in enumerate(GREYS):
        start, end = sides[strand % len(sides)], sides[(strand + 1) % len(sides)]
        pairs = [(start, end), *((side, start) for side in sides if side not in (start, end))]
        for pair in pairs:
            path = _course(*pair, STRANDS[strand], cell.dice.uniform(-3, 3))
            cell.line(veil("k", 0.7), *((x + 1, y + 1) for x, y in path))
            cell.line(grey, *path)
        node = path[cell.dice.randrange(3, len(path) - 3)]
        if strand == 1 or beating:
            cell.box("P" if beating and strand == 1 else "p", *node)
    return cell


def _course(start: str, end: str, offset: int, sway: float) -> list[Point]:
    """Lays a cord's course from edge to edge, or into the floor if there is only one edge."""

    def edge(side: str) -> Point:
        return {"n": (offset, 0), "s": (offset, CELL - 1), "w": (0, offset), "e": (CELL - 1, offset)}[side]

    (x0, y0), (x1, y1) = edge(start), (8, 8) if start == end else edge(end)
    points = []
    for step in range(13):
        along = step / 12
        bend, wave = 2 * along * (1 - along), sin(along * pi) ** 2 * sway
        x = (1 - along) ** 2 * x0 + bend * offset + along**2 * x1 + wave
        y = (1 - along) ** 2 * y0 + bend * offset + along**2 * y1 + wave
        points.append((float(round(x)), float(round(y))))
    return points


def hang(canvas: TileCanvas, start: Point, end: Point, sag: float = 2) -> None:
    """Draws one cord, slack between two points."""
    (x0, y0), (x1, y1) = start, end
    path = [(x0 + (x1 - x0) * n / 8, y0 + (y1 - y0) * n / 8 + sin(n * pi / 8) * sag) for n in range(9)]
    canvas.line(canvas.dice.choice(GREYS), *path)
    canvas.box("p", *path[canvas.dice.randint(2, 6)])
