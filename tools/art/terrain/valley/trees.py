"""Trees and bushes, lit by a moon to the north-west, to be laid as large tiles."""

from math import cos, hypot, sin, tau

import pygame as pg

from tools.art.pixels import Colour, shade
from tools.art.terrain.canvas import TileCanvas, veil

Ramp = tuple[Colour, ...]
OAK: Ramp = ((20, 38, 40), (32, 60, 50), (48, 86, 58), (72, 114, 66), (110, 148, 84))
BEECH: Ramp = ((30, 38, 36), (54, 68, 44), (82, 98, 52), (116, 128, 62), (156, 160, 84))
PINE: Ramp = ((16, 32, 40), (24, 52, 56), (36, 76, 70), (56, 104, 88), (96, 142, 116))


def pictures() -> dict[str, pg.Surface]:
    return {
        **{f"oak_{n}": _broadleaf(f"oak {n}", OAK, "Wwd") for n in range(3)},
        **{f"birch_{n}": _broadleaf(f"birch {n}", BEECH, "Iig") for n in range(2)},
        **{f"pine_{n}": _pine(f"pine {n}") for n in range(3)},
        **{f"bush_{n}": _bush(f"bush {n}", ramp) for n, ramp in enumerate((OAK, OAK, BEECH))},
        "dead_tree": _dead_tree(),
        "hollow_oak": _hollow_oak(),
    }


def bough(canvas: TileCanvas, x: float, y: float, radius: float, ramp: Ramp) -> None:
    """Draws a ball of leaves."""
    dice = canvas.dice
    pg.draw.circle(canvas, ramp[0], (x, y + 1), radius + 1)
    pg.draw.circle(canvas, ramp[1], (x, y), radius)
    for _ in range(int(radius * radius * 1.5)):
        angle, reach = dice.uniform(0, tau), dice.random() ** 0.5
        dx, dy = cos(angle) * reach, sin(angle) * reach
        light = 4.5 - hypot(dx + 0.35, dy + 0.6) * 2.5 + dice.uniform(-0.5, 0.5)
        canvas.box(
            ramp[min(max(int(light), 1), 4)], x + dx * radius - 1, y + dy * radius - 1, 2, dice.randint(1, 2)
        )


def _trunk(tree: TileCanvas, x: int, foot: int, width: int, bark: str) -> None:
    light, middle, dark = tuple(bark)
    tree.oval(veil("k", 0.4), x - 13, foot - 6, 28, 9)
    tree.shape(dark, (x - width, foot), (x, foot - 8), (x + width, foot))
    tree.stripes([light, *middle * (width - 3), dark, dark], x - width // 2, foot - 24, 24)
    for _ in range(7):
        tree.box(dark, x - width // 2 + tree.dice.randrange(width), foot - tree.dice.randint(2, 16), 1, 2)


def _broadleaf(seed: str, ramp: Ramp, bark: str) -> TileCanvas:
    tree = TileCanvas(48, 56, seed)
    dice = tree.dice
    x, foot = 24 + dice.randint(-3, 3), 52 - dice.randint(0, 5)
    _trunk(tree, x, foot, 6 if ramp is OAK else 4, bark)
    for dx, up in ((0, 35), (-8, 31), (8, 31), (-11, 23), (11, 23), (0, 26), (-5, 19), (6, 18)):
        bough(tree, x + dx + dice.randint(-1, 1), foot - up + dice.randint(-1, 1), dice.uniform(6, 8), ramp)
    return tree


def _pine(seed: str) -> TileCanvas:
    tree = TileCanvas(48, 56, seed)
    dice = tree.dice
    x, foot = 24 + dice.randint(-5, 5), 53 - dice.randint(0, 5)
    _trunk(tree, x, foot, 4, "wdd")
    for tier in range(5):
        hem, half = foot - 9 - tier * 7, 15 - tier * 2.6
        tree.shape(PINE[0], (x - half - 1, hem + 2), (x, hem - 11), (x + half + 1, hem + 2), (x, hem + 4))
        for step in range(-int(half), int(half) + 1):
            level = 3.3 - step / half * 1.3 + dice.uniform(-0.9, 0.5)
            end = hem + dice.randint(-1, 2) - abs(step) // 6
            tree.line(PINE[int(min(level, 3))], (x + step * 0.15, hem - 10), (x + step, end))
            tree.box(PINE[int(min(level + 0.7, 4))], x + step, end - 1, 1, 2)
    return tree


def _bush(seed: str, ramp: Ramp) -> TileCanvas:
    bush = TileCanvas(20, 20, seed)
    bush.oval(veil("k", 0.4), 0, 12, 20, 8)
    for x, y in ((9, 7), (5, 11), (13, 12)):
        bough(bush, x + bush.dice.random(), y, bush.dice.uniform(3.6, 5), ramp)
    for _ in range(5 if ramp is BEECH else 0):
        bush.box("R", bush.dice.randint(4, 14), bush.dice.randint(6, 14))
    return bush


def _dead_tree() -> TileCanvas:
    tree = TileCanvas(48, 48, "dead tree")

    def limb(x: float, y: float, angle: float, width: int) -> None:
        end = x + sin(angle) * (4 + width * 2), y - cos(angle) * (4 + width * 2)
        pg.draw.line(tree, shade((112, 100, 96), 1.15 - width * 0.12), (x, y), end, width)
        for turn in (-0.55, 0.5) if width > 1 else ():
            limb(*end, angle + turn + tree.dice.uniform(-0.25, 0.25), width - 1)

    limb(24, 45, 0, 4)
    return tree.outlined()


def _hollow_oak() -> TileCanvas:
    tree = TileCanvas(48, 60, "hollow oak")
    _trunk(tree, 24, 57, 14, "Www")
    tree.oval("d", 18, 40, 12, 15)
    tree.oval("k", 20, 42, 8, 12)
    tree.bands("yfy", 22, 49, 3)
    tree.outlined()
    for x, y in ((24, 11), (14, 16), (34, 16), (10, 25), (38, 25), (24, 21), (18, 29), (30, 29)):
        bough(tree, x, y, 8, OAK)
    for _ in range(12):
        tree.stripes("Yk", tree.dice.randint(11, 35), tree.dice.randint(37, 53), 1)
    return tree
