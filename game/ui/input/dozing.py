"""Waiting for input. pygame's own `event.wait` wakes every millisecond, which a battery notices."""

import time

import pygame as pg


def doze(seconds: float, glance: float) -> list[pg.Event]:
    """Returns the first events to come, looking every `glance` seconds, or none when the time is up."""
    until = time.monotonic() + seconds
    while not (events := pg.event.get()) and (left := until - time.monotonic()) > 0:
        time.sleep(min(left, glance))
    return events
