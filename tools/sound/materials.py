"""The noises that things make. Each peaks at about 1."""

from collections.abc import Sequence

import numpy as np

from tools.sound.mixing import layered
from tools.sound.waves import (
    TAU,
    Chance,
    Wave,
    curve,
    drift,
    faded,
    full_scale,
    noise,
    samples,
    sine,
    struck,
    swept,
    times,
)

# The overtones of a struck thing, as multiples of its lowest.
WOOD = (1, 1.58, 2.31, 3.12, 4.27)
STEEL = (1, 1.47, 2.09, 2.76, 3.43, 4.18, 5.4)
COIN = (1, 1.73, 2.33)
SKIN = (1, 1.59, 2.14, 2.65, 3.16, 4.06)
HIGHEST = 8000


def ring(chance: Chance, overtones: Sequence[float], pitch: float, seconds: float) -> Wave:
    """Makes a ringing tone. The higher an overtone, the weaker it is and the sooner it dies."""
    t = times(seconds)
    wave = np.zeros(len(t))
    for ratio in overtones:
        if (hertz := pitch * ratio * chance.uniform(0.985, 1.015)) < HIGHEST:
            strength = chance.uniform(0.6, 1) / ratio
            wave += strength * np.sin(TAU * hertz * t) * np.exp(-2 * (ratio - 1) * t / seconds)
    return full_scale(struck(wave, 0.001))


def burst(chance: Chance, seconds: float, low: float, high: float, rise: float = 0.002) -> Wave:
    return full_scale(struck(noise(chance, seconds, low, high), rise))


def knock(chance: Chance, pitch: float, seconds: float = 0.12) -> Wave:
    contact = burst(chance, seconds / 3, pitch, min(pitch * 6, 5000), 0.001)
    return layered((0, 0.8, ring(chance, WOOD, pitch, seconds)), (0, 0.45, contact))


def clink(chance: Chance, pitch: float, seconds: float) -> Wave:
    return layered((0, 0.85, ring(chance, STEEL, pitch, seconds)), (0, 0.4, burst(chance, 0.04, 900, 4000)))


def thud(chance: Chance, pitch: float, seconds: float) -> Wave:
    """Makes a thud, with a slap on top that a small loudspeaker can play."""
    body = struck(sine(pitch * (1 + np.exp(-times(seconds) / 0.025))), 0.003)
    return layered((0, 0.7, body), (0, 0.7, burst(chance, seconds * 0.7, pitch * 1.5, pitch * 8)))


def whoosh(chance: Chance, seconds: float, *through: float, width: float = 0.5) -> Wave:
    return full_scale(faded(swept(chance, curve(seconds, through), width), seconds * 0.45, seconds * 0.55))


def rustle(chance: Chance, seconds: float, low: float, high: float) -> Wave:
    wave = noise(chance, seconds, low, high) * (0.1 + drift(chance, seconds, 45) ** 3)
    return full_scale(faded(wave, seconds * 0.25, seconds * 0.6))


def creak(chance: Chance, seconds: float, pitch: float, *slips: float) -> Wave:
    """Makes the sound of wood that sticks and slips, so many times a second."""
    turns = np.cumsum(curve(seconds, slips) * (0.85 + 0.3 * drift(chance, seconds, 14))) / samples(1)
    jerks = np.diff(np.floor(turns), prepend=0) * (0.4 + drift(chance, seconds, 9))
    wave = np.convolve(jerks, ring(chance, WOOD, pitch, 0.04)).astype(np.float64)
    return full_scale(faded(wave, seconds * 0.3, seconds * 0.4))


def bubble(pitch: float, seconds: float) -> Wave:
    """Makes a drop's note, which is that of the air it traps, and rises as it nears the surface."""
    return struck(sine(curve(seconds, (pitch, pitch * 1.7))), 0.0015)


def grit(chance: Chance, seconds: float, grains: int) -> Wave:
    """Makes the sound of small stones settling."""
    starts = chance.random(grains) ** 1.6
    return layered(
        *((at * seconds, (1 - at) * chance.uniform(0.3, 1), burst(chance, 0.025, 700, 3200)) for at in starts)
    )
