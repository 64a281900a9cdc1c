"""Plays one whole game with a bot, through the real engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from game.bots import BOTS
from game.bots.balance.damage_tracker import DamageRecord, DamageTracker
from game.bots.players import Bot
from game.content.catalogue import Content
from game.engine.game import Game
from game.engine.view import View
from game.rules.ruleset import Difficulty

Result = Literal["won", "lost", "stuck", "error"]
OnFinished = Callable[[Game], object] | None  # is given each game once it is over
LONGEST_RANDOM_GAME = 2000
PATIENCE = 1000  # actions without progress


@dataclass(frozen=True, slots=True)
class Run:
    """The result of one game."""

    seed: int
    result: Result
    actions: int
    areas: tuple[str, ...]  # those entered
    digest: str
    message: str = ""  # why it is stuck, or the error
    damage: tuple[DamageRecord, ...] = ()
    fired: tuple[tuple[str, int], ...] = ()  # each house rule that was on, and how often it acted


def run(
    content: Content,
    party: Sequence[str] | None,
    bot: str,
    difficulty: Difficulty,
    seed: int,
    keep: OnFinished = None,
) -> Run:
    """Starts a game and plays it. An exception is reported in the result, so it does not stop other games."""
    game = Game.start(content, party, seed, difficulty=difficulty)
    chart, tracker = game.view().chart, DamageTracker(BOTS[bot](seed), game)
    try:
        result, message = play(game, tracker, LONGEST_RANDOM_GAME if bot == "random" else None)
        digest = game.digest()
    except Exception as error:
        result, digest = "error", ""
        message = f"{type(error).__name__} after {len(game.actions)} actions: {error}"
    if keep:
        keep(game)
    fired = tuple(game.fired().items())
    return Run(seed, result, len(game.actions), tuple(chart.areas), digest, message, tracker.damage(), fired)


def play(game: Game, bot: Bot, most_actions: int | None = None) -> tuple[Result, str]:
    """Plays to the end, and returns the result and why the bot is stuck, if it is.

    A game that reaches `most_actions` is lost. With no such limit, it must keep making progress.
    """
    reached, idle = None, 0
    while question := game.question:
        view = game.view(question.seat)
        progress = _progress(view)
        reached, idle = progress, idle + 1 if progress == reached else 0
        if not question.options:
            return "stuck", f"No legal action, {_location(view)}."
        if most_actions is None and idle >= PATIENCE:
            return "stuck", f"No progress in {PATIENCE} actions, {_location(view)}."
        if most_actions is not None and len(game.actions) >= most_actions:
            return "lost", ""
        action = bot.choose(question, view)
        if action.verb == "quit":
            return "stuck", f"The bot found nothing left to try, {_location(view)}."
        game.apply(action)
    outcome = game.outcome
    return "won" if outcome and outcome.result == "won" else "lost", ""


def _progress(view: View) -> tuple[int, int, int]:
    """Returns measures of progress. Each can rise only so far, so every game ends."""
    return len(view.chart.ground), len(view.chart.trodden), sum(aim.met for aim in view.goal)


def _location(view: View) -> str:
    place = f"at ({view.focus.x}, {view.focus.y})"
    return f"{place} in {view.area}" if view.area else place
