"""Plays a recorded game through the world renderer, with pause, speed and seek."""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from game.engine.events import Event
from game.storage.saves.replay import Replay
from game.storage.settings import Settings
from game.ui.audio.player import SoundPlayer
from game.ui.gameplay.bot_driver import LETTERS_A_SECOND, LONGEST_READ
from game.ui.gameplay.narration import NARRATED, Narration
from game.ui.gameplay.presenter import render_settings
from game.ui.gameplay.recent_rolls import RecentRolls
from game.ui.render.world_renderer import WorldRenderer

SPEEDS = (0.5, 1, 2, 4, 8, 16)
BEAT = 0.4  # seconds on each action when there is no animation to set the pace
LANDMARKS = ("entered", "fight", "ended")


class ReplayPlayer:
    def __init__(self, replay: Replay, settings: Settings, sound: SoundPlayer) -> None:
        self.replay, self._settings, self._sound = replay, settings, sound
        sound.use(replay.save.content.sounds)
        self.last = len(replay) - 1
        self.playing, self.speed = True, 1.0
        self.landmarks = replay.frames_of(LANDMARKS)
        self.seek(0)

    @property
    def over(self) -> bool:
        return self.frame == self.last and not self.renderer.busy

    @property
    def actions(self) -> int:
        return self._shot.actions

    def seek(self, frame: int) -> None:
        self.frame = max(0, min(frame, self.last))
        self._shot = shot = self.replay.frame_at(self.frame)
        self.view = shot.view
        self.renderer = WorldRenderer(self.replay.save.content, shot.view, render_settings(self._settings))
        self.narration, self.rolls, self._held = Narration(self.replay.save.content), RecentRolls(), 0.0
        for view in (self.replay.frame_at(max(self.frame - 1, 0)).view, shot.view):
            self.narration.expect(view)
        before = reversed(self.replay.events[: shot.told - len(shot.events)])
        recap = next((event for event in before if event.kind in NARRATED), None)
        fresh = any(event.kind in NARRATED for event in shot.events)
        self._show(shot.events if fresh or not recap else [recap, *shot.events])
        self.narration.settle(shot.view)
        self.rolls.tumbling = 0

    def leap(self, way: int) -> None:
        """Seeks to the next new place or fight, or to the one before."""
        stops = [0, *self.landmarks, self.last]
        place = bisect_right(stops, self.frame) if way > 0 else bisect_left(stops, self.frame) - 1
        self.seek(stops[max(0, min(place, len(stops) - 1))])

    def toggle(self) -> None:
        self.playing = self.over or not self.playing
        if self.over:
            self.seek(0)

    def change_speed(self, way: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + way, len(SPEEDS) - 1))]

    def update(self, dt: float) -> bool:
        """Returns whether there is anything new for the panels to show."""
        look = render_settings(self._settings)
        self.renderer.look = replace(look, speed=look.speed * self.speed)
        self._sound.ambience(self.view.ambience, blazing=self.renderer.blazing)
        self._sound.music(self.renderer.music)
        if not self.playing:
            if not self.renderer.busy:
                self.renderer.update(dt)  # so that flames go on flickering
            return False
        tumbling, events = self.rolls.tumbling > 0, self.renderer.update(dt)
        self.rolls.update(dt, self.renderer.look.speed)
        self.narration.update(dt)
        self._show(events)
        for event in events:
            self._sound.hear(event, self.replay.save.content)
        return self._go_on(dt) or tumbling or bool(events)

    def _go_on(self, dt: float) -> bool:
        if self.renderer.backlog > 0.05:
            return False
        stale, self.view = self.view is not self._shot.view, self._shot.view
        if stale:
            self._settle()
        self._held -= dt * self.speed
        if self._held > 0 or not dt:
            return stale
        if self.narration.overflow and self.narration.overflow[0].narrated:
            self.narration.turn_page()
            self._held = LONGEST_READ / 2
        elif self.frame < self.last:
            self.frame += 1
            self._shot = self.replay.frame_at(self.frame)
            self._held = 0 if self._settings.speed else BEAT
            self.narration.move_on()
            self.narration.expect(self._shot.view)
            self.rolls.move_on()
            self.renderer.play(self._shot.events, self._shot.view)
        else:
            self.playing = self.renderer.busy
        return True

    def _settle(self) -> None:
        """Puts up the story of a round that has just been played, and leaves time to read it."""
        self.narration.settle(self.view)
        fresh = sum(len(each.text) for each in self.narration.passages if each.in_a_round and not each.past)
        self._held = max(self._held, min(fresh / LETTERS_A_SECOND, LONGEST_READ))

    def _show(self, events: list[Event]) -> None:
        for event in events:
            self.narration.add(event)
            self.rolls.add(event)
            if event.kind in NARRATED:
                self._held = min(max(self._held, 0) + len(event.text) / LETTERS_A_SECOND, LONGEST_READ)
