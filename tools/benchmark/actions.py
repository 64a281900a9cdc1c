"""Every action of a whole game, with its sight, light and monsters, against one full-screen blit."""

from collections.abc import Iterator

from game import Game, load
from tools.benchmark.meters import SIZES, Blits, Laps, afresh
from tools.benchmark.playing import SEED, answer, choices
from tools.benchmark.results import Result

BETWEEN_BLITS = 10  # actions


def measure() -> Iterator[Result]:
    actions, blit = afresh(_play)
    name = f"{len(actions.times)} in The Well"
    yield Result(f"{name}: median / blit", actions.median, blit, 15)
    yield Result(f"{name}: 99th percentile / blit", actions.p99, blit, 100)


def _play() -> tuple[Laps, float]:
    game, actions, blits = Game.start(load("well"), seed=SEED), Laps(), Blits(SIZES[0])
    for number, action in enumerate(choices(game)):
        with actions.lap():
            answer(game, action)
        if number % BETWEEN_BLITS == 0:
            blits.burst()
    return actions, blits.median
