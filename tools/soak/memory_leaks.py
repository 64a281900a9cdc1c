"""Looks for leaks, over games that are begun, played a little and left, one after another in one window."""

import gc
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import fmean, linear_regression
from typing import NamedTuple

from game import Game, load
from game.app.requests import LeaveGame
from game.storage.settings import Settings
from game.ui.application import App
from game.ui.display import SMALLEST
from game.ui.screens.game_requests import play_game
from tools.benchmark.playing import choices
from tools.screenshots.tour import open_app

ADVENTURES = ("well", "ildior")
MOST_GROWTH = 0.05


class MemoryUse(NamedTuple):
    games: int
    objects: int
    megabytes: float  # resident; 0 where Linux's /proc is not there to tell


def memory_after_games(count: int, actions: int = 40) -> Iterator[MemoryUse]:
    """Yields what the process holds after each game. Each reads its adventure afresh, as the title does."""
    app = open_app(load(ADVENTURES[0]), SMALLEST, Settings())
    with closing(app.display):
        for seed in range(count):
            app.state.mods.content = load(ADVENTURES[seed % len(ADVENTURES)])
            _sit(app, seed, actions)
            yield _held()


def growth(megabytes: Sequence[float]) -> float:
    """Returns the share by which memory rises in half of the games, on a line fitted after the first fifth.

    No two samples can tell: what the allocator has freed but not given back swings by a tenth of the whole.
    """
    settled = megabytes[len(megabytes) // 5 :]
    if len(settled) < 2 or not all(settled):
        return 0.0
    return linear_regression(range(len(settled)), settled).slope * len(megabytes) / 2 / fmean(settled)


def _sit(app: App, seed: int, actions: int) -> None:
    dungeon = play_game(app, Game.start(app.content, seed=seed))
    for action in islice(choices(dungeon.presenter.game), actions):
        del app.stack[2:]
        dungeon.presenter.act(action)
        dungeon.presenter.skip()
        app.touch()
        app.step([], 0.25)
        app.paint()
    leave(app)
    app.step([], 0)
    app.paint()


def leave(app: App) -> None:
    """Saves the game and goes back to the title."""
    app.state.flush()
    app.follow(LeaveGame())


def _held() -> MemoryUse:
    gc.collect()
    objects, status = gc.get_objects(), Path("/proc/self/status")
    resident = re.findall(r"VmRSS:\s*(\d+)", status.read_text()) if status.exists() else ["0"]
    return MemoryUse(sum(isinstance(each, Game) for each in objects), len(objects), int(resident[0]) / 1e3)
