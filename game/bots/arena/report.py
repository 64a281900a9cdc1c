"""The arena's report: the totals of many fights, as text and as JSON."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Any

from game.bots.arena.fight_runner import FightResult
from game.bots.game_runner import Result
from game.bots.report import fault_lines, interval


@dataclass(frozen=True, slots=True)
class ArenaReport:
    fights: Sequence[FightResult]  # in order of seed

    def count(self, result: Result) -> int:
        return sum(fight.result == result for fight in self.fights)

    @property
    def played(self) -> list[FightResult]:
        return [fight for fight in self.fights if fight.result != "error"]

    @property
    def stamina_lost(self) -> float:
        return fmean([fight.stamina_lost for fight in self.played] or [0])

    @property
    def rounds(self) -> float:
        return median([fight.rounds for fight in self.played] or [0])

    @property
    def orders(self) -> dict[str, int]:
        """Returns how often each verb was a hero's order for a round, commonest first."""
        return dict(Counter(order.verb for fight in self.fights for order in fight.orders).most_common())

    @property
    def rooms(self) -> dict[str, "ArenaReport"]:
        names = dict.fromkeys(fight.room for fight in self.fights)
        return {name: ArenaReport([each for each in self.fights if each.room == name]) for name in names}

    @property
    def faults(self) -> list[FightResult]:
        return [fight for fight in self.fights if fight.result in ("stuck", "error")]

    def totals(self) -> dict[str, Any]:
        return {
            "runs": len(self.fights),
            "won": self.count("won"),
            "lost": self.count("lost"),
            "stuck": self.count("stuck"),
            "errors": self.count("error"),
            "stamina_lost": round(self.stamina_lost, 2),
            "rounds": self.rounds,
            "orders": self.orders,
        }

    def as_json(self) -> dict[str, Any]:
        return self.totals() | {
            "rooms": {name: room.totals() for name, room in self.rooms.items()},
            "faults": [{"seed": f.seed, "result": f.result, "message": f.message} for f in self.faults],
        }

    def as_text(self) -> str:
        totals, runs, won = self.totals(), len(self.fights), self.count("won")
        low, high = interval(won, runs)
        given = sum(self.orders.values())
        shares = ", ".join(f"{verb} {times / given:.0%}" for verb, times in self.orders.items())
        return "\n".join(
            [
                f"Won {won} of {runs}: {won / runs:.0%} (95% interval {low:.0%} to {high:.0%}).",
                "Lost {lost}, stuck {stuck}, errors {errors}.".format_map(totals),
                f"STAMINA lost in a fight: {self.stamina_lost:.1f}. Rounds, the median: {self.rounds:g}.",
                f"Orders: {shares or 'none'}.",
                *(
                    f"  {name}: won {room.count('won')} of {len(room.fights)}, "
                    f"STAMINA {room.stamina_lost:.1f}, rounds {room.rounds:g}"
                    for name, room in self.rooms.items()
                ),
                *fault_lines(self.faults),
            ]
        )
