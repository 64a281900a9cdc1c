"""Sound files into memory. SDL's mixer can do it, but falls silent and blocks its callers meanwhile."""

import wave
from io import BytesIO
from pathlib import Path

import numpy as np
import pygame

BLOCK = 2**18  # samples; few enough blocks that a busy window's thread does not hold the work up
FULL_SCALE = 2**15
SEAM_SAMPLES = 32
LONGEST = 30 * 60  # seconds. A small file can hold days of quiet, which would fill the memory.
DENSEST = 2 * 48_000  # samples a second; a denser sound is cut sooner, to take no more memory


def decode(path: Path) -> pygame.mixer.Sound | None:
    """None if the file is missing or damaged."""
    try:
        return pygame.mixer.Sound(_as_wav(path) or path)
    except (pygame.error, OSError):
        return None


def decode_loop(path: Path) -> pygame.mixer.Sound | None:
    if loop := decode(path):
        _close_seam(loop)
    return loop


def seconds_in(path: Path) -> float | None:
    """None if only the mixer could tell."""
    try:
        import soundfile

        return float(soundfile.info(path).duration)
    except (RuntimeError, OSError):
        return None


def _as_wav(path: Path) -> BytesIO | None:
    """The one form that the mixer reads without stopping. None leaves an unusual file to the mixer."""
    plain = BytesIO()
    try:
        import soundfile  # here, as the title does not wait for it

        with soundfile.SoundFile(path) as source, wave.open(plain, "wb") as copy:
            copy.setparams((source.channels, 2, source.samplerate, 0, "NONE", ""))
            left = LONGEST * min(source.samplerate, DENSEST // source.channels)
            while len(block := source.read(min(BLOCK, left), "float32")):
                left -= len(block)
                copy.writeframesraw((block * FULL_SCALE).clip(-FULL_SCALE, FULL_SCALE - 1).astype(np.int16))
    except (RuntimeError, OSError, wave.Error):
        return None
    plain.seek(0)
    return plain


def _close_seam(loop: pygame.mixer.Sound) -> None:
    """A lossy codec leaves a small step between a loop's two ends, which would tick. Ease it away."""
    samples = pygame.sndarray.samples(loop)
    if len(samples) > SEAM_SAMPLES:
        lead_in = 2.0 * samples[0] - samples[SEAM_SAMPLES:0:-1]  # The start, mirrored: it has the same slope.
        share = np.sin(np.linspace(0, np.pi / 2, SEAM_SAMPLES))[:, None] ** 2
        eased = share * lead_in + (1 - share) * samples[-SEAM_SAMPLES:]
        samples[-SEAM_SAMPLES:] = eased.round().clip(-FULL_SCALE, FULL_SCALE - 1)
