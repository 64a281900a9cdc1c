"""Whole frames while the party explores, against one full-screen blit.

Each step after the first is taken within a frame, as in play, so the engine's work counts, as do autosaves.
"""

from collections.abc import Iterator
from itertools import product

from game import Game, load
from game.bots import BOTS
from tools.benchmark.meters import SIZES, Blits, Laps, Size, afresh, label
from tools.benchmark.playing import SEED, WindowedGame
from tools.benchmark.results import Measurement, summarise

PLACES = {"well": "The Well", "mint": "The Goblin Mint"}
FRAMES = 2000


def measure() -> Iterator[Measurement]:
    for adventure, size in product(PLACES, SIZES):
        frames, blit = afresh(_walk, adventure, size)
        yield from summarise(f"{PLACES[adventure]}, {label(size)} / blit", frames.times, [blit])


def _walk(adventure: str, size: Size) -> tuple[Laps, float]:
    """Times the frames of the bot's journeys. All else that it does is shown at once, and not timed."""
    game, bot = Game.start(load(adventure), seed=SEED), BOTS["sensible"](SEED)
    sitting, frames, blits = WindowedGame(game, size), Laps(), Blits(size)
    while (question := game.question) and len(frames.times) < FRAMES:
        action = bot.choose(question, game.view(question.seat))
        if action.verb in ("explore", "travel"):
            sitting.walk(action, frames)
            blits.burst()
        else:
            sitting.act(action)
        sitting.dungeon.presenter.skip()
        sitting.watch(Laps())
    sitting.close()
    return frames, blits.median
