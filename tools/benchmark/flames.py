"""Whole frames of a walk beside 200 burning cells, against one full-screen blit."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from game import Action, Game
from tools.benchmark.burning import SMALL, hall
from tools.benchmark.meters import SIZES, Blits, Laps, Size, afresh, label
from tools.benchmark.playing import SEED, WindowedGame
from tools.benchmark.results import Measurement, summarise

STEPS = 30


def measure() -> Iterator[Measurement]:
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            frames, blit = afresh(_walk, Path(folder, "hall"), size)
        yield from summarise(f"200 cells burning, {label(size)} / blit", frames.times, [blit])


def _walk(folder: Path, size: Size) -> tuple[Laps, float]:
    game = Game.start(hall(folder, SMALL), seed=SEED)
    sitting, frames, blits = WindowedGame(game, size), Laps(), Blits(size)
    for step in range(STEPS):
        down, across = step < 2, 1 if step // 4 % 2 else -1
        sitting.act(Action("step", to=game.view().focus.shifted(0 if down else across, down)))
        sitting.dungeon.presenter.renderer.look_at(game.view().focus.shifted(0, 9))
        sitting.watch(frames)
        blits.burst()
    assert len(game.view().chart.harmful) == 200
    sitting.close()
    return frames, blits.median
