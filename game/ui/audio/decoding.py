"""Decodes sound files. SDL's mixer could, but it falls silent and blocks its callers meanwhile."""

import wave
from io import BytesIO
from pathlib import Path

import numpy as np
import pygame

from game.content import limits
from game.content.media_limits import DENSEST

BLOCK = 2**19  # samples; few enough blocks that a busy window's thread does not hold the work up
FULL_SCALE = 2**15
SEAM_SAMPLES = 32


def decode(path: Path, longest: int = limits.EFFECT_SECONDS) -> pygame.mixer.Sound | None:
    """Decodes at most `longest` seconds, since a small file can hold days. Returns None if it is damaged."""
    try:
        return pygame.mixer.Sound(_as_wav(path, longest))
    except (RuntimeError, OSError, wave.Error):
        return None


def decode_loop(path: Path) -> pygame.mixer.Sound | None:
    if loop := decode(path, limits.AMBIENCE_SECONDS):
        _close_seam(loop)
    return loop


def _as_wav(path: Path, longest: int) -> BytesIO:
    """Converts a file to WAV, the one form that the mixer reads without stopping."""
    from game.content.sound_files import SoundReader  # here, as the title does not wait for it

    plain = BytesIO()
    with SoundReader(path) as source, wave.open(plain, "wb") as copy:
        copy.setparams((source.channels, 2, source.samplerate, 0, "NONE", ""))
        left = longest * min(source.samplerate, DENSEST // source.channels)
        while len(block := source.read(min(BLOCK // source.channels, left), "float32")):
            left -= len(block)
            copy.writeframesraw((block * FULL_SCALE).clip(-FULL_SCALE, FULL_SCALE - 1).astype(np.int16))
    plain.seek(0)
    return plain


def _close_seam(loop: pygame.mixer.Sound) -> None:
    """Smooths the small step that a lossy codec leaves between a loop's ends, which would tick."""
    samples = pygame.sndarray.samples(loop)
    if len(samples) > SEAM_SAMPLES:
        lead_in = 2.0 * samples[0] - samples[SEAM_SAMPLES:0:-1]  # The start, mirrored: it has the same slope.
        share = np.sin(np.linspace(0, np.pi / 2, SEAM_SAMPLES))[:, None] ** 2
        eased = share * lead_in + (1 - share) * samples[-SEAM_SAMPLES:]
        samples[-SEAM_SAMPLES:] = eased.round().clip(-FULL_SCALE, FULL_SCALE - 1)
