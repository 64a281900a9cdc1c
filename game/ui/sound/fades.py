"""The two things that go on in the background, each passing smoothly from one sound to the next."""

import math
from concurrent.futures import Future
from dataclasses import dataclass

import pygame

from game.ui.sound.shelf import Shelf

AMBIENCE_CHANNELS = 3
CROSS_FADE_SECONDS = 1.5
FADE_OUT_SECONDS = 0.7
LONGEST_WAIT = 0.3  # seconds for a loop to be decoded in the background
PLAYED_ONCE = frozenset({"won", "retreat", "lost"})


@dataclass
class _Bed:
    channel: pygame.mixer.Channel
    name: str | None = None
    level: float = 0.0


class Ambience:
    """Loops on the mixer's first channels. The wanted one rises while the others sink."""

    def __init__(self, shelf: Shelf) -> None:
        self.volume = 1.0
        self._shelf = shelf
        self._wanted: str | None = None
        self._coming: Future[pygame.mixer.Sound | None] | None = None  # the wanted loop, until it is decoded
        self._waited = 0.0
        self._beds = [_Bed(pygame.mixer.Channel(number)) for number in range(AMBIENCE_CHANNELS)]

    @property
    def fading(self) -> bool:
        moving = (bed.name != self._wanted or bed.level < 1 for bed in self._beds if bed.name is not None)
        return self._coming is not None or any(moving)

    def change(self, name: str | None) -> None:
        name = None if name is None else self._shelf.ambience_called(name)
        if name == self._wanted:
            return
        new = name is not None and all(bed.name != name for bed in self._beds)
        self._wanted, self._waited = name, 0.0
        self._coming = self._shelf.loop(name) if name and new else None

    def let_go(self) -> None:
        """The files have changed, so what is playing fades even if its name is asked for again."""
        self._wanted = self._coming = None
        for bed in self._beds:
            bed.name = bed.name and ""

    def update(self, dt: float) -> None:
        self._waited += dt
        if self._coming and (self._coming.done() or self._waited >= LONGEST_WAIT):
            self._lay(self._coming.result())
        if self._coming:
            dt = 0  # the old loop holds until the new one can rise
        for bed in self._beds:
            if bed.name is None:
                continue
            rising = bed.name == self._wanted
            bed.level = min(max(bed.level + (dt if rising else -dt) / CROSS_FADE_SECONDS, 0), 1)
            # A sine keeps the power of two unrelated sounds level while they cross.
            bed.channel.set_volume(self.volume * math.sin(bed.level * math.pi / 2))
            if not rising and bed.level == 0:
                bed.channel.stop()
                bed.name = None

    def _lay(self, loop: pygame.mixer.Sound | None) -> None:
        self._coming = None
        if loop:
            bed = min(self._beds, key=lambda bed: (bed.name is not None, bed.level))
            bed.name, bed.level = self._wanted, 0.0
            # Playing resets a channel to full volume, so the loop itself is muted until that is undone.
            loop.set_volume(0)
            bed.channel.play(loop, loops=-1)
            bed.channel.set_volume(0)
            loop.set_volume(1)


class Music:
    """Streamed, so there is one piece at a time: the old one fades before the new one starts."""

    def __init__(self, shelf: Shelf) -> None:
        self.volume = 1.0
        self._shelf = shelf
        self._wanted: str | None = None
        self._playing: str | None = None
        self._level = 0.0

    @property
    def fading(self) -> bool:
        return self._playing != self._wanted or self._level < 1

    def change(self, name: str | None) -> None:
        self._wanted = name

    def let_go(self) -> None:
        self._playing = self._playing and ""

    def update(self, dt: float) -> None:
        staying = self._playing == self._wanted
        self._level = min(max(self._level + (dt if staying else -dt) / FADE_OUT_SECONDS, 0), 1)
        if not staying and (self._level == 0 or not pygame.mixer.music.get_busy()):
            self._start()
        pygame.mixer.music.set_volume(self.volume * self._level)

    def _start(self) -> None:
        pygame.mixer.music.stop()
        self._playing, self._level = self._wanted, 1.0
        path = self._shelf.piece(self._wanted) if self._wanted else None
        if path is None:
            return
        try:
            pygame.mixer.music.load(path)
            pygame.mixer.music.set_volume(self.volume)
            pygame.mixer.music.play(loops=0 if self._wanted in PLAYED_ONCE else -1)
        except (pygame.error, OSError):
            pygame.mixer.music.unload()
