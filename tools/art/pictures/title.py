"""The title: the well at dusk, with the ground cut away to show the lantern going down, and what waits."""

import numpy as np
import pygame as pg

from tools.art.figures.catalogue import Catalogue
from tools.art.pictures import fields as f
from tools.art.pictures import landscape
from tools.art.pictures.canvas import Painting, cutout, lamp
from tools.art.pictures.fields import Field, X, Y
from tools.art.pictures.landscape import DUSK
from tools.art.pictures.masonry import cobbles, courses, relief, stonework
from tools.art.pictures.well import Well, rope

HORIZON, GROUND, FLOOR = 104, 126, 226
SUN = (252, 82)
WELL = Well(305, GROUND - 3, 23)
LANTERN = (305, 178)


def title(sprites: Catalogue) -> pg.Surface:
    canvas = Painting()
    landscape.sky(canvas, DUSK, HORIZON, SUN, 19)
    landscape.mountains(canvas, DUSK, HORIZON, SUN)
    landscape.city(canvas, DUSK, 366, HORIZON - 9)
    landscape.meadow(canvas, DUSK, HORIZON, SUN)
    landscape.road(canvas, DUSK, (222, HORIZON), (206, GROUND + 4), 20, bends=0.45)
    landscape.oak(canvas, DUSK, (410, GROUND), 44, in_leaf=False)
    _below(canvas, sprites)
    _above(canvas, sprites)
    canvas.haze(f.falloff(LANTERN, 22) * 0.55, "ffa040")
    canvas.stamp(cutout("lantern"), (LANTERN[0], LANTERN[1] + 10))
    for x, y in f.spots(f.box(215, 92, 200, 30) | f.ellipse(LANTERN, 15, 36), 24, 4):
        canvas.paint(f.box(x, y, 1, 1), "ffd878")
    return canvas.finished()


def _above(canvas: Painting, sprites: Catalogue) -> None:
    near = Painting()
    WELL.draw(near, rope_to=WELL.mouth[1] + 3)
    party = Painting()
    for hero, held, x in (
        ("ranger", ["long_bow"], 243),
        ("wizard", ["staff"], 266),
        ("dwarf", ["battle_axe", "small_shield"], 346),
        ("mercenary", ["sword", "small_shield"], 372),
    ):
        party.stamp(_armed(sprites, hero, held), (x, GROUND + 1), flip=x > WELL.x)
    from_below = lamp(WELL.mouth, 30, (1.7, 1.0, 0.3))
    rim = f.edge(near.covered, 0, -2)[..., None] * np.array((1.0, 0.5, 0.2))
    canvas.lay(near, from_below + rim + (0.42, 0.34, 0.52))
    canvas.lay(party, lamp(WELL.mouth, 70, (0.8, 0.55, 0.15)) + np.array((0.72, 0.62, 0.76)))
    canvas.haze(f.falloff(WELL.mouth, 17) * (WELL.mouth[1] + 3 > Y) * 0.4, "ffa040")
    canvas.paint(landscape.tufts(f.box(0, GROUND + 2, f.WIDTH, 2), 120, 5), "182428")


def _armed(sprites: Catalogue, hero: str, held: list[str]) -> pg.Surface:
    body, figure = sprites.images[f"heroes/{hero}"], pg.Surface((48, 40), pg.SRCALPHA)
    left, top = figure.blit(body, body.get_rect(midbottom=(24, 40))).topleft
    for item, (x, y) in zip(held, sprites.hands[f"heroes/{hero}"], strict=False):
        grip_x, grip_y = sprites.grips[f"items/{item}"]
        figure.blit(sprites.images[f"items/{item}"], (left + x - grip_x, top + y - grip_y))
    return figure


def _below(canvas: Painting, sprites: Catalogue) -> None:
    shaft = f.box(WELL.x - 17, GROUND + 3, 35, FLOOR - GROUND - 3)
    vault = (f.ellipse((WELL.x + 12, FLOOR), 112, 40) | f.box(330, FLOOR - 27, 100, 27)) & (Y < FLOOR)
    hollow = shaft | vault
    _earth(canvas, hollow, sprites)
    inside = Painting()
    turn = np.arcsin(np.clip((X - WELL.x) / 19, -1, 1))
    inside.paint(vault, stonework(courses(X, Y, 13, 6), -0.14, 0.12))
    inside.paint(
        shaft & ~vault,
        stonework(courses(turn * 19, Y + np.cos(turn) * 3, 10, 6), -0.1 - abs(turn) * 0.15, 0.1),
    )
    inside.darken(f.edge(hollow, 0, -4), 0.55)
    for x in (262, 352):
        arch = f.ellipse((x, FLOOR - 17), 11, 11) | f.box(x - 11, FLOOR - 17, 23, 17)
        inside.paint(f.grown(f.grown(arch)) & vault, stonework(cobbles(4, 4, 2), 0.2, 0))
        inside.paint(arch, "0a0812")
    inside.darken(f.box(WELL.x - 2, GROUND, 4, LANTERN[1] - GROUND), 0.3)
    rope(inside, WELL.x, GROUND + 3, LANTERN[1] - 8)
    lurkers = Painting()
    for name, x in (("goblin", 346), ("goblin~3", 368), ("giant_spider", 398), ("skeleton@dead", 283)):
        lurkers.stamp(sprites.images[f"monsters/{name}"], (x, FLOOR + 1), flip=True)
    for image, x in ((cutout("hoard"), 311), (cutout("toadstools"), 232), (cutout("eyes"), 262)):
        inside.stamp(image, (x, FLOOR + 1 - (10 if x == 262 else 0)))
    light = lamp(LANTERN, 46, (2.3, 1.3, 0.35), 0.8) + lamp((232, FLOOR - 6), 22, (0, 1.1, 1.2))
    canvas.lay(inside, light + lamp((320, FLOOR), 40, (0.9, 0.6, 0.15)) + (0.22, 0.25, 0.44))
    canvas.lay(lurkers, lamp((305, FLOOR - 20), 90, (0.6, 0.4, 0.05)) + np.array((0.7, 0.68, 0.85)))


def _earth(canvas: Painting, hollow: Field, sprites: Catalogue) -> None:
    earth = Painting()
    depth = Y - GROUND - f.noise(9, 1e9, 2, 2) * 3
    rocks = cobbles(13, 8, 6)
    soil = 0.2 + f.noise(60, 5, 4, 3) * 0.3
    stony = f.scatter(rocks, 1) < depth / 110
    earth.paint(
        depth > 0, f.ramp(np.where(stony, relief(rocks) * 0.85, soil), "181018 44302c 80645c", 0.2, 3)
    )
    roots = [
        [
            (x + np.sin(step * 0.9 + x) * 3 + step * (x % 3 - 1), GROUND + 3 + step * 4)
            for step in range(2 + x % 7)
        ]
        for x, _ in f.spots(f.box(150, 0, 277, 1), 26, 3)
    ]
    earth.paint(f.strokes(*roots), "5c4434")
    earth.paint(
        (depth > 0) & (depth < 2 + f.noise(2, 1e9, 1) * 4), f.ramp(depth / 5, "7ea050 3a5c38 1c3028", 0)
    )
    lining = hollow
    for _ in range(6):
        lining = f.grown(lining)
    earth.paint(lining & (depth > 2), stonework(courses(X, Y - FLOOR, 9, 6), 0.1, 0.1), outline=True)
    earth.paint(f.grown(hollow) & (Y >= FLOOR), "b0a8a0")
    earth.stamp(cutout("skull"), (368, 166))
    earth.stamp(sprites.images["items/rusted_key"], (252, 170))
    dimming = f.banded(np.clip(1.15 - depth / 120, 0.4, 1), 8)[..., None]
    canvas.lay(earth, lamp(LANTERN, 52, (1.0, 0.55, 0.15), 0.8) + dimming * (0.5, 0.48, 0.78))
