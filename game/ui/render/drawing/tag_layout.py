"""Finds places for badges, tags and arrows where they cover no figure."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame as pg

FIGURE, TAG, RING = 40, 12, 2  # the cost of covering a pixel of each


class TagLayout:
    """What is on the screen so far, pixel by pixel."""

    def __init__(self) -> None:
        self.arrows: list[pg.Rect] = []  # round each short stretch of one
        self.lines: list[tuple[pg.Vector2, pg.Vector2]] = []  # the stretches themselves
        self._rects: list[pg.Rect] = []
        self._shapes: list[tuple[pg.Mask, int]] = []

    def add(self, image: pg.Surface, rect: pg.Rect, cost: int) -> None:
        self._rects.append(rect)
        self._shapes.append((mask_of(image), cost))

    def cost(self, shape: pg.Mask, rect: pg.Rect) -> int:
        total = 0
        for index in rect.collidelistall(self._rects):
            (mask, cost), other = self._shapes[index], self._rects[index]
            total += cost * mask.overlap_area(shape, (rect.x - other.x, rect.y - other.y))
        return total

    def cost_along(self, points: Iterable[pg.Vector2], width: int) -> int:
        dot = _dot(width)
        return sum(self.cost(dot, dot.get_rect(center=point)) for point in points)

    def arrows_near(self, points: Iterable[pg.Vector2], width: int) -> int:
        """Returns how many of `points` have an arrow within a square of some width."""
        square = _dot(width).get_rect
        return sum(square(center=point).collidelist(self.arrows) >= 0 for point in points)

    def crossings(self, points: Sequence[pg.Vector2]) -> int:
        """Returns how many times a line through `points` crosses an arrow."""
        return sum(
            _straddles(stretch, self.lines[index]) and _straddles(self.lines[index], stretch)
            for stretch in pairwise(points)
            for index in pg.Rect(stretch[0], (1, 1)).union(stretch[1], (1, 1)).collidelistall(self.arrows)
        )

    def has_room(self, image: pg.Surface, places: Iterable[pg.Rect]) -> bool:
        """Returns whether one of `places` covers next to nothing."""
        shape = mask_of(image)
        return any(self.cost(shape, place) <= shape.count() for place in places)

    def put(self, image: pg.Surface, places: Sequence[pg.Rect]) -> pg.Rect:
        """Takes the first of `places` that covers nothing, or else the one that covers least."""
        shape, costs = mask_of(image), []
        for place in places:
            costs.append(self.cost(shape, place))
            if not costs[-1]:
                break
        best = places[costs.index(min(costs))]
        self.add(image, best, TAG)
        return best


def places_by(tag: pg.Surface, body: pg.Rect, cell: pg.Rect, *, overhead: bool) -> list[pg.Rect]:
    """Returns the places for a figure's tag, best first. Each is nearer to it than to any neighbour."""
    places = [tag.get_rect(midbottom=(cell.centerx, body.top - 2))] if overhead else []
    if overhead:
        places += [places[0].move(way * cell.width // 4, 0) for way in (1, -1)]
    if places and tag.width > 2 * tag.height:  # a long one goes overhead, or else points at the body
        aside = (tag.width - cell.width) // 2
        places += [places[0].move(way * aside, 0) for way in (-1, 1)]
        level = body.centery  # any higher, and it is as near to whoever stands behind
        gap = tag.height // 3
        return [
            *places,
            tag.get_rect(midright=(body.left - gap, level)),
            tag.get_rect(midleft=(body.right + gap, level)),
        ]
    step = max(cell.height // 12, 2)
    for out in (0, tag.width // 4, tag.width * 2 // 5):
        for top in range(cell.top - tag.height // 3, cell.centery + 1, step):
            sides = tag.get_rect(right=cell.right + out, top=top), tag.get_rect(left=cell.left - out, top=top)
            places += sides if overhead else sides[::-1]
    return places


def _straddles(ends: Sequence[pg.Vector2], line: Sequence[pg.Vector2]) -> bool:
    one, other = ((line[1] - line[0]).cross(end - line[0]) > 0 for end in ends)
    return one != other


@lru_cache(maxsize=512)
def mask_of(image: pg.Surface) -> pg.Mask:
    return pg.mask.from_surface(image)


@lru_cache(maxsize=8)
def _dot(width: int) -> pg.Mask:
    return pg.Mask((width, width), fill=True)
