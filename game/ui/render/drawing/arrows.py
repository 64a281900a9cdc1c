"""Curved arrows from one figure to another, by the way that crosses least."""

from collections.abc import Iterator
from itertools import pairwise

import pygame as pg

from game.ui.render.coordinates import INK, Colour
from game.ui.render.drawing.tag_layout import TAG, TagLayout, mask_of

STEPS = 14
BENDS = (0.2, -0.2, 0.5, -0.5, 0.9, -0.9)  # sideways, as shares of the arrow's length
HEIGHTS = (0.5, 0.2, 0.8)  # down its goal, at which it may point
HEAD = 3.4  # art pixels
SMOOTH_UP_TO = 260  # pixels a side: a longer arrow would be slow to smooth

Blit = tuple[pg.Surface, pg.Rect]


def arrow(layout: TagLayout, start: pg.Rect, goal: Blit, colour: Colour, zoom: int) -> Blit | None:
    """Returns an arrow from a badge to the edge of `goal`, unless the two are too close for one."""
    head = HEAD * max(zoom, 3)

    def cost(points: list[pg.Vector2]) -> float:
        length = sum(one.distance_to(other) for one, other in pairwise(points))
        shaft = [point for point in points if not start.inflate(zoom, zoom).collidepoint(point)]
        neck = points[-1].move_towards(_behind(points, head), head * 0.7)
        hidden = layout.cost_along(shaft, zoom) * length / len(points) / zoom
        hidden += 2 * layout.cost_along([neck], int(head * 0.7))
        return hidden / (20 * zoom) + length + 12 * max(2.2 * head - length, 0)

    if not (curves := list(_curves(pg.Vector2(start.center), goal, zoom))):
        return None
    image, rect = _drawn(min(curves, key=cost), colour, head)
    if max(rect.size) <= SMOOTH_UP_TO:
        layout.add(image, rect, TAG)
    return image, rect


def _curves(start: pg.Vector2, goal: Blit, zoom: int) -> Iterator[list[pg.Vector2]]:
    """Yields curves that each stop just short of the goal's pixels."""
    (image, rect), tip = goal, pg.Mask((zoom, zoom), fill=True)
    shape = mask_of(image)

    def touches(point: pg.Vector2) -> bool:
        return bool(shape.overlap(tip, (point.x - rect.x - zoom // 2, point.y - rect.y - zoom // 2)))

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
    box = pg.Rect(points[0], (1, 1)).unionall([pg.Rect(point, (1, 1)) for point in points])
    box.inflate_ip(2 * head, 2 * head)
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
