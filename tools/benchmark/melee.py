"""Whole frames of six heroes against 12 goblins, and 36, in a burning room, against one full-screen blit."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product, takewhile

from game import Game, load
from game.content.map_objects import MonsterObject
from tools.benchmark.meters import SIZES, Blits, Laps, Size, afresh, label
from tools.benchmark.playing import SEED, WindowedGame, choices
from tools.benchmark.results import Measurement, summarise
from tools.screenshots.areas import starting_at
from tools.screenshots.surfaces import CORNER, START, painted
from tools.screenshots.tour import EVERYONE

ROUNDS = 3
CROWDS = {18: 3, 42: 1}  # figures, and the stride through the plan's goblins. Six heroes meet three for each
PLAN = """
    .............
    ......MMMff..
    ......MMMMff.
    .ff.....MMMf.
    .fff....MM...
    .fff.....fff.
    ..ffff..ffff."""


def measure() -> Iterator[Measurement]:
    for figures, size in product(CROWDS, SIZES):
        frames, blit = afresh(_show, figures, size)
        yield from summarise(f"A burning fight of {figures}, {label(size)} / blit", frames.times, [blit])


def _begin(figures: int) -> Game:
    content = painted(starting_at(load("well"), START), PLAN)
    goblins = [
        MonsterObject(monster="goblin", cells=(CORNER.shifted(x, y),))
        for y, row in enumerate(PLAN.split())
        for x, key in enumerate(row)
        if key == "M"
    ][:: CROWDS[figures]]
    first, *rest = content.floors
    content = replace(content, floors=(replace(first, objects=(*first.objects, *goblins)), *rest))
    return Game.start(content, EVERYONE, SEED)


def _show(figures: int, size: Size) -> tuple[Laps, float]:
    game = _begin(figures)
    sitting, frames, blits = WindowedGame(game, size), Laps(), Blits(size)
    assert len(game.view().figures) == figures and sitting.dungeon.presenter.renderer.blazing
    for action in takewhile(lambda _: game.view().round <= ROUNDS, choices(game)):
        sitting.act(action)
        sitting.watch(frames)
        blits.burst()
    sitting.close()
    return frames, blits.median
