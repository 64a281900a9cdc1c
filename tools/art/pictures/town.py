"""The town at the head of the well, at each hour of a campaign. The window adds the heroes and the signs."""

from dataclasses import dataclass, replace

import numpy as np
import pygame as pg

from tools.art.figures.catalogue import Catalogue
from tools.art.pictures import fields as f
from tools.art.pictures import landscape
from tools.art.pictures.canvas import Painting, Tint, lamp
from tools.art.pictures.fields import Field, Spot, X, Y
from tools.art.pictures.landscape import DAWN, DUSK, NIGHT, TimeOfDay
from tools.art.pictures.masonry import cobbles, courses, relief, stonework, timber
from tools.art.pictures.palette_reduction import indexed
from tools.art.pictures.well import Well
from tools.art.terrain import props, valley

HORIZON, HILLTOP, CLIFF = 104, 66, 284
WELL = Well(300, HILLTOP - 1, 19)
FIRE = (142, 196)
WINDOWS = ((30, 128), (48, 128), (93, 128), (199, 127))
WARM = (1.15, 0.62, 0.12)
# From the back to the front: a sprite, and the middle of its foot.
BUILDINGS = (
    ("props/valley_pine_0", 6, 122),
    ("props/valley_pine_1", 114, 120),
    ("props/valley_pine_2", 180, 118),
    ("props/valley_pine_0", 248, 118),
    ("props/valley_inn", 60, 139),
    ("props/valley_cottage", 214, 137),
    ("props/valley_signpost", 140, 136),
    ("props/barrel", 113, 141),
    ("props/valley_proclamation", 242, 158),
    ("props/valley_bush_1", 268, 176),
    ("props/valley_logs", 262, 232),
    ("props/valley_cart", 29, 230),
    ("props/chest", 120, 237),
    ("props/valley_bush_0", 4, 244),
    ("props/valley_bush_2", 204, 246),
)
TOWNSFOLK = (
    ("monsters/keep_cook", 84, 152),
    ("monsters/steward", 218, 154),
    ("monsters/pedlar", 57, 233),
    ("monsters/guard_captain", 222, 228),
)
AMBER = replace(
    DUSK,
    sky="241c44 44305c 7c4464 b45c5c e08450 f4ac58 ffd078 ffe8a0 fff6c8",
    peaks="1c1424 2c1c34 44283c 683848 945050 c87458 f0a868",
    land="1c1418 302420 4c3828 7c5430 b07c3c d8a450 f4cc78",
    cloud_seed=40,
    stars=20,
)


@dataclass(frozen=True)
class Hour:
    """How the town looks at one point in a campaign."""

    time: TimeOfDay
    sun: Spot
    radius: int
    ambient: Tint
    grass: str = "182820 2c4830 487040 709450"
    lanterns: bool = True
    bunting: bool = False


HOURS = {
    "dusk": Hour(DUSK, (148, 72), 16, (0.74, 0.6, 0.7), lanterns=False),
    "fair": Hour(replace(DUSK, cloud_seed=12), (148, 74), 17, (0.66, 0.53, 0.7), bunting=True),
    "harvest": Hour(AMBER, (148, 66), 19, (0.86, 0.66, 0.56), "2c2018 544020 84682c b8943c", bunting=True),
    "night": Hour(NIGHT, (150, 56), 10, (0.27, 0.34, 0.56), lanterns=False),
    "dawn": Hour(DAWN, (148, 74), 15, (0.98, 0.9, 0.84), "1c3024 34542c 5c8438 94b050", bunting=True),
}


def draw_towns(sprites: Catalogue) -> dict[str, pg.Surface]:
    drawn = props.pictures() | valley.pictures()
    images = sprites.images | {f"props/{name}": picture for name, picture in drawn.items()}
    return {name: indexed(_town(images, hour), 256) for name, hour in HOURS.items()}


def _town(images: dict[str, pg.Surface], hour: Hour) -> pg.Surface:
    canvas = Painting()
    landscape.sky(canvas, hour.time, HORIZON, hour.sun, hour.radius)
    landscape.mountains(canvas, hour.time, HORIZON, hour.sun)
    landscape.meadow(canvas, hour.time, HORIZON, hour.sun)
    landscape.road(canvas, hour.time, (150, HORIZON), (150, 134), 15, bends=0.35)
    landscape.oak(canvas, hour.time, (408, HILLTOP), 27, in_leaf=hour.time is DAWN)
    light = _light(hour)
    ground = _ground(hour)
    for key, x, y in (*BUILDINGS, *TOWNSFOLK):
        ground.darken(f.ellipse((x, y - 1), images[key].width * 0.52, 3.5), 0.6)
    canvas.lay(ground, light)
    buildings = _stamped(images, BUILDINGS)
    panes = f.box(190, 116, 18, 14) & (buildings.pixels[..., 2] > buildings.pixels[..., 0] + 20)
    buildings.paint(panes, "ffaa38")
    _practice_dummy(buildings, 247, 224)
    canvas.lay(buildings, light + 0.1)
    canvas.lay(_stamped(images, TOWNSFOLK), light * 0.6 + 0.48)
    _under_the_hill(canvas, hour)
    _strings(canvas, hour)
    canvas.haze(f.falloff(FIRE, 20, 1.3) * 0.4, "ff9030")
    for window in WINDOWS:
        canvas.haze(f.falloff((window[0], window[1] - 3), 9) * 0.3, "ffa040")
    corners = np.clip(1.75 - np.hypot((X - 170) / 260, (Y - 130) / 135), 0.7, 1)
    shaded = canvas.pixels.clip(0, 255) * f.banded(corners, 12, 0.5)[..., None]
    return pg.surfarray.make_surface((shaded + 0.499).astype(np.uint8))


def _light(hour: Hour) -> Field:
    pools = [lamp(FIRE, 70, WARM, 1.5) * 1.35, lamp((34, 214), 26, WARM, 1.3) * 0.6]
    pools += [lamp((x, y + 12), 20, WARM, 1.4) * 0.55 for x, y in WINDOWS]
    pools += [lamp((216, 146), 28, WARM, 1.4) * 0.5, lamp((236, 214), 32, WARM, 1.4) * 0.45]
    return np.asarray(sum(pools) * (1.25 - hour.ambient[0] * 0.75) + np.array(hour.ambient))


def _hill() -> Field:
    slope = HILLTOP + np.clip(CLIFF - 6 - X, 0, None) ** 1.22 * 1.05 + f.noise(5, 1e9, 3) * 2
    return np.asarray(slope <= Y)


def _ground(hour: Hour) -> Painting:
    """Paints the grass, the cobbled square, and the steps up to the well."""
    layer, rough = Painting(), (f.noise(9, 5, 11, 2) - 0.5) * 0.3
    green = _hill() | (126 + f.noise(14, 1e9, 4) * 4 <= Y)
    blades = 0.3 + f.noise(16, 7, 6, 2) * 0.35 + (f.noise(1, 3, 2) - 0.5) * 0.3 + f.edge(green, -1, -1) * 0.3
    layer.paint(green, f.ramp(blades, hour.grass, 0.2, 2))
    square = np.hypot((X - 132) / 122, (Y - 186) / 50) + rough < 1
    square |= (abs(X - 150) / (13 + (Y - 126) * 0.7).clip(1) + rough < 1) & green & (Y < 170)
    square |= f.strokes([(215, 168), (256, 150)], [(70, 138), (76, 160)], width=13)
    stones = cobbles(7, 4, 3)
    paved = f.ramp(relief(stones) * 0.62 + 0.2, "2c2428 584c48 807060 a89478", 0, 3)
    dirt = f.ramp(0.3 + f.noise(4, 2, 5) * 0.3, "30241e 58402c 806040", 0.2, 2)
    worn = f.noise(22, 10, 8, 2) + f.scatter(stones, 4) * 0.35 > 0.86
    layer.paint(f.grown(f.grown(square)) & green, dirt)
    layer.paint(square & ~worn, paved)
    layer.darken(f.ellipse(FIRE, 13, 5), 0.55)
    layer.paint(landscape.tufts(green & ~square & (Y > 140), 70, 4), f.ramp(blades + 0.3, hour.grass, 0))
    for step in range(17):
        left, top = 268 - step * 1.25 - np.sin(step / 5) * 3, HILLTOP + 2 + step * 5
        tread = f.box(left, top, 15 + step // 4, 5)
        layer.paint(tread, stonework(np.full(f.SIZE, step), np.where(top + 2 > Y, 0.4, -0.12), 0.1))
    return layer


def _stamped(images: dict[str, pg.Surface], things: tuple[tuple[str, int, int], ...]) -> Painting:
    layer = Painting()
    for key, x, y in things:
        layer.stamp(images[key], (x, y), flip=key.startswith("monsters") and x > 150)
    return layer


def _practice_dummy(layer: Painting, x: int, foot: int) -> None:
    layer.paint(f.box(x - 1, foot - 22, 3, 22) | f.box(x - 10, foot - 18, 21, 2), timber(0.15), outline=True)
    straw = f.ramp(0.75 - (X - x) / 16 + (f.noise(1, 3, 7) - 0.5) * 0.4, "66402a bc8a52 e0c898", 0, 2)
    layer.paint(f.ellipse((x, foot - 13), 5, 7), straw, outline=True)
    layer.paint(f.ellipse((x, foot - 23), 3.5, 3.5), straw, outline=True)
    layer.paint(f.ellipse((x, foot - 24), 4.4, 4) & (foot - 24 > Y), "8896ae", outline=True)
    for radius, paint in ((3.4, "d4483a"), (2.2, "eee6d0"), (1, "d4483a")):
        layer.paint(f.distance((x, foot - 13)) <= radius, paint)


def _under_the_hill(canvas: Painting, hour: Hour) -> None:
    """Cuts the hill away to show the shaft. The window hangs the chapters beside it."""
    earth, depth = Painting(), Y - HILLTOP - f.noise(9, 1e9, 2, 2) * 2
    cut = (depth > 1) & (CLIFF + (f.noise(1e9, 9, 5, 2) - 0.5) * 7 - (Y - HILLTOP) * 0.03 < X)
    rocks = cobbles(11, 7, 6)
    soil = np.where(f.scatter(rocks, 1) < depth / 90, relief(rocks) * 0.85, 0.2 + f.noise(60, 5, 4, 3) * 0.3)
    earth.paint(cut, f.ramp(soil, "181018 44302c 80645c", 0.2, 3), outline=True)
    earth.paint(cut & (depth < 3 + f.noise(2, 1e9, 1) * 3), f.ramp(1 - depth / 6, hour.grass, 0))
    earth.paint(f.box(WELL.x - 13, HILLTOP, 27, 200), stonework(courses(X, Y, 7, 5), 0.1, 0.1), outline=True)
    turn = np.arcsin(np.clip((X - WELL.x) / 10, -1, 1))
    bore = stonework(courses(turn * 10, Y + np.cos(turn) * 2, 7, 5), -0.3 - abs(turn) * 0.12, 0.1)
    earth.paint(f.box(WELL.x - 8, HILLTOP, 17, 200), bore, outline=True)
    dimming = f.banded(np.clip(1.2 - depth / 220, 0.5, 1), 8)[..., None]
    canvas.lay(earth, dimming * (np.array(hour.ambient) * 0.5 + (0.3, 0.3, 0.42)))
    head = Painting()
    WELL.draw(head, rope_to=WELL.mouth[1] + 3)
    canvas.lay(head, lamp(WELL.mouth, 24, (1.2, 0.7, 0.2)) + np.array(hour.ambient) * 0.9 + 0.1)


def _strings(canvas: Painting, hour: Hour) -> None:
    """Hangs lanterns, and at a fair flags too, between the inn and the chronicler's."""
    if not hour.lanterns:
        return
    line = [(x, 104 + np.sin((x - 106) / 78 * np.pi) * 9) for x in range(106, 185)]
    canvas.paint(f.strokes(line), "241618")
    for n, (x, y) in enumerate(line[5::7]):
        if n % 2 == 0:
            canvas.haze(f.falloff((x, y + 3), 6) * 0.6, "ffa040")
            canvas.paint(f.box(x - 1, y + 1, 3, 4), "ffd878")
        elif hour.bunting:
            flag = f.polygons([(x - 2, y + 1), (x + 2, y + 1), (x, y + 6)])
            canvas.paint(flag, ("d4483a", "687ad8", "7ea050")[n % 3])
