"""The three endings. They show no faces, since any party may reach them."""

import numpy as np
import pygame as pg

from tools.art.figures.catalogue import Catalogue
from tools.art.pictures import fields as f
from tools.art.pictures import landscape
from tools.art.pictures.canvas import Painting, cutout, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.landscape import DAWN, NIGHT
from tools.art.pictures.masonry import cobbles, courses, stonework
from tools.art.pictures.treasure import chest, gold, sparkle
from tools.art.pictures.well import Well, rope


def won(sprites: Catalogue, *, at_the_well: bool = False) -> pg.Surface:
    """Paints sunrise on both chests, hauled up and thrown open."""
    canvas, horizon, sun = Painting(), 132, (276, 114)
    landscape.sky(canvas, DAWN, horizon, sun, 15)
    landscape.mountains(canvas, DAWN, horizon, sun)
    landscape.city(canvas, DAWN, 218, horizon - 3)
    landscape.meadow(canvas, DAWN, horizon, sun)
    landscape.road(canvas, DAWN, (220, horizon), (175, 240), 44)
    landscape.oak(canvas, DAWN, (424, 180), 62, in_leaf=True)
    rays = np.sin(np.arctan2(Y - sun[1], X - sun[0]) * 13) > 0.2
    canvas.haze(f.falloff(sun, 120) * (0.14 + rays * np.where(horizon > Y, 0.16, 0.05)), "ffe0a0", 24)
    canvas.darken(f.ellipse((356, 204), 66, 16) | f.ellipse((296, 220), 70, 10), 0.6)

    near, well = Painting(), Well(346, 190, 40)
    if at_the_well:
        well.draw(near, rope_to=well.mouth[1] - 20)
        near.stamp(cutout("lantern"), (well.x, int(well.mouth[1]) - 4))
    else:
        near.stamp(cutout("signpost"), (352, 202))
        near.stamp(cutout("lantern"), (368, 214))
    near.stamp(cutout("planted_sword"), (392, 216))
    chest(near, 250, 209, 44)
    chest(near, 310, 222, 36)
    gold(near, (286, 220), 30, 13)
    for name, foot in (("golden_chalice", (252, 222)), ("ruby", (296, 222)), ("red_gem", (274, 218))):
        near.stamp(sprites.images[f"items/{name}"], foot)
    rim = (f.edge(near.covered, -3, 0) | f.edge(near.covered, 0, -2))[..., None] * np.array((0.8, 0.6, 0.2))
    canvas.lay(near, lamp((280, 190), 85, (0.65, 0.5, 0.15)) + rim + (0.66, 0.62, 0.7))
    canvas.haze(f.falloff((285, 196), 38) * 0.3, "ffc040", 20)
    for x, y, size in (
        (262, 184, 4),
        (283, 188, 2),
        (326, 200, 3),
        (290, 209, 3),
        (304, 176, 1),
        (247, 170, 1),
    ):
        sparkle(canvas, x, y, size)
    canvas.paint(landscape.tufts(f.box(0, 232, f.WIDTH, 12), 130, 11), "12241f")
    for index, (x, y) in enumerate(f.spots(f.box(215, 225, 210, 12) | f.box(370, 205, 55, 25), 26, 9)):
        canvas.paint(f.grown(f.box(x, y, 1, 1)), "e8e0d0" if index % 3 else "d4483a")
        canvas.paint(f.box(x, y, 1, 1), "fcd660")
    birds = ((236, 70), (250, 62), (261, 73), (279, 54))
    canvas.paint(f.strokes(*([(x - 3, y - 2), (x, y), (x + 3, y - 2)] for x, y in birds)), "3c3c58")
    return canvas.finished()


def retreat(*, at_the_well: bool = False) -> pg.Surface:
    """Paints the long road home in the rain. At the well, gold still glimmers in its mouth."""
    canvas, horizon, moon, walker = Painting(), 128, (272, 52), (250, 184)
    landscape.sky(canvas, NIGHT, horizon, moon, 16)
    canvas.darken(f.ellipse(moon, 15, 15) & (f.noise(6, 5, 3, 2) > 0.56), 0.88)
    landscape.mountains(canvas, NIGHT, horizon, moon)
    landscape.city(canvas, NIGHT, 268, horizon - 2)
    landscape.meadow(canvas, NIGHT, horizon, moon)
    landscape.road(canvas, NIGHT, (268, horizon), (250, 240), 46)
    landscape.oak(canvas, NIGHT, (420, 186), 58, in_leaf=False)
    flame = (walker[0] + 9, walker[1] - 9)
    canvas.pixels *= 1 + lamp((flame[0], walker[1]), 30, (4.2, 1.7, 0), 2.6)
    canvas.darken(f.polygons([(244, 182), (252, 183), (240, 194), (226, 191)]), 0.55)

    near, well = Painting(), Well(364, 212, 38)
    if at_the_well:
        well.draw(near, rope_to=well.mouth[1] + 5)
    near.stamp(cutout("signpost"), (212, 204))
    rim = f.edge(near.covered, -2, -2)[..., None] * np.array((0.3, 0.5, 0.6))
    glimmer = lamp(well.at(0, 0.95), 30, (1.0, 0.6, 0.1)) + well.hole[..., None] * np.array((1.6, 0.8, 0))
    canvas.lay(near, glimmer * at_the_well + rim + (0.26, 0.35, 0.54))
    if at_the_well:
        canvas.haze(f.falloff(well.mouth, 26) * (well.mouth[1] + 5 > Y) * 0.22, "ffb040", 24)
        for x, y, size in ((352, 180, 1), (375, 174, 2), (358, 166, 1)):
            sparkle(canvas, x, y, size)
    canvas.haze(f.falloff(flame, 15) * 0.6, "ffa040")
    canvas.stamp(cutout("walker"), walker)
    canvas.paint(landscape.tufts(f.box(300, 222, 127, 22) | f.box(0, 234, 200, 10), 110, 11), "080e16")
    rain = f.strokes(*([(x, y), (x - 2, y + 6)] for x, y in f.spots(f.EVERYWHERE, 520, 5)))
    canvas.haze(rain * (0.08 + f.falloff(moon, 150) * 0.16), "a0c8e8", 30)
    canvas.haze(rain * f.falloff(flame, 30), "ffc070")
    return canvas.finished()


def lost(sprites: Catalogue) -> pg.Surface:
    """Paints the bottom of the well: a rope out of reach, a lantern guttering, and eyes closing in."""
    canvas, room, flame = Painting(), Painting(), (334, 198)
    turn = np.arcsin(np.clip((X - 290) / 300, -1, 1))
    down = Y + np.cos(turn * 1.5) * 34
    floor = down > 204
    room.paint(f.EVERYWHERE, stonework(courses(turn * 300, down, 25, 12), -0.04, 0.3))
    room.darken(down > 196, 0.7)
    arch = (f.ellipse((378, 122), 27, 28) | f.box(351, 122, 55, 70)) & ~floor
    frame = (f.ellipse((378, 122), 37, 38) | f.box(341, 122, 75, 70)) & ~floor
    voussoirs = np.where(Y < 122, np.floor(np.arctan2(Y - 122, X - 378) * 3.5), Y // 12 + 9)
    room.paint(frame, stonework(voussoirs, 0.15, 0.1), outline=True)
    room.paint(arch, "06040a")
    room.paint(floor, stonework(cobbles(24, 8, 4), -0.03, 0.1))
    room.darken(floor & (down < 209), 0.6)
    room.darken(f.ellipse((288, 207), 38, 5) | f.ellipse((334, 206), 14, 3), 0.45)
    for name, foot in (("planted_sword", (264, 203)), ("remains", (294, 210)), ("fallen_rope", (246, 216))):
        room.stamp(cutout(name), foot)
    for name, foot in (("skull", (226, 190)), ("toadstools", (206, 177))):
        room.stamp(cutout(name), foot)
    for foot in ((366, 138), (391, 131), (377, 114)):
        room.stamp(cutout("eyes"), foot)
    for name, foot in (("goblin~4", (390, 174)), ("goblin", (365, 180))):
        room.stamp(sprites.images[f"monsters/{name}"], foot, flip=True)
    beam = np.clip((1 - abs(X - 300 + Y * 0.09) / (20 + Y * 0.14)) * 2.5, 0, 1) * (Y < 204)
    moonlight = f.banded(beam * ~floor * 0.35, 12)[..., None] * (0.7, 1.0, 1.4)
    pools = lamp((282, 204), 52, (0.8, 1.05, 1.35), 2.6) + lamp(flame, 42, (1.9, 0.9, 0.12), 1.3)
    canvas.lay(room, moonlight + pools + lamp((206, 170), 18, (0, 0.7, 0.8)) + (0.19, 0.22, 0.38))
    canvas.haze(beam * (1 - Y / 215) * (0.3 + np.sin((X + Y * 0.09) * 0.35) * 0.05), "90b8f0", 24)
    rope(canvas, 292, 0, 94)
    canvas.paint(f.strokes(*([(292, 93), (292 + dx, 101 - abs(dx))] for dx in (-4, -1, 2))), "bc8a52")
    canvas.haze(f.falloff(flame, 13) * 0.5, "ff8030")
    canvas.stamp(cutout("guttering_lantern"), (334, 207))
    canvas.haze(f.falloff((379, 142), 26) * 0.16, "f0281e", 30)
    for x, y in f.spots(beam > 0.6, 36, 6):
        canvas.haze(f.box(x, y, 1, 1) * 0.5, "c0d8ff")
    return canvas.finished()
