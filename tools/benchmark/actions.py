"""Every action of a whole game, with its sight, light and monsters, against one full-screen blit.

A bot may send a journey of any length as one action. The window sends a step at a time. Both are measured.
"""

from collections.abc import Iterator
from dataclasses import replace

from game import Action, Game, load
from tools.benchmark.meters import SIZES, Blits, Laps, afresh
from tools.benchmark.playing import SEED, answer, choices
from tools.benchmark.results import Result

BETWEEN_BLITS = 10  # actions


def measure() -> Iterator[Result]:
    for stepwise, sort in ((True, "by steps"), (False, "by journeys")):
        actions, blit = afresh(_play, stepwise)
        name = f"{len(actions.times)} in The Well, {sort}"
        yield Result(f"{name}: median / blit", actions.median, blit, 15)
        yield Result(f"{name}: 99th centile", actions.p99, blit, 100)


def _play(stepwise: bool) -> tuple[Laps, float]:
    game, actions, blits = Game.start(load("well"), seed=SEED), Laps(), Blits(SIZES[0])
    for choice in choices(game):
        for action in _steps(game, choice) if stepwise else (choice,):
            with actions.lap():
                answer(game, action)
            if len(actions.times) % BETWEEN_BLITS == 1:
                blits.burst()
    return actions, blits.median


def _steps(game: Game, action: Action) -> Iterator[Action]:
    """A journey a cell at a time, until something stops it. Any other action comes back whole."""
    view, route = game.view(), None
    if action.verb == "explore":
        route = view.chart.route_to_unknown(view.focus)
    elif action.verb == "travel" and action.to:
        route = view.chart.route(view.focus, action.to)
    if not route:
        yield action
    for cell in route or ():
        told = len(game.events())
        yield replace(action, verb="travel", to=cell)
        halted = any(event.kind == "halted" for event in game.events(since=told))
        if halted or game.view().focus != cell or not game.question or game.question.kind != "explore":
            return
