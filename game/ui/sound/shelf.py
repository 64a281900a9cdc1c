"""The sound files, decoded when they are first wanted."""

import random
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pygame

from game.content.places import ASSETS

BUILT_IN = ASSETS / "sounds"
USUAL_AMBIENCE = "cave"
SEAM_SAMPLES = 32

_decoder = ThreadPoolExecutor(1, "decoder")


class Shelf:
    """A file that is missing or damaged is silence."""

    def __init__(self, folder: Path) -> None:
        self._built_in = {f"{path.parent.name}/{path.stem}": path for path in sorted(folder.glob("*/*.ogg"))}
        self.use({})
        self._last_take: dict[str, Path] = {}
        self._chance = random.Random(0)

    def use(self, own: Mapping[str, Path]) -> None:
        """A pack's sound replaces the built-in one of its name, with all its takes."""
        self._loops: dict[str, Path] = {}
        self._pieces: dict[str, Path] = {}
        self._takes: dict[str, list[Path]] = {}
        self._decoded: dict[Path, pygame.mixer.Sound | None] = {}
        for paths in (self._built_in, own):
            takes = defaultdict(list)
            for key, path in paths.items():
                kind, _, stem = key.partition("/")
                if kind == "effects":
                    takes[stem.partition("-")[0]].append(path)
                else:
                    (self._loops if kind == "ambience" else self._pieces)[stem] = path
            self._takes |= takes

    def effect(self, name: str) -> pygame.mixer.Sound | None:
        """One of its takes (step-1, step-2...), and not the one just heard if there is another."""
        takes = self._takes.get(name)
        if not takes:
            return None
        fresh = [take for take in takes if take != self._last_take.get(name)]
        take = self._last_take[name] = self._chance.choice(fresh or takes)
        if take not in self._decoded:
            self._decoded[take] = _decode(take)
        return self._decoded[take]

    def ambience_called(self, name: str) -> str:
        return name if name in self._loops else USUAL_AMBIENCE

    def loop(self, name: str) -> "Future[pygame.mixer.Sound | None]":
        """Each is megabytes once decoded, so none is kept, and the picture does not wait for one."""
        return _decoder.submit(_decode_loop, self._loops.get(name))

    def piece(self, name: str) -> Path | None:
        return self._pieces.get(name)


def finish_decoding() -> None:
    """The mixer must not close under a loop that is being decoded."""
    _decoder.submit(int).result()


def _decode_loop(path: Path | None) -> pygame.mixer.Sound | None:
    loop = _decode(path) if path else None
    if loop:
        _close_seam(loop)
    return loop


def _close_seam(loop: pygame.mixer.Sound) -> None:
    """A lossy codec leaves a small step between a loop's two ends, which would tick. Ease it away."""
    wave = pygame.sndarray.samples(loop)
    if len(wave) > SEAM_SAMPLES:
        lead_in = 2.0 * wave[0] - wave[SEAM_SAMPLES:0:-1]  # The start, mirrored: it has the same slope.
        share = np.sin(np.linspace(0, np.pi / 2, SEAM_SAMPLES))[:, None] ** 2
        eased = share * lead_in + (1 - share) * wave[-SEAM_SAMPLES:]
        wave[-SEAM_SAMPLES:] = eased.round().clip(-(2**15), 2**15 - 1)


def _decode(path: Path) -> pygame.mixer.Sound | None:
    try:
        return pygame.mixer.Sound(path)
    except (pygame.error, OSError):
        return None
