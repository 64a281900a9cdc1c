"""The ring that each figure stands on. Its front is a gauge of STAMINA, and a foe's has horns."""

from functools import lru_cache
from math import cos, pi, sin

import pygame as pg

from game.ui.render.animation.actors import Actor
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.coordinates import BONE, CELL, GOLD, INK, WOUND, Colour, scaled
from game.ui.render.drawing.arrows import Blit
from game.ui.render.options import Marks
from game.ui.widgets.fonts import font

FRIENDLY: Colour = (132, 200, 104)
SPENT: Colour = (44, 38, 56)
SIZE = pg.Vector2(CELL, 8)  # art pixels
OUTER, INNER = pg.Vector2(7, 3.5), pg.Vector2(5.3, 1.9)  # radii
RISE = 1.8  # of its centre above the figure's foot
GAUGE = (1.06 * pi, 0.14 * pi)  # the angles at which it begins and ends, round the front
MOST_PIPS = 12  # more STAMINA than this is one unbroken band
SMOOTHING = 3  # a ring is drawn this many times too large, and shrunk
LEAST_TEXT = 12  # pixels


def rings(camera: Camera, scene: ShownState, marks: Marks) -> dict[int, Blit]:
    """Returns each figure's ring and its place on the screen. A bystander has one only when picked out."""
    placed = {}
    for id, actor in scene.actors.items():
        side, glow = actor.figure.side, BONE if id == marks.target else GOLD if id == marks.turn else None
        if _has_ring(actor, camera) and (side != "neutral" or glow):
            now, most = max(actor.stamina, 0), max(actor.figure.stamina.initial, actor.stamina, 1)
            image = _ring(now, most, _colour(actor, scene), glow, camera.zoom, horned=side == "foe")
            centre = camera.point(round(actor.foot(scene.now)) - (0, RISE))
            placed[id] = image, image.get_rect(center=centre)
    return placed


def counts(camera: Camera, scene: ShownState, placed: dict[int, Blit]) -> list[Blit]:
    """Returns the STAMINA on each ring as a number: in a fight, or if the figure is hurt."""
    plates = []
    for id, (_, ring) in placed.items():
        actor = scene.actors[id]
        if actor.figure.side != "neutral" and (
            scene.view.round or actor.stamina < actor.figure.stamina.initial
        ):
            plate = _count(max(actor.stamina, 0), _colour(actor, scene), camera.zoom)
            plates.append((plate, plate.get_rect(bottomright=ring.bottomright).move(0, -camera.zoom // 2)))
    return plates


def _has_ring(actor: Actor, camera: Camera) -> bool:
    return actor.pos.floor == camera.floor and not actor.leaving


def _colour(actor: Actor, scene: ShownState) -> Colour:
    """Returns a ring's colour. A hero's is their own, made light enough to show on any floor."""
    if hero := next((hero for hero in scene.view.heroes if hero.id == actor.figure.id), None):
        return scaled(hero.colour, 235 / max(*hero.colour, 1))
    return WOUND if actor.figure.side == "foe" else FRIENDLY


@lru_cache(maxsize=256)
def _count(now: int, colour: Colour, zoom: int) -> pg.Surface:
    digits = font(max(round(2.8 * zoom), LEAST_TEXT), "Black").render(str(now), True, BONE)
    digits = digits.subsurface(digits.get_bounding_rect())
    plate = pg.Surface(digits.get_rect().inflate(zoom + 2, zoom + 1).size, pg.SRCALPHA)
    pg.draw.rect(plate, INK, plate.get_rect(), border_radius=zoom)
    pg.draw.rect(plate, scaled(colour, 0.8), plate.get_rect(), 1, zoom)
    plate.blit(digits, digits.get_rect(center=plate.get_rect().center))
    return plate


@lru_cache(maxsize=256)
def _ring(now: int, most: int, colour: Colour, glow: Colour | None, zoom: int, *, horned: bool) -> pg.Surface:
    unit = zoom * SMOOTHING
    image, centre = pg.Surface(SIZE * unit, pg.SRCALPHA), SIZE * unit / 2

    def oval(tone: tuple[int, ...], radii: pg.Vector2) -> None:
        pg.draw.ellipse(image, tone, (centre - radii * unit, radii * unit * 2))

    def at(share: float, radii: pg.Vector2) -> pg.Vector2:
        angle = GAUGE[0] + (GAUGE[1] - GAUGE[0]) * share
        return centre + pg.Vector2(cos(angle) * radii.x, sin(angle) * radii.y) * unit

    def band(tone: Colour, share: float) -> None:
        steps = [share * step / 20 for step in range(21)]
        outside, inside = ([at(step, radii) for step in steps] for radii in (OUTER, INNER))
        pg.draw.polygon(image, tone, outside + inside[::-1])

    if glow:
        oval(glow, SIZE / 2)
    oval(INK, OUTER + pg.Vector2(0.35, 0.2 if glow else 0.35))
    oval(glow or scaled(colour, 0.55), OUTER - (0.3, 0.3))
    for way in (-1, 1) if horned else ():
        horn = [centre + pg.Vector2(way * x, y) * unit for x, y in ((7.7, -3.9), (7, -0.3), (5, -1.8))]
        pg.draw.polygon(image, colour, horn)
        pg.draw.polygon(image, INK, horn, unit // 4)
    band(SPENT, 1)
    if now:
        band(colour, now / most)
    for pip in range(1, most if most <= MOST_PIPS else 1):
        pg.draw.line(image, INK, at(pip / most, INNER), at(pip / most, OUTER), unit // 3)
    oval(INK, INNER + pg.Vector2(0.2, 0.2))
    oval((*scaled(glow or colour, 0.5 if glow else 0.2), 190), INNER)
    return pg.transform.smoothscale(image, SIZE * zoom)
