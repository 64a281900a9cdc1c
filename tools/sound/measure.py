"""Figures by which a sound can be judged without ears."""

from dataclasses import dataclass

import numpy as np

from tools.sound.waves import Wave, pitches, rms, samples

HARSH_ABOVE = 5000
MOMENT = 0.2


@dataclass(frozen=True)
class Measures:
    loudness: float
    loudest: float
    peak: float  # dB below full scale
    offset: float  # the mean, which a loudspeaker would play as a thump
    treble: float  # the share of its power that is high enough to be harsh
    edge: float  # the larger of its first and last samples
    seam: float  # the kink where it loops, as a multiple of the usual one between samples near there


def loudness(wave: Wave) -> float:
    """Returns the loudness of all but the silences: close to the LUFS of ITU-R BS.1770."""
    powers = _moments(wave)
    return _level(float(powers[powers > powers.mean() / 10].mean()))


def loudest(wave: Wave) -> float:
    return _level(float(_moments(wave).max()))


def measure(wave: Wave) -> Measures:
    sides = np.atleast_2d(wave)
    power = np.abs(np.fft.rfft(sides)) ** 2
    kinks = np.diff(np.concatenate([sides[:, -500:], sides[:, :500]], axis=1), 2)
    return Measures(
        loudness=loudness(wave),
        loudest=loudest(wave),
        peak=float(20 * np.log10(np.abs(wave).max())),
        offset=float(np.abs(sides.mean(axis=1)).max()),
        treble=float(power[:, pitches(sides.shape[1]) > HARSH_ABOVE].sum() / power.sum()),
        edge=float(np.abs(sides[:, [0, -1]]).max()),
        seam=float(np.abs(kinks[:, 498:500]).max() / max(rms(kinks), 2**-15)),
    )


def _moments(wave: Wave) -> Wave:
    """Returns the power of each moment, weighted as the ear is. Mono counts as coming from both sides."""
    sides = np.pad(np.atleast_2d(wave), ((0, 0), (0, max(samples(2 * MOMENT) - wave.shape[-1], 0))))
    hertz = pitches(sides.shape[1])
    weight = np.sqrt(1 + 1.5 / (1 + (1700 / hertz) ** 4)) / (1 + (38 / hertz) ** 2)
    heard = np.fft.irfft(np.fft.rfft(sides) * weight, sides.shape[1])
    energy = np.concatenate([[0], np.cumsum(2 * (heard**2).mean(axis=0))])
    width = samples(MOMENT)
    return np.asarray((energy[width:] - energy[:-width])[:: width // 10] / width, np.float64)


def _level(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)
