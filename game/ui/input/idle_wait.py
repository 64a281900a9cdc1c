"""Waits for input. pygame's own `event.wait` wakes every millisecond, which drains a battery."""

import time

import pygame as pg

ALERT, DROWSY, ASLEEP = 1 / 60, 1 / 24, 1 / 4  # seconds between looks at the input
DROWSY_AFTER = 0.5


class IdleWaiter:
    """Polls for input: less often once the player is idle, and seldom while the window is hidden."""

    def __init__(self) -> None:
        self._last_input = time.monotonic()

    def wait(self, seconds: float, hidden: bool) -> list[pg.Event]:
        """Returns the first events to come, or none when the time is up."""
        now = time.monotonic()
        glance = ASLEEP if hidden else DROWSY if now - self._last_input > DROWSY_AFTER else ALERT
        while not (events := pg.event.get()) and (left := now + seconds - time.monotonic()) > 0:
            time.sleep(min(left, glance))
        if events:
            self._last_input = time.monotonic()
        return events
