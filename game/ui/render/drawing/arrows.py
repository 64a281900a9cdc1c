"""Curved arrows from one figure to another, by the way that crosses least."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from operator import itemgetter

import pygame as pg

from game.ui.render.coordinates import INK, Colour
from game.ui.render.drawing.tag_layout import TAG, TagLayout, mask_of

STEPS = 14
BENDS = (0.2, -0.2, 0.5, -0.5, 0.9, -0.9, 1.5, -1.5)  # sideways, as shares of the arrow's length
CROSSING = 64  # art pixels that an arrow will go out of its way, so as not to cross another
HEIGHTS = (0.5, 0.2, 0.8)  # down its goal, at which it may point
HEAD = 3.4  # art pixels
SMOOTH_UP_TO = 260  # pixels a side: a longer arrow would be slow to smooth

Blit = tuple[pg.Surface, pg.Rect]


def arrow(layout: TagLayout, starts: Sequence[pg.Rect], goal: Blit, colour: Colour, zoom: int) -> Blit | None:
    """Returns an arrow from one of `starts` to the edge of `goal`, unless all are too close for one."""
    head = HEAD * max(zoom, 3)

    def detriment(points: list[pg.Vector2], length: float, start: pg.Rect) -> float:
        own, step = start.inflate(zoom, zoom), length / len(points)
        shaft = [point for point in points if not own.collidepoint(point)]
        neck = points[-1].move_towards(_behind(points, head), head * 0.7)
        hidden = layout.cost_along(shaft, zoom) * step / zoom + 2 * layout.cost_along([neck], int(head * 0.7))
        tangled = layout.arrows_near(shaft, round(head)) * step + CROSSING * zoom * layout.crossings(shaft)
        return hidden / (8 * zoom) + tangled + 12 * max(1.6 * head - _length(shaft), 0)

    best, least = None, inf
    curves = [(_length(way), way, s) for s in starts for way in _curves(pg.Vector2(s.center), goal, zoom)]
    for length, points, start in sorted(curves, key=itemgetter(0)):
        if length >= least:
            break
        if (cost := length + detriment(points, length, start)) < least:
            best, least = points, cost
    if best is None:
        return None
    image, rect = _drawn(best, colour, head)
    if max(rect.size) <= SMOOTH_UP_TO:
        layout.add(image, rect, TAG)
    layout.lines += pairwise(best)
    layout.arrows += (_bounds(pair).inflate(zoom, zoom) for pair in pairwise(best))
    return image, rect


def _length(points: list[pg.Vector2]) -> float:
    return sum(map(pg.Vector2.distance_to, points, points[1:]))


def _bounds(points: Sequence[pg.Vector2]) -> pg.Rect:
    return pg.Rect(points[0], (1, 1)).unionall([pg.Rect(point, (1, 1)) for point in points])


def _curves(start: pg.Vector2, goal: Blit, zoom: int) -> Iterator[list[pg.Vector2]]:
    """Yields curves that each stop just short of the goal's pixels."""
    (image, rect), tip = goal, pg.Mask((zoom, zoom), fill=True)
    shape, near = mask_of(image), rect.inflate(2 * zoom, 2 * zoom)

    def touches(point: pg.Vector2) -> bool:
        return near.collidepoint(point) and bool(shape.overlap(tip, point - rect.topleft - (zoom // 2,) * 2))

    for height in HEIGHTS:
        end = pg.Vector2(rect.centerx, rect.top + rect.height * height)
        aside = (end - start).rotate(-90 if end.x > start.x else 90)
        for bend in BENDS if aside else ():
            pull, points = start.lerp(end, 0.5) + aside.clamp_magnitude(32 * zoom) * bend, [start]
            for step in range(1, STEPS + 1):
                point = start.lerp(pull, step / STEPS).lerp(pull.lerp(end, step / STEPS), step / STEPS)
                if touches(point):
                    while touches(point) and point != points[-1]:
                        point = point.move_towards(points[-1], 2)
                    points.append(point)
                    break
                points.append(point)
            if points[-1].distance_to(start) > zoom:
                yield points


def _behind(points: list[pg.Vector2], distance: float) -> pg.Vector2:
    return next((point for point in reversed(points) if point.distance_to(points[-1]) >= distance), points[0])


def _drawn(points: list[pg.Vector2], colour: Colour, head: float) -> Blit:
    box = _bounds(points).inflate(2 * head, 2 * head)
    times = 2 if max(box.size) <= SMOOTH_UP_TO else 1
    image, head = pg.Surface(pg.Vector2(box.size) * times, pg.SRCALPHA), head * times
    points = [(point - box.topleft) * times for point in points]
    tip = points[-1]
    back = (_behind(points, head) - tip).normalize() * head
    shaft = [*(point for point in points if point.distance_to(tip) > head), tip + back * 0.7]
    barbs = [tip, tip + back.rotate(30), tip + back * 0.75, tip + back.rotate(-30)]
    for tone, edge in ((INK, head / 10), (colour, 0)):
        radius = head / 9 + edge
        for one, other in pairwise(shaft):
            if one != other:
                side = (other - one).normalize().rotate(90) * radius
                pg.draw.polygon(image, tone, (one + side, other + side, other - side, one - side))
                pg.draw.circle(image, tone, other, radius)
        pg.draw.polygon(image, tone, barbs)
        if edge:
            pg.draw.polygon(image, tone, barbs, round(edge * 2.5))
    return pg.transform.smoothscale(image, box.size) if times > 1 else image, box
