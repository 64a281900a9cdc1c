"""Creatures' voices: a buzz that follows a tune, shaped into vowels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tools.sound.materials import thud
from tools.sound.mixing import layered
from tools.sound.waves import RATE, TAU, Chance, Wave, curve, drift, faded, full_scale, times

# The two lowest resonances of a man's mouth for each vowel, in hertz.
FORMANTS = {"a": (730, 1090), "e": (530, 1840), "i": (290, 2250), "o": (500, 840), "u": (310, 800)}
HIGHEST = 4200


@dataclass(frozen=True)
class Voice:
    """How one creature sounds: its throat, what it calls out, and the noise of what it carries."""

    pitch: float
    size: float  # of its mouth, beside a man's
    call: str  # syllables of vowels, parted by spaces
    tune: Sequence[float]  # of each syllable, as multiples of `pitch`
    pace: float  # seconds to a syllable
    gear: Callable[[Chance], Wave]
    rasp: float = 0.4

    def alerted(self, chance: Chance) -> Wave:
        syllables = (
            (number * self.pace * 1.15, 1, self._sung(chance, vowels, self.tune, self.pace))
            for number, vowels in enumerate(self.call.split())
        )
        return layered(*syllables, (self.pace / 2, 0.7, self.gear(chance)))

    def hurt(self, chance: Chance) -> Wave:
        yelp = self._sung(chance, self.call[0] + "a", (1.2, 1.5, 1), 0.1 + self.pace / 2)
        return layered((0.04, 1, yelp), (0, 0.25, self.gear(chance)))

    def dying(self, chance: Chance) -> Wave:
        seconds = 0.45 + self.pace * 1.5
        wail = self._sung(chance, self.call[0] + "aou", (1.3, 1.4, 1, 0.75, 0.55), seconds)
        return layered(
            (0, 1, wail),
            (seconds * 0.7, 0.4, thud(chance, 80, 0.25)),
            (seconds * 0.75, 0.7, self.gear(chance)),
        )

    def _sung(self, chance: Chance, vowels: str, tune: Sequence[float], seconds: float) -> Wave:
        pitch = self.pitch * chance.uniform(0.94, 1.06) * curve(seconds, tune)
        pitch *= 1 + self.rasp * 0.16 * (drift(chance, seconds, 60) - 0.5)
        phase = TAU * np.cumsum(pitch) / RATE
        formants = [curve(seconds, [FORMANTS[vowel][n] / self.size for vowel in vowels]) for n in (0, 1)]
        wave = np.zeros(len(times(seconds)))
        for number in range(1, int(HIGHEST / pitch.max()) + 1):
            gain = sum(1 / (1 + ((pitch * number - peak) / (60 + peak / 12)) ** 2) for peak in formants)
            wave += (0.04 + gain) / number**0.7 * np.sin(number * phase)
        growl = 1 + self.rasp * np.sin(phase / 2) * drift(chance, seconds, 40)
        return full_scale(faded(wave * growl, 0.015, seconds * 0.45))
