"""The balance report, for people and as JSON."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, cycle, islice
from typing import Any

from game.bots.balance.damage_tracker import DamageRecord
from game.bots.report import SimReport, interval
from game.content.catalogue import Content
from game.engine.seat_lookup import playable_heroes
from game.rules.grid import Pos
from game.rules.rulesets import RULESETS

Party = tuple[str, ...]
BETWEEN_AREAS = "(between areas)"
BAR = 20


def party_of(size: int, party: Sequence[str], content: Content) -> Party:
    """Returns the first `size` heroes of `party`, joined if need be by those who are not in it."""
    others = (id for id in playable_heroes(content) if id not in party)
    return tuple(islice(chain(party, others, cycle(party)), size))


def sizes_of(content: Content) -> range:
    return range(1, RULESETS[content.adventure.ruleset].largest_party + 1)


class BalanceReport:
    def __init__(self, reports: Mapping[Party, SimReport]) -> None:
        self._reports = reports
        games = tuple(game for report in reports.values() for game in report.games)
        self.total = SimReport(games, next(iter(reports.values())).area_names)
        self._harms = [harm for game in games for harm in game.damage]
        self._by_area = self._tally(lambda harm: harm.area or BETWEEN_AREAS)
        self._by_cause = self._tally(lambda harm: harm.cause)

    def cells(self, kind: str) -> Counter[Pos]:
        """Returns the STAMINA lost on each cell for `hurt`, or else how many fell or died there."""
        found: Counter[Pos] = Counter()
        for harm in self._harms:
            if harm.kind == kind:
                found[harm.at] += harm.amount or 1
        return found

    def as_json(self) -> dict[str, Any]:
        parties = [
            {"party": party, "runs": len(report.games), "won": report.count("won")}
            | {"interval": interval(report.count("won"), len(report.games))}
            for party, report in self._reports.items()
        ]
        return self.total.as_json() | {
            "parties": parties,
            "by_area": self._by_area,
            "by_cause": self._by_cause,
        }

    def as_text(self) -> str:
        tables = [self._parties()]
        if self._harms:
            tables += [self._costs("Area", self._by_area), self._costs("Monster", self._by_cause)]
        return "\n\n".join([*map(_aligned, tables), self.total.as_text()])

    def _tally(self, key: Callable[[DamageRecord], str]) -> dict[str, dict[str, int]]:
        """Adds up the damage by `key`, the worst first."""
        rows: dict[str, dict[str, int]] = defaultdict(lambda: {"stamina": 0, "fell": 0, "died": 0})
        for harm in self._harms:
            rows[key(harm)]["stamina" if harm.kind == "hurt" else harm.kind] += harm.amount or 1
        return dict(sorted(rows.items(), key=lambda row: (-row[1]["stamina"], row[0])))

    def _parties(self) -> Iterator[Sequence[str]]:
        yield "Heroes", "Games", "Won", "95% interval", "Party"
        for party, report in self._reports.items():
            won, runs = report.count("won"), len(report.games)
            low, high = interval(won, runs)
            rate, margin = f"{won / runs:.0%}", f"{low:.0%} to {high:.0%}"
            yield str(len(party)), str(runs), rate, margin, ", ".join(party)

    def _costs(self, title: str, rows: Mapping[str, Mapping[str, int]]) -> Iterator[Sequence[str]]:
        yield title, "Deaths", "Knocked out", "STAMINA lost a game", ""
        worst = max(row["stamina"] for row in rows.values()) or 1
        for name, row in rows.items():
            lost = f"{row['stamina'] / len(self.total.games):.1f}"
            yield name, str(row["died"]), str(row["fell"]), lost, "#" * round(BAR * row["stamina"] / worst)


def _aligned(rows: Iterator[Sequence[str]]) -> str:
    """Lays out a table whose first and last columns are words, and whose others are numbers."""
    table = list(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        "  ".join([first.ljust(widths[0]), *map(str.rjust, numbers, widths[1:]), last]).rstrip()
        for first, *numbers, last in table
    )
