"""Each exotic thing that is carried raises one ability and lowers another."""

from collections import Counter
from collections.abc import Iterable

from game.engine.components.creatures import Inventory
from game.engine.house_rules.base import HouseRule
from game.engine.queries.inventory import gear
from game.engine.view import Status
from game.rules.rolls import Term

SOURCES = {
    "accursed": "Accursed treasure",
    "dwarven": "Dwarven treasure",
    "elven": "Elven treasure",
    "magic": "Magic treasure",
    "artifact": "Artifact",
}


class TreasurePower(HouseRule):
    id = "treasure_power"
    terms = tuple(SOURCES.values())

    def modifiers(self, who: int, score: str) -> Iterable[Term]:
        words = self.entry.words
        for origin, count in self._carried(who).items():
            for ability, sign in zip(words.get(origin, ()), (1, -1), strict=False):
                if score in words.get(ability, ()):
                    yield Term(sign * count * self.numbers["step"], SOURCES[origin])

    def marks(self, hero: int) -> Iterable[Status]:
        for origin, count in self._carried(hero).items():
            shifts = zip(self.entry.words.get(origin, ()), "+−", strict=False)
            words = ", ".join(
                f"{sign}{count * self.numbers['step']} {ability.title()}" for ability, sign in shifts
            )
            yield Status(f"{self.id}/{origin}", SOURCES[origin], "icons/coin", f"{words}.")

    def _carried(self, who: int) -> Counter[str]:
        kit = self.w.maybe(who, Inventory)
        return Counter(origin for item in (kit.items if kit else ()) if (origin := gear(self.w, item).origin))
