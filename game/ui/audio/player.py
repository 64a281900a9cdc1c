"""Plays the window's effects, ambience and music.

When a channel ends, the audio thread holds the mixer's lock and waits for Python's. pygame's `music.pause`,
`music.unpause` and `mixer.quit` take those locks the other way round, so no effect may be playing then.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.content.file_watcher import stamp
from game.engine.events import Event
from game.ui.audio.fades import AMBIENCE_CHANNELS, BACKGROUND_CHANNELS, BLAZE_CHANNEL, Ambience, Music
from game.ui.audio.sound_cache import BUILT_IN, SoundCache, finish_decoding

if TYPE_CHECKING:
    from game.content.catalogue import Content

FORMAT = (44100, -16, 2)  # as the files are, so that no loop is resampled and gains a seam
EFFECT_CHANNELS = 6
# The least time between two of one effect. A party's steps are one step, and a volley is one shot.
USUAL_GAP = 0.06
GAPS = {"step": 0.2, "dice": 0.25, "notice": 1.5, "move": 0.03, "roll": 0.7, "shove": 0.4}


class SoundPlayer:
    """Plays all sound. With no sound device every method does nothing, and the game plays on."""

    def __init__(self, folder: Path = BUILT_IN) -> None:
        self._opened = _open_mixer()
        self._now, self._paused = 0.0, False
        self._last_heard: dict[str, float] = {}
        self._effects_volume = 1.0
        self._own: dict[str, object] = {}
        if self._opened:
            self._cache = SoundCache(folder)
            self._ambience, self._music = Ambience(self._cache, range(AMBIENCE_CHANNELS)), Music(self._cache)
            self._blaze = Ambience(self._cache, [BLAZE_CHANNEL])

    @property
    def audible(self) -> bool:
        return self._opened and pygame.mixer.get_init() is not None

    @property
    def fading(self) -> bool:
        return (
            self.audible
            and not self._paused
            and (self._ambience.fading or self._music.fading or self._blaze.fading)
        )

    def pause(self, paused: bool) -> None:
        """Pauses or resumes all sound, as when the window is minimised."""
        if paused != self._paused and self.audible:
            if paused:
                pygame.mixer.pause()
                pygame.mixer.music.get_busy()  # safely waits for a channel that was just ending
                pygame.mixer.music.pause()
            else:
                pygame.mixer.music.unpause()
                pygame.mixer.unpause()
        self._paused = paused

    def use(self, own: Mapping[str, Path]) -> None:
        """Adds the sounds of a `Content.sounds`, which replace built-in ones of the same name."""
        if self._opened:
            self._cache.use(own)
            for kind, fade in (("ambience", self._ambience), ("music", self._music)):
                files = [(key, path, stamp(path)) for key, path in own.items() if key.startswith(kind)]
                if files != self._own.get(kind, []):
                    fade.let_go()
                self._own[kind] = files

    def set_volumes(self, effects: float, ambience: float, music: float) -> None:
        """Sets the three volumes, each from 0 to 1 as a slider shows it."""
        if self.audible:
            self._effects_volume = _gain(effects)
            self._ambience.volume, self._music.volume = _gain(ambience), _gain(music)
            self._blaze.volume = self._ambience.volume
            self.update(0)

    def expect(self, events: Iterable[Event], content: "Content") -> None:
        """Gets ready the effects of events that are about to be shown."""
        from game.ui.audio.cues import effect_for  # the title opens without the pack format

        if self.audible and self._effects_volume:
            for name in dict.fromkeys(filter(None, (effect_for(event, content) for event in events))):
                self._cache.prepare(name)

    def hear(self, event: Event, content: "Content | None" = None) -> None:
        """Plays an event's effect. Call it as the event is shown."""
        from game.ui.audio.cues import effect_for  # the title opens without the pack format

        if name := effect_for(event, content):
            self.cue(name)

    def cue(self, name: str) -> None:
        """Plays an effect. The interface's own are move, confirm, back, refuse, dice and page."""
        if not self.audible or self._paused or not self._effects_volume:
            return
        if name in self._last_heard and self._now - self._last_heard[name] < GAPS.get(name, USUAL_GAP):
            return
        if effect := self._cache.effect(name):
            self._last_heard[name] = self._now
            effect.set_volume(self._effects_volume)
            effect.play()  # Dropped if every channel is busy, as when a whole round is skipped.

    def ambience(self, name: str | None, *, blazing: bool = False) -> None:
        """Cross-fades to an area's loop, or with None to silence. Any unknown name is the cave.

        While it is `blazing`, fire crackles over it.
        """
        if self.audible:
            self._ambience.change(name)
            self._blaze.change("blaze" if blazing else None)

    def music(self, name: str | None) -> None:
        """Changes the music. Won, retreat and lost play once, any other loops, and None is silence."""
        if self.audible:
            self._music.change(name)

    def update(self, dt: float) -> None:
        """Moves the fades on by `dt` seconds."""
        self._now += dt
        if self.audible and not self._paused:
            self._ambience.update(dt)
            self._blaze.update(dt)
            self._music.update(dt)


def close_mixer() -> None:
    if pygame.mixer.get_init():
        finish_decoding()
        pygame.mixer.stop()
        pygame.mixer.quit()


def _open_mixer() -> bool:
    try:
        if pygame.mixer.get_init() != FORMAT:
            close_mixer()
            pygame.mixer.init(*FORMAT, buffer=1024, allowedchanges=0)
        pygame.mixer.set_num_channels(BACKGROUND_CHANNELS + EFFECT_CHANNELS)
        pygame.mixer.set_reserved(BACKGROUND_CHANNELS)
    except (pygame.error, NotImplementedError):  # No device, or a pygame built without its mixer.
        return False
    return True


def _gain(slider: float) -> float:
    """Turns a slider's position into a volume, curved so that its steps sound about equal."""
    return float(min(max(slider, 0), 1) ** 1.5)
