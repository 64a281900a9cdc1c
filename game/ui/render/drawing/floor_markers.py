"""Marks on the floor: reach, routes, plans and the cursor. Each has a shape of its own."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, pairwise, product

import pygame as pg

from game.rules.grid import SIDES, Pos
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.coordinates import BONE, CELL, INK, WOUND, Colour, foot_of, square_of
from game.ui.render.options import Marks, PlanMark

REACH: Colour = (190, 220, 255)
MIDDLE = pg.Vector2(0, -5)  # of a cell, from its foot


def mark_floor(canvas: pg.Surface, pixels: pg.Rect, floor: int, marks: Marks, scene: ShownState) -> None:
    corner = pg.Vector2(pixels.topleft)
    for pos, outline in _outlined(marks.reachable):
        if pos.floor == floor:
            canvas.blit(outline, square_of(pos).move(-corner))
    for thing in scene.things.values():
        if (
            thing.hazard
            and thing.kind == "feature"
            and thing.pos.floor == floor
            and thing.id not in scene.slides
        ):
            _mark_course(canvas, corner, (thing.pos, *thing.hazard))
    for plan in marks.plans:
        _mark_plan(canvas, corner, floor, plan, scene)
    route = [pos for pos in marks.route if pos.floor == floor]
    _dots(canvas, [foot_of(pos) + MIDDLE - corner for pos in route], BONE)
    if marks.target is not None and (target := scene.actors.get(marks.target)):
        mark_cursor(canvas, pixels, floor, target.pos)


def mark_cursor(canvas: pg.Surface, pixels: pg.Rect, floor: int, cursor: Pos | None) -> None:
    if cursor and cursor.floor == floor:
        canvas.blit(_corners(), square_of(cursor).move(-pixels.x - 1, -pixels.y - 1))


def _mark_plan(canvas: pg.Surface, corner: pg.Vector2, floor: int, plan: PlanMark, scene: ShownState) -> None:
    actor = scene.actors.get(plan.who)
    if actor is None or actor.pos.floor != floor:
        return
    points = [foot_of(pos) + MIDDLE - corner for pos in (actor.pos, *plan.path)]
    if plan.path:
        pg.draw.lines(canvas, INK, False, [(x, y + 1) for x, y in points])
        pg.draw.lines(canvas, plan.colour, False, points)
        pg.draw.ellipse(canvas, plan.colour, pg.Rect(points[-1], (0, 0)).inflate(12, 7), 1)
    target = scene.actors.get(-1 if plan.target is None else plan.target)
    if target and (way := foot_of(target.pos) + MIDDLE - corner - points[-1]):
        unit = way.normalize()
        tip = points[-1] + way - unit * 5
        _dots(
            canvas, [points[-1] + unit * step for step in range(8, int(way.length()) - 10, 10)], plan.colour
        )
        head = [tip, tip - unit.rotate(35) * 6, tip - unit.rotate(-35) * 6]
        pg.draw.polygon(canvas, INK, head, 3)
        pg.draw.polygon(canvas, plan.colour, head)


def _mark_course(canvas: pg.Surface, corner: pg.Vector2, cells: Sequence[Pos]) -> None:
    """Draws chevrons on the cells that a rolling feature is about to cross."""
    for last, pos in pairwise(cells):
        if way := foot_of(pos) - foot_of(last):
            for ahead in (0, 5):
                tip = foot_of(pos) + MIDDLE - corner + way.normalize() * ahead
                left, right = (tip - way.normalize().rotate(turn) * 5.5 for turn in (45, -45))
                pg.draw.lines(canvas, INK, False, [(x, y + 1) for x, y in (left, tip, right)], 2)
                pg.draw.lines(canvas, WOUND, False, (left, tip, right), 2)


def _dots(canvas: pg.Surface, points: Sequence[pg.Vector2], colour: Colour) -> None:
    between = [a.lerp(b, 0.5) for a, b in pairwise(points) if 12 < a.distance_to(b) < 2 * CELL]
    for size, places in ((2, points), (1, between)):
        for x, y in places:
            pg.draw.rect(canvas, INK, (x - 1, y, size, size))
            pg.draw.rect(canvas, colour, (x - 1, y - 1, size, size))


@lru_cache(maxsize=1)
def _outlined(cells: frozenset[Pos]) -> list[tuple[Pos, pg.Surface]]:
    """Returns the dashed rim of some cells. A hole of one cell, for a pillar or a figure, gets none."""
    beside = {pos.shifted(*side) for pos in cells for side in SIDES} - cells
    filled = cells | {pos for pos in beside if sum(pos.shifted(*side) in cells for side in SIDES) >= 3}
    return [(pos, _dashes(tuple(pos.shifted(*side) not in filled for side in SIDES))) for pos in filled]


@lru_cache(maxsize=16)
def _dashes(edges: tuple[bool, ...]) -> pg.Surface:
    square, last = pg.Surface((CELL, CELL), pg.SRCALPHA), CELL - 1
    for along in (2, 10):
        dashes = ((along, 0, 4, 1), (last, along, 1, 4), (along, last, 4, 1), (0, along, 1, 4))
        for dash in compress(dashes, edges):
            square.fill((*REACH, 170), dash)
    return square


@lru_cache(maxsize=1)
def _corners() -> pg.Surface:
    cursor = pg.Surface((CELL + 2, CELL + 3), pg.SRCALPHA)
    ends = ((0, 3), (CELL + 1, -3))
    for (colour, drop), (x, dx), (y, dy) in product(((INK, 1), (BONE, 0)), ends, ends):
        pg.draw.lines(cursor, colour, False, [(x + dx, y + drop), (x, y + drop), (x, y + dy + drop)])
    return cursor
