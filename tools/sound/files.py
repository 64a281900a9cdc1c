"""Each sound's file: its final polish, and its encoding."""

import io
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from tools.sound.ambience import AMBIENCES
from tools.sound.effects import EFFECTS
from tools.sound.measure import loudest, loudness
from tools.sound.music import PIECES
from tools.sound.waves import RATE, Chance, Wave, band, decibels, faded, samples

LOWEST, HIGHEST = 38, 7000
SILENCE = decibels(-54)  # beside the peak
COMPRESSION = 0.78
BLOCK = 2**14  # libsndfile can overflow its stack on one long Vorbis write.


@dataclass(frozen=True)
class SoundRecipe:
    name: str  # the path under assets/sounds, without .ogg
    make: Callable[[Chance], Wave]
    loudness: int

    def render(self) -> Wave:
        """Makes the sound. It is seeded by name, so that changing one sound changes no other."""
        wave = self.make(np.random.default_rng(zlib.crc32(self.name.encode())))
        if self.name.startswith("effects/"):
            wave = _trimmed(band(np.pad(wave, samples(0.1)), LOWEST, HIGHEST))
            return wave * decibels(self.loudness - loudest(wave))
        wave = band(wave, LOWEST, HIGHEST)
        return wave * decibels(self.loudness - loudness(wave))


def recipes() -> Iterator[SoundRecipe]:
    for name, effect in EFFECTS.items():
        for take in range(1, effect.takes + 1):
            yield SoundRecipe(f"effects/{name}-{take}", effect.make, effect.loudness)
    for folder, table in (("ambience", AMBIENCES), ("music", PIECES)):
        for name, (make, level) in table.items():
            yield SoundRecipe(f"{folder}/{name}", make, level)


def read(source: Path | io.BytesIO) -> Wave:
    return np.asarray(soundfile.read(source)[0].T, np.float64)


def write(path: Path, wave: Wave) -> None:
    """Writes the file unless it would sound the same, since every Ogg stream gets a random serial number."""
    encoded, frames = io.BytesIO(), np.atleast_2d(wave).T
    with soundfile.SoundFile(
        encoded, "w", RATE, frames.shape[1], "VORBIS", format="OGG", compression_level=COMPRESSION
    ) as stream:
        for start in range(0, len(frames), BLOCK):
            stream.write(frames[start : start + BLOCK])
    encoded.seek(0)
    if not (path.exists() and np.array_equal(read(path), read(encoded))):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded.getvalue())


def _trimmed(wave: Wave) -> Wave:
    sounding = np.flatnonzero(np.abs(wave) > SILENCE * np.abs(wave).max())
    kept = wave[max(sounding[0] - samples(0.002), 0) : sounding[-1] + samples(0.02)]
    return np.pad(faded(kept, 0.002, 0.02), samples(0.006))
