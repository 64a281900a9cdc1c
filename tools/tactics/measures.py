"""Plays sets of fights on the same seeds, and compares them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from game.bots.arena.fight_runner import Match, run_fight
from game.bots.arena.line_up import line_up
from game.bots.arena.report import ArenaReport
from game.bots.players import Bot
from game.bots.workers import play_seeds
from game.content.catalogue import Content

ORDINARY = ("attack", "shoot", "stand")  # one who stands strikes whatever comes into reach


@dataclass(frozen=True, slots=True)
class Bench:
    content: Content
    load_content: Callable[[], Content]
    seeds: range
    jobs: int

    def play(self, bot: Callable[[int], Bot], party: Sequence[str], boss: str = "") -> ArenaReport:
        match = Match(line_up(self.content, [boss] if boss else None), tuple(party), bot)
        play = partial(run_fight, match)
        return ArenaReport(list(play_seeds(play, self.seeds, self.content, self.load_content, self.jobs)))


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) / sqrt(len(values)) if len(values) > 1 else 0


def extra_loss(report: ArenaReport, baseline: ArenaReport) -> tuple[float, float]:
    """Returns how much more STAMINA was lost than in the baseline, seed by seed, with its standard error."""
    pairs = zip(report.fights, baseline.fights, strict=True)
    return mean_and_error([one.stamina_lost - other.stamina_lost for one, other in pairs])


def shares(report: ArenaReport) -> dict[str, float]:
    """Returns each order's share. All spells count as one order, as do all talents and flasks."""
    verbs = (order.verb for fight in report.fights for order in fight.orders)
    counts = Counter("attack" if verb in ORDINARY else verb for verb in verbs)
    return {verb: times / counts.total() for verb, times in counts.most_common()}


def choices(reports: Sequence[ArenaReport]) -> Counter[str]:
    """Counts the orders given: a spell or an ability by its id, and any other by its verb."""
    return Counter(order.what or order.verb for each in reports for f in each.fights for order in f.orders)
