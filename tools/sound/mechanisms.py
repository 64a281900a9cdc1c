"""The sounds of surfaces, changing ground, forced movement and abilities."""

from tools.sound.instruments import hertz, viol
from tools.sound.materials import bubble, burst, clink, creak, grit, knock, rustle, thud, whoosh
from tools.sound.mixing import layered
from tools.sound.waves import Chance, Wave


def bubbles(chance: Chance, seconds: float, count: int, low: float, high: float) -> Wave:
    starts = chance.random(count) ** 1.4
    return layered(*((at * seconds, 1 - 0.8 * at, bubble(chance.uniform(low, high), 0.08)) for at in starts))


def ignite(chance: Chance) -> Wave:
    rush = whoosh(chance, 0.7, 110, chance.uniform(600, 900), 420, 200, width=0.9)
    return layered((0, 1, rush), (0.08, 0.6, thud(chance, 58, 0.45)), (0.2, 0.3, grit(chance, 0.7, 16)))


def spill(chance: Chance) -> Wave:
    return layered((0, 1, burst(chance, 0.2, 300, 1800)), (0.03, 0.6, bubbles(chance, 0.4, 9, 180, 460)))


def hiss(chance: Chance) -> Wave:
    return whoosh(chance, 0.7, 2200, 1800, 1000, width=0.7)


def freeze(chance: Chance) -> Wave:
    cracks = ((0.06 * n, 0.5, clink(chance, chance.uniform(1200, 1900), 0.15)) for n in range(6))
    return layered((0, 0.7, creak(chance, 0.5, 900, 90, 50, 20)), *cracks)


def rumble(chance: Chance) -> Wave:
    return layered(
        (0, 1, rustle(chance, 1.1, 50, 320)),
        (0.05, 0.35, creak(chance, 0.8, 110, 22, 38, 18)),
        (0.75, 0.9, thud(chance, 52, 0.5)),
        (0.78, 0.25, grit(chance, 0.7, 20)),
    )


def flood(chance: Chance) -> Wave:
    return layered(
        (0, 1, whoosh(chance, 1.4, 300, 900, 500, 220, width=1.0)),
        (0.2, 0.55, bubbles(chance, 1.3, 34, 130, 520)),
    )


def shove(chance: Chance) -> Wave:
    return layered(
        (0, 1, thud(chance, chance.uniform(80, 100), 0.2)), (0.04, 0.5, rustle(chance, 0.32, 350, 1900))
    )


def roll(chance: Chance) -> Wave:
    bumps = ((0.12 * n, 0.6, thud(chance, chance.uniform(55, 80), 0.2)) for n in range(7))
    return layered((0, 1, rustle(chance, 1.0, 55, 380)), (0.1, 0.15, grit(chance, 0.9, 14)), *bumps)


def crash(chance: Chance) -> Wave:
    return layered(
        (0, 1, thud(chance, chance.uniform(55, 68), 0.45)),
        (0, 0.7, knock(chance, 170, 0.2)),
        (0.04, 0.35, grit(chance, 0.5, 14)),
    )


def splash(chance: Chance) -> Wave:
    return layered(
        (0, 0.7, bubble(110, 0.25)),
        (0.01, 1, burst(chance, 0.6, 400, 2800, 0.02)),
        (0.15, 0.4, bubbles(chance, 0.7, 18, 300, 900)),
    )


def plummet(chance: Chance) -> Wave:
    return layered((0, 1, whoosh(chance, 0.7, 1400, 600, 220, width=0.2)), (0.72, 0.7, thud(chance, 58, 0.4)))


def wind_up(chance: Chance) -> Wave:
    strings = ((0.05, 0.3, viol(chance, hertz(note), 0.5)) for note in ("D3", "Ab3"))
    return layered((0, 1, whoosh(chance, 0.6, 140, 260, 700, width=0.3)), *strings)


def blast(chance: Chance) -> Wave:
    rush = whoosh(chance, 0.5, 300, chance.uniform(1100, 1500), 350, width=0.8)
    return layered((0, 1, rush), (0.22, 0.8, thud(chance, 72, 0.35)))


def resist(chance: Chance) -> Wave:
    return layered((0, 1, knock(chance, 240, 0.1)), (0.02, 0.4, clink(chance, 1170, 0.35)))
