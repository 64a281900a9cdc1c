"""The layers that the ambiences share: air, fire, held tones and far-off talk."""

from collections.abc import Iterator

import numpy as np

from tools.sound.instruments import hertz
from tools.sound.materials import burst
from tools.sound.mixing import Loop
from tools.sound.waves import TAU, Chance, drift, noise, swept, times

SECONDS = 20


def air(chance: Chance, gain: float) -> Loop:
    """Makes the slow draught of a space under ground."""
    loop = Loop(SECONDS)
    for pan in (-0.7, 0.7):
        loop.add(noise(chance, SECONDS, 55, 190) * (0.6 + 0.4 * drift(chance, SECONDS, 0.2)), 0, gain, pan)
        loop.add(noise(chance, SECONDS, 200, 600) * (0.3 + drift(chance, SECONDS, 0.15)), 0, gain / 4, pan)
    return loop


def burn(loop: Loop, chance: Chance, pan: float, crackles: int) -> None:
    loop.add(noise(chance, SECONDS, 90, 480) * (0.3 + drift(chance, SECONDS, 7) ** 2), gain=0.55, pan=pan)
    loop.add(noise(chance, SECONDS, 900, 3000) * drift(chance, SECONDS, 3), gain=0.04, pan=pan)
    for at in chance.uniform(0, SECONDS, crackles):
        pitch = chance.uniform(700, 2000)
        crackle = burst(chance, chance.uniform(0.01, 0.035), pitch, pitch * 2, 0.0005)
        loop.add(crackle, at, 0.5 + 5 * chance.random() ** 4, pan)


def sustain(loop: Loop, chance: Chance, chord: dict[str, float]) -> None:
    for note, gain in chord.items():
        for pan, extra in ((-0.5, 0), (0.5, chance.integers(2, 7))):
            cycles = round(hertz(note) * SECONDS) + extra  # Whole, so that the tone meets itself.
            tone = np.sin(TAU * cycles * times(SECONDS) / SECONDS + chance.uniform(0, TAU))
            loop.add(tone * (0.4 + 0.6 * drift(chance, SECONDS, 0.15)), gain=gain, pan=pan)


def murmur(loop: Loop, chance: Chance, talkers: int, pitch: float, gain: float) -> None:
    """Makes the vowels and rhythm of talk, without a word in it."""
    for pan in np.linspace(-0.8, 0.8, talkers):
        speaking = np.clip(drift(chance, SECONDS, 0.5) * 2.5 - 0.7, 0, 1) * drift(chance, SECONDS, 6) ** 3
        vowel = pitch * chance.uniform(0.85, 1.15) * 2 ** drift(chance, SECONDS, 4)
        loop.add(swept(chance, vowel, 0.3) * speaking, gain=gain, pan=pan)


def moments(chance: Chance, count: int) -> Iterator[float]:
    """Returns times that are spread round the loop, but not in step."""
    first = chance.random()
    return ((first + n + chance.uniform(-0.2, 0.2)) * SECONDS / count for n in range(count))
