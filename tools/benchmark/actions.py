"""Every action of a whole game, with its sight, light and monsters, against one full-screen blit.

A bot may send a journey of any length as one action. The window sends a step at a time. Both are measured.
"""

from collections.abc import Iterator
from dataclasses import replace

from game import Action, Game, load
from tools.benchmark.meters import SIZES, Blits, Laps, afresh
from tools.benchmark.playing import SEED, answer, choices
from tools.benchmark.results import Measurement, summarise

BETWEEN_BLITS = 10  # actions


def measure() -> Iterator[Measurement]:
    for stepwise, sort in ((True, "by steps"), (False, "by journeys")):
        actions, blit = afresh(_play, stepwise)
        yield from summarise(f"{len(actions.times)} in The Well, {sort} / blit", actions.times, [blit])


def _play(stepwise: bool) -> tuple[Laps, float]:
    """Times every action of one game. Returns those times, and the median blit."""
    game, actions, blits = Game.start(load("well"), seed=SEED), Laps(), Blits(SIZES[0])
    for choice in choices(game):
        for action in _steps(game, choice) if stepwise else (choice,):
            with actions.lap():
                answer(game, action)
            if len(actions.times) % BETWEEN_BLITS == 1:
                blits.burst()
    return actions, blits.median


def _steps(game: Game, action: Action) -> Iterator[Action]:
    """Yields a journey a cell at a time, until something stops it. Any other action is yielded whole."""
    if action.verb not in ("explore", "travel"):
        yield action
        return
    yield replace(action, paced=True)
    while game.question and any(option.action.verb == "walk_on" for option in game.question.options):
        yield Action("walk_on")
