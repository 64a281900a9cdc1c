"""Time, noise, envelopes and filters. A wave is samples along its last axis; stereo has two rows."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
TAU = 2 * np.pi
Wave = NDArray[np.float64]
Chance = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def full_scale(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def sine(pitch: Wave) -> Wave:
    """Returns a sine wave whose pitch may change from sample to sample."""
    return np.sin(TAU * np.cumsum(pitch) / RATE)


def curve(seconds: float, points: Sequence[float]) -> Wave:
    """Returns an envelope through evenly spaced points."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    t = np.arange(wave.shape[-1]) / RATE
    ramp = np.minimum(t / rise, 1) * np.minimum(t[::-1] / fall, 1)
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2, np.float64)


def struck(wave: Wave, rise: float = 0.002) -> Wave:
    """Returns an envelope that dies away by about 60 dB over its length."""
    length = wave.shape[-1]
    return faded(wave * np.exp(-7 * np.arange(length) / length), rise, length / RATE / 8)


def pitches(length: int) -> Wave:
    """Returns the pitch of each bin in the spectrum of so many samples."""
    return np.asarray(np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1e-3), np.float64)


def band(wave: Wave, low: float, high: float, order: int = 2) -> Wave:
    """Keeps what lies between two pitches. It wraps round, so a loop stays a loop."""
    hertz = pitches(wave.shape[-1])
    gain = ((1 + (low / hertz) ** (2 * order)) * (1 + (hertz / high) ** (2 * order))) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * gain, wave.shape[-1])


def noise(chance: Chance, seconds: float, low: float, high: float, order: int = 2) -> Wave:
    """Returns noise that loops, with an RMS of 1."""
    wave = band(chance.standard_normal(samples(seconds)), low, high, order)
    return wave / rms(wave)


def drift(chance: Chance, seconds: float, fastest: float) -> Wave:
    """Returns values that wander between 0 and 1 at up to `fastest` hertz, and end where they began."""
    turns = max(round(fastest * seconds), 1)
    spectrum = np.zeros(turns + 1, complex)
    spectrum[1:] = chance.standard_normal(turns) + 1j * chance.standard_normal(turns)
    wave = np.fft.irfft(spectrum, samples(seconds))
    return (wave - float(wave.min())) / float(np.ptp(wave))


def swept(chance: Chance, pitch: Wave, width: float = 0.35) -> Wave:
    """Returns noise, `width` octaves wide, that follows a pitch by passing between fixed bands."""
    octave = np.log2(pitch)
    wave = np.zeros(len(pitch))
    for middle in np.arange(octave.min() - width, octave.max() + width, width):
        layer = noise(chance, len(pitch) / RATE, 2 ** (middle - width / 2), 2 ** (middle + width / 2), 4)
        wave += layer * np.exp(-(((octave - middle) / width) ** 2))
    return wave / rms(wave)
