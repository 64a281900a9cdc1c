"""The real loop with no input, against the same scene redrawn 60 times a second. All threads count."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

import pygame as pg

from game import Game, load
from game.ui.application import FRAME_RATE, App
from tools.benchmark.meters import SIZES, Size, afresh, label
from tools.benchmark.playing import SEED, Sitting
from tools.benchmark.results import Result

SPELL, ROUNDS = 4, 3  # seconds, and how many of them each way of waiting has
NEXT_TO_NONE = 0.05
TARGETS = {"flickering": 0.25, "flicker off": NEXT_TO_NONE, "minimised": NEXT_TO_NONE}


def measure() -> Iterator[Result]:
    for size in SIZES:
        loads = afresh(_loads, size)
        for way, most in TARGETS.items():
            yield Result(f"{label(size)}, {way} / 60 frames a second", loads[way], loads[""], most, "%")


def _loads(size: Size) -> dict[str, float]:
    sitting = Sitting(Game.start(load("well"), seed=SEED), size)
    app, loads = sitting.app, {way: list[float]() for way in ("", *TARGETS)}
    for _ in range(ROUNDS):
        for way, spells in loads.items():
            app.change(flicker=way != "flicker off", window=size)
            app.step([pg.Event(pg.WINDOWMINIMIZED if way == "minimised" else pg.WINDOWRESTORED)], 0)
            app.paint()
            spells.append(_load(partial(_wait if way else _redraw, app)))
    sitting.close()
    return {way: median(spells) for way, spells in loads.items()}


def _load(spell: Callable[[], None]) -> float:
    """As a percentage of one processor."""
    used, began = time.process_time(), time.perf_counter()
    spell()
    return 100 * (time.process_time() - used) / (time.perf_counter() - began)


def _wait(app: App) -> None:
    app.running = True
    pg.time.set_timer(pg.QUIT, round(SPELL * 1000), 1)
    app.run()


def _redraw(app: App) -> None:
    """The whole picture is painted again, but the panels are not laid out again."""
    clock = pg.Clock()
    for _ in range(round(SPELL * FRAME_RATE)):
        app.step(pg.event.get(), clock.tick(FRAME_RATE) / 1000)
        app.screen.backdrop(app.display.surface)
        app.display.surface.blits(app.canvas.blits, doreturn=False)
        app.display.window.flip()
