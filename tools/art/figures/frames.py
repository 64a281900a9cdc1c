"""Turns poses into images. A pose is layers of palette letters, with the origin between the feet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pygame as pg

from tools.art.pixels import Grid, sprite

Point = tuple[int, int]
Cells = dict[Point, str]


@dataclass
class PoseFrame:
    """One pose: layers from back to front, each outlined by itself, and where the hands are."""

    layers: list[Cells]
    hands: dict[str, Point] = field(default_factory=dict)


def cells_of(grid: Grid) -> Cells:
    return {(x, y): key for y, row in enumerate(grid) for x, key in enumerate(row) if key != "."}


def moved(cells: Cells, dx: int, dy: int) -> Cells:
    return {(x + dx, y + dy): key for (x, y), key in cells.items()}


def turned(cells: Cells, clockwise: bool) -> Cells:
    return {(-y, x) if clockwise else (y, -x): key for (x, y), key in cells.items()}


def bounds(cells: Cells) -> pg.Rect:
    xs, ys = zip(*cells, strict=True)
    return pg.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def grounded(cells: Cells) -> Cells:
    """Centres a shape on the origin, with its lowest row at y = 0."""
    box = bounds(cells)
    return moved(cells, -box.centerx, 1 - box.bottom)


def line(start: Point, end: Point) -> list[Point]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    return [(x + round(dx * i / steps), y + round(dy * i / steps)) for i in range(steps + 1)]


def framed(frames: Mapping[str, PoseFrame]) -> tuple[dict[str, pg.Surface], Point]:
    """Returns every pose at one size with the origin at bottom centre, and the origin's pixel."""
    box = bounds(
        {at: key for frame in frames.values() for layer in frame.layers for at, key in layer.items()}
    )
    half, top = max(-box.left, box.right), -box.top
    images = {}
    for pose, frame in frames.items():
        images[pose] = pg.Surface((2 * half + 2, top + 3), pg.SRCALPHA)
        for layer in frame.layers:
            grid = ["".join(layer.get((x, y), ".") for x in range(-half, half)) for y in range(-top, 1)]
            images[pose].blit(sprite(grid))
    return images, (half + 1, top + 1)


def dead_pose(grid: Grid, recolour: tuple[str, str] = ("", "")) -> dict[str, PoseFrame]:
    """Returns the pose of a figure whose remains have a grid of their own."""
    rows = [row.translate(str.maketrans(*recolour)) for row in grid]
    return {"@dead": PoseFrame([grounded(cells_of(rows))])}
