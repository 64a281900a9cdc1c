"""Plays many games, in one process or several. Game `n` has the seed `seed + n`, whoever plays it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.bots import BOTS
from game.bots.game_runner import OnFinished, Run, run
from game.bots.report import SimReport
from game.bots.workers import play_seeds
from game.content.catalogue import Content
from game.content.map_objects import Area
from game.errors import Refused
from game.rules.ruleset import Difficulty


def simulate(
    load_content: Callable[[], Content],
    *,
    runs: int,
    seed: int = 0,
    party: Sequence[str] | None = None,
    bot: str = "sensible",
    jobs: int = 1,
    difficulty: Difficulty = "as written",
    keep: OnFinished = None,
    played: Callable[[], object] = lambda: None,
) -> SimReport:
    """Plays `runs` games. With several jobs, each process calls `load_content`, so it must be picklable."""
    if bot not in BOTS:
        raise Refused(f"There is no bot '{bot}'. Choose from: {', '.join(BOTS)}.")
    if runs < 1 or jobs < 1:
        raise Refused("A simulation needs at least one run and one job.")
    content, games = load_content(), []
    play = partial(_run, party, bot, difficulty, keep)
    for game in play_seeds(play, range(seed, seed + runs), content, load_content, jobs):
        games.append(game)
        played()
    return SimReport(tuple(games), _area_names(content))


def _run(
    party: Sequence[str] | None,
    bot: str,
    difficulty: Difficulty,
    keep: OnFinished,
    content: Content,
    seed: int,
) -> Run:
    return run(content, party, bot, difficulty, seed, keep)


def _area_names(content: Content) -> tuple[str, ...]:
    shapes = (shape for floor in content.floors for shape in floor.objects if isinstance(shape, Area))
    return tuple(dict.fromkeys(shape.name for shape in shapes))
