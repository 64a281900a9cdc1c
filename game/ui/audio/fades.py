"""Plays ambience and music, each fading from one sound to the next."""

import math
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.ui.audio.sound_cache import Piece, SoundCache

AMBIENCE_CHANNELS = 3
MUSIC_CHANNEL = AMBIENCE_CHANNELS
BLAZE_CHANNEL = MUSIC_CHANNEL + 1
BACKGROUND_CHANNELS = BLAZE_CHANNEL + 1
CROSS_FADE_SECONDS = 1.5
FADE_OUT_SECONDS = 0.7
PLAYED_ONCE = frozenset({"won", "retreat", "lost"})


@dataclass
class _Channel:
    channel: pygame.mixer.Channel
    name: str | None = None
    level: float = 0.0


class Ambience:
    """Plays loops on some of the mixer's channels. The wanted one fades in while the others fade out."""

    def __init__(self, cache: SoundCache, channels: Iterable[int]) -> None:
        self.volume = 1.0
        self._cache = cache
        self._wanted: str | None = None
        self._coming: Future[pygame.mixer.Sound | None] | None = None  # the wanted loop, until it is decoded
        self._channels = [_Channel(pygame.mixer.Channel(number)) for number in channels]

    @property
    def fading(self) -> bool:
        moving = (bed.name != self._wanted or bed.level < 1 for bed in self._channels if bed.name is not None)
        return self._coming is not None or any(moving)

    def change(self, name: str | None) -> None:
        name = None if name is None else self._cache.resolve_ambience(name)
        if name == self._wanted:
            return
        new = name is not None and all(bed.name != name for bed in self._channels)
        self._wanted = name
        self._coming = self._cache.loop(name) if name and new else None

    def let_go(self) -> None:
        """Fades out what is playing even if its name is asked for again, for when files have changed."""
        self._wanted = self._coming = None
        for bed in self._channels:
            bed.name = bed.name and ""

    def update(self, dt: float) -> None:
        if self._coming and self._coming.done():
            self._start_loop(self._coming.result())
        if self._coming:
            dt = 0  # the old loop holds until the new one can rise
        for bed in self._channels:
            if bed.name is None:
                continue
            rising = bed.name == self._wanted
            bed.level = min(max(bed.level + (dt if rising else -dt) / CROSS_FADE_SECONDS, 0), 1)
            # A sine keeps the power of two unrelated sounds level while they cross.
            bed.channel.set_volume(self.volume * math.sin(bed.level * math.pi / 2))
            if not rising and bed.level == 0:
                bed.channel.stop()
                bed.name = None

    def _start_loop(self, loop: pygame.mixer.Sound | None) -> None:
        self._coming = None
        if loop:
            bed = min(self._channels, key=lambda bed: (bed.name is not None, bed.level))
            bed.name, bed.level = self._wanted, 0.0
            _play_muted(bed.channel, loop, loops=-1)


class Music:
    """Plays one piece at a time: the old one fades before the new one starts."""

    def __init__(self, cache: SoundCache) -> None:
        self.volume = 1.0
        self._cache = cache
        self._channel = pygame.mixer.Channel(MUSIC_CHANNEL)
        self._wanted: str | None = None
        self._coming: Future[Piece] | None = None
        self._playing: str | None = None
        self._level = 0.0

    @property
    def fading(self) -> bool:
        return self._playing != self._wanted or self._level < 1

    def change(self, name: str | None) -> None:
        if name != self._wanted:
            self._wanted, self._coming = name, None

    def let_go(self) -> None:
        self._playing, self._coming = self._playing and "", None

    def update(self, dt: float) -> None:
        staying = self._playing == self._wanted
        self._level = min(max(self._level + (dt if staying else -dt) / FADE_OUT_SECONDS, 0), 1)
        if not staying:
            if self._wanted and not self._coming:
                self._coming = self._cache.piece(self._wanted)
            over = self._level == 0 or not (self._channel.get_busy() or pygame.mixer.music.get_busy())
            if over and (not self._coming or self._coming.done()):
                self._start(self._coming.result() if self._coming else None)
        self._channel.set_volume(self.volume * self._level)
        pygame.mixer.music.set_volume(self.volume * self._level)

    def _start(self, piece: Piece) -> None:
        self._channel.stop()
        pygame.mixer.music.stop()
        self._playing, self._coming, self._level = self._wanted, None, 1.0
        loops = 0 if self._wanted in PLAYED_ONCE else -1
        if isinstance(piece, Path):
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(piece)
                pygame.mixer.music.set_volume(self.volume)
                pygame.mixer.music.play(loops)
        elif piece:
            _play_muted(self._channel, piece, loops)


def _play_muted(channel: pygame.mixer.Channel, sound: pygame.mixer.Sound, loops: int) -> None:
    """Starts a sound silently. Playing resets a channel's volume, so the sound itself is muted first."""
    sound.set_volume(0)
    channel.play(sound, loops)
    channel.set_volume(0)
    sound.set_volume(1)
