"""The sound files, decoded when they are first wanted."""

import random
from collections import defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import pygame

from game.content import limits
from game.content.media_limits import sound_seconds
from game.content.paths import ASSETS
from game.ui.audio.decoding import decode, decode_loop

BUILT_IN = ASSETS / "sounds"
USUAL_AMBIENCE = "cave"
LONGEST_HELD = 180  # seconds of music, at 10 MB a minute. Streaming adds half to the work of a still game.
MOST_HELD = limits.ALL_EFFECTS_SECONDS + limits.EFFECT_SECONDS  # the packs' effects and the built-in ones
PIECES_KEPT = 2  # a floor's and the fight's

Piece = pygame.mixer.Sound | Path | None
T = TypeVar("T")

_decoder = ThreadPoolExecutor(1, "decoder")


class SoundCache:
    """Finds and decodes sounds by name. A file that is missing or damaged is silence."""

    def __init__(self, folder: Path) -> None:
        self._built_in = {f"{path.parent.name}/{path.stem}": path for path in sorted(folder.glob("*/*.ogg"))}
        self.use({})
        self._last_take: dict[str, Path] = {}
        self._chance = random.Random(0)

    def use(self, own: Mapping[str, Path]) -> None:
        """Adds a pack's sounds. Each replaces the built-in one of its name, with all its takes."""
        self._loops: dict[str, Path] = {}
        self._pieces: dict[str, Path] = {}
        self._takes: dict[str, list[Path]] = {}
        self._decoded: dict[Path, pygame.mixer.Sound | None] = {}
        self._piece_in = lru_cache(PIECES_KEPT)(_held_or_streamed)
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
        """Returns one of an effect's takes (step-1, step-2...), avoiding the one just heard."""
        takes = self._takes.get(name)
        if not takes:
            return None
        fresh = [take for take in takes if take != self._last_take.get(name)]
        take = self._last_take[name] = self._chance.choice(fresh or takes)
        return _hold(self._decoded, take)

    def prepare(self, name: str) -> None:
        """Decodes an effect's takes in the background, so that no frame waits for one."""
        for take in self._takes.get(name, ()):
            if take not in self._decoded:
                _decoder.submit(_hold, self._decoded, take)

    def resolve_ambience(self, name: str) -> str:
        return name if name in self._loops else USUAL_AMBIENCE

    def loop(self, name: str) -> "Future[pygame.mixer.Sound | None]":
        """Decodes an ambience loop in the background. Each is megabytes, so none is kept."""
        return _in_background(decode_loop, self._loops.get(name))

    def piece(self, name: str) -> "Future[Piece]":
        """Decodes a piece of music in the background. A long one is left as a file, to be streamed."""
        return _in_background(self._piece_in, self._pieces.get(name))


def finish_decoding() -> None:
    """Waits for the background decoder, since the mixer must not close under it."""
    _decoder.submit(int).result()


def _hold(decoded: dict[Path, pygame.mixer.Sound | None], take: Path) -> pygame.mixer.Sound | None:
    if take not in decoded:
        # Loading refuses so much, but an older save may bring it.
        held = sum(sound.get_length() for sound in decoded.copy().values() if sound)
        decoded[take] = decode(take) if held < MOST_HELD else None
    return decoded[take]


def _in_background(read: Callable[[Path], T], path: Path | None) -> "Future[T | None]":
    return _decoder.submit(lambda: read(path) if path else None)


def _held_or_streamed(path: Path) -> Piece:
    seconds = sound_seconds(path)
    return path if seconds is None or seconds > LONGEST_HELD else decode(path, LONGEST_HELD)
