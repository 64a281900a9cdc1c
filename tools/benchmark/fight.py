"""Whole frames of the busiest fight that six heroes meet in The Well, against one full-screen blit."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game import Action, Game, load
from tools.benchmark.meters import SIZES, Blits, Laps, Size, afresh, label
from tools.benchmark.playing import SEED, WindowedGame, choices
from tools.benchmark.results import Measurement, summarise
from tools.screenshots.tour import EVERYONE

APPROACH = 6  # actions that are shown before the fight, as a player would have seen them


def measure() -> Iterator[Measurement]:
    before, during, figures = _busiest()
    for size in SIZES:
        frames, blit = afresh(_show, before, during, size)
        yield from summarise(f"{figures} figures, {label(size)} / blit", frames.times, [blit])


def _begin() -> Game:
    return Game.start(load("well"), EVERYONE, SEED)


def _busiest() -> tuple[list[Action], list[Action], int]:
    """Returns the actions before the most crowded fight, those in it, and the number of figures."""
    game, crowds = _begin(), []
    for action in choices(game):
        crowds.append(len(game.view().figures) if game.view().round else 0)
        game.apply(action)
    fights = [list(run) for _, run in groupby(range(len(crowds)), lambda n: crowds[n] > 0)]
    fight = next(run for run in fights if crowds.index(max(crowds)) in run)
    return game.actions[: fight[0]], game.actions[fight[0] : fight[-1] + 1], max(crowds)


def _show(before: Sequence[Action], during: Sequence[Action], size: Size) -> tuple[Laps, float]:
    """Times the fight's frames, autosaves included but not the engine. Also returns the median blit."""
    game = _begin()
    for action in before[:-APPROACH]:
        game.apply(action)
    sitting, frames, blits = WindowedGame(game, size), Laps(), Blits(size)
    for action in before[-APPROACH:]:
        sitting.act(action)
        sitting.watch(Laps())
    for action in during:
        sitting.act(action)
        sitting.watch(frames)
        blits.burst()
    sitting.close()
    return frames, blits.median
