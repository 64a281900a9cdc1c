"""Laying sounds out in time and space."""

import numpy as np

from tools.sound.waves import RATE, Chance, Wave, noise, rms, samples, times

# Stone swallows the highs first: each band of an echo, with how long it lasts beside the lowest.
ECHO_BANDS = ((90, 500, 1.0), (500, 1600, 0.8), (1600, 4500, 0.45))


class Loop:
    """A stereo mix. Whatever runs off its end comes in at the start, so it has no seam."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.wave = np.zeros((2, samples(seconds)))

    def add(self, wave: Wave, at: float = 0, gain: float = 1, pan: float = 0) -> None:
        angle = (pan + 1) * np.pi / 4
        sound = wave * gain * np.sqrt(2) * np.array([[np.cos(angle)], [np.sin(angle)]])
        length = self.wave.shape[1]
        start = samples(at) % length
        while sound.shape[1]:
            part, sound = sound[:, : length - start], sound[:, length - start :]
            self.wave[:, start : start + part.shape[1]] += part
            start = 0

    def in_room(self, chance: Chance, ring: float, wet: float) -> Wave:
        return np.stack([side + wet * _echo(side, chance, ring) for side in self.wave])


def layered(*parts: tuple[float, float, Wave]) -> Wave:
    """Mixes one mono sound from parts, each a start, a gain and a wave."""
    wave = np.zeros(max(samples(at) + len(part) for at, _, part in parts))
    for at, gain, part in parts:
        wave[samples(at) : samples(at) + len(part)] += gain * part
    return wave


def in_room(wave: Wave, chance: Chance, ring: float, wet: float) -> Wave:
    """Adds an echo to a mono sound, which is lengthened to hold it."""
    padded = np.pad(wave, (0, samples(ring)))
    return padded + wet * _echo(padded, chance, ring)


def _echo(wave: Wave, chance: Chance, ring: float) -> Wave:
    """Convolves, round the loop, with noise that takes `ring` seconds to die."""
    t = times(ring)
    response = np.zeros(len(t))
    for low, high, lasts in ECHO_BANDS:
        response += lasts * noise(chance, ring, low, high) * np.exp(-7 * t / (ring * lasts))
    response *= np.clip((t - 0.012) / 0.025, 0, 1)
    response /= rms(response) * np.sqrt(ring * RATE) * 3
    return np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(response, len(wave)), len(wave))
