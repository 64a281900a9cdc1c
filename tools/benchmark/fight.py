"""Whole frames of the busiest fight that six heroes meet in The Well, against one full-screen blit."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game import Action, Game, load
from tools.benchmark.meters import SIZES, Blits, Laps, Size, afresh, label
from tools.benchmark.playing import SEED, Sitting, choices
from tools.benchmark.results import Result
from tools.screenshots.screens import EVERYONE

APPROACH = 6  # actions that are shown before the fight, as a player would have seen them


def measure() -> Iterator[Result]:
    before, during, figures = _busiest()
    for size in SIZES:
        frames, blit = afresh(_show, before, during, size)
        name = f"{figures} figures, {label(size)}"
        yield Result(f"{name}: median / blit", frames.median, blit, 25)
        yield Result(f"{name}: 99th percentile / blit", frames.p99, blit, 60)


def _begin() -> Game:
    return Game.start(load("well"), EVERYONE, SEED)


def _busiest() -> tuple[list[Action], list[Action], int]:
    """The actions before the fight with the most figures in sight, those in it, and how many there are."""
    game, crowds = _begin(), []
    for action in choices(game):
        crowds.append(len(game.view().figures) if game.view().round else 0)
        game.apply(action)
    fights = [list(run) for _, run in groupby(range(len(crowds)), lambda n: crowds[n] > 0)]
    fight = next(run for run in fights if crowds.index(max(crowds)) in run)
    return game.actions[: fight[0]], game.actions[fight[0] : fight[-1] + 1], max(crowds)


def _show(before: Sequence[Action], during: Sequence[Action], size: Size) -> tuple[Laps, float]:
    """The engine's answer has a row of its own. All that follows is here, the autosave's snapshot too."""
    game = _begin()
    for action in before[:-APPROACH]:
        game.apply(action)
    sitting, frames, blits = Sitting(game, size), Laps(), Blits(size)
    for action in before[-APPROACH:]:
        sitting.act(action)
        sitting.watch(Laps())
    for action in during:
        sitting.act(action)
        sitting.watch(frames)
        blits.burst()
    sitting.close()
    return frames, blits.median
