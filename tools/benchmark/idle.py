"""The real loop with no input, against the same scene redrawn 60 times a second. All threads count."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

import pygame as pg

from game import Game, load
from game.ui.application import FRAME_RATE, App
from tools.benchmark.meters import SIZES, Size, afresh, label
from tools.benchmark.playing import SEED, WindowedGame
from tools.benchmark.results import Measurement

SECONDS, ROUNDS = 4, 3  # for each way of waiting
WAYS = ("flickering", "flicker off", "minimised")


def measure() -> Iterator[Measurement]:
    for size in SIZES:
        loads = afresh(_loads, size)
        for way in WAYS:
            yield Measurement(f"{label(size)}, {way} / 60 frames a second", loads[way], loads[""], "%")


def _loads(size: Size) -> dict[str, float]:
    window = WindowedGame(Game.start(load("well"), seed=SEED), size)
    app, loads = window.app, {way: list[float]() for way in ("", *WAYS)}
    for _ in range(ROUNDS):
        for way, samples in loads.items():
            app.change(flicker=way != "flicker off", window=size)
            app.step([pg.Event(pg.WINDOWMINIMIZED if way == "minimised" else pg.WINDOWRESTORED)], 0)
            app.paint()
            samples.append(_load(partial(_wait if way else _redraw, app)))
    window.close()
    return {way: median(samples) for way, samples in loads.items()}


def _load(work: Callable[[], None]) -> float:
    """Returns the percentage of one processor that the work takes."""
    used, began = time.process_time(), time.perf_counter()
    work()
    return 100 * (time.process_time() - used) / (time.perf_counter() - began)


def _wait(app: App) -> None:
    app.running = True
    pg.time.set_timer(pg.QUIT, round(SECONDS * 1000), 1)
    app.run()


def _redraw(app: App) -> None:
    """Paints the whole picture at the frame rate, without laying out the panels again."""
    clock = pg.Clock()
    for _ in range(round(SECONDS * FRAME_RATE)):
        app.step(pg.event.get(), clock.tick(FRAME_RATE) / 1000)
        app.screen.backdrop(app.display.surface)
        app.display.surface.blits(app.canvas.blits, doreturn=False)
        app.display.window.flip()
