"""Each exotic thing that is carried raises one ability and lowers another."""

from collections.abc import Iterable

from game.engine.components.creatures import Inventory
from game.engine.house_rules.base import HouseRule
from game.engine.house_rules.fear import Fear
from game.engine.queries.creatures import creature_def
from game.engine.queries.inventory import gear
from game.engine.queries.names import listing, the_item
from game.engine.queries.roll_modifiers import score_name
from game.engine.view import Status
from game.rules.rolls import Term
from game.rules.skills import printed

SOURCES = {
    "accursed": "Accursed treasure",
    "dwarven": "Dwarven treasure",
    "elven": "Elven treasure",
    "magic": "Magic treasure",
    "artifact": "Artifact",
}
NOT_TESTS = {
    "attack": "on attack totals",
    "damage_die": "on the damage die",
    "damage": "damage",
    "protection": "protection",
    "stamina": "initial STAMINA",
    "courage": "on fear checks",
}


class TreasurePower(HouseRule):
    id = "treasure_power"
    terms = tuple(SOURCES.values())

    def modifiers(self, who: int, score: str) -> Iterable[Term]:
        words = self.entry.words
        for origin, items in self._carried(who).items():
            for ability, sign in zip(words.get(origin, ()), (1, -1), strict=False):
                if score in words.get(ability, ()):
                    yield Term(sign * len(items) * self.numbers["step"], SOURCES[origin])

    def marks(self, hero: int) -> Iterable[Status]:
        for origin, items in self._carried(hero).items():
            size = len(items) * self.numbers["step"]
            shifts = [
                f"{sign}{size} {listing(scores)}"
                for ability, sign in zip(self.entry.words.get(origin, ()), "+−", strict=False)
                if (scores := self._scores_behind(hero, ability))
            ]
            things = listing([the_item(self.w, item) for item in items])
            words = f"From {things}: {'; '.join(shifts) or 'no effect on this hero'}."
            yield Status(f"{self.id}/{origin}", SOURCES[origin], "icons/coin", words)

    def _scores_behind(self, hero: int, ability: str) -> list[str]:
        """Returns what an ability stands for, as this game names it, without what this hero never uses."""
        w = self.w
        used = {
            "magic": bool(creature_def(w, hero).magic),
            "damage_die": bool(w.rules.charts),
            "courage": any(isinstance(rule, Fear) for rule in w.house),
        }
        scores = (score for score in self.entry.words.get(ability, ()) if used.get(score, True))
        return [self._named(hero, score) for score in scores]

    def _named(self, hero: int, score: str) -> str:
        if score in NOT_TESTS:
            return NOT_TESTS[score]
        name = score_name(self.w, hero, score)
        return name if name.lower() == printed(score).lower() else f"{name} for {printed(score)}"

    def _carried(self, who: int) -> dict[str, list[int]]:
        """Returns the exotic things that someone has, by origin."""
        kit = self.w.maybe(who, Inventory)
        found: dict[str, list[int]] = {}
        for item in kit.items if kit else ():
            if origin := gear(self.w, item).origin:
                found.setdefault(origin, []).append(item)
        return found
