"""A new hero can buy only what is no rarer than their people's acquisition die."""

from game.content.catalogue import Content
from game.content.definitions.creatures import HeroDef
from game.content.definitions.shops import Ware
from game.engine.components.creatures import Creature
from game.engine.house_rules.base import Proceed, wraps
from game.engine.house_rules.shop import Shopkeeping
from game.engine.model.steps.turns import ReadyHero
from game.engine.queries.names import the
from game.rules.ruleset import Ruleset


class StartingAcquisitions(Shopkeeping):
    id = "starting_acquisitions"

    @classmethod
    def idle(cls, rules: Ruleset) -> str:
        return "the starting kit is fixed, and there is no outfitter" if rules.rolled_scores else ""

    @classmethod
    def wares(cls, content: Content, people: str, new: bool, stock: list[Ware]) -> list[Ware]:
        return [
            ware for ware in stock if not new or content.gear(ware.item).rarity <= cls._die(content, people)
        ]

    def opening_stock(self, hero: HeroDef) -> list[Ware]:
        return [] if hero.adventures else self.w.content.stock()

    @wraps(ReadyHero)
    def hold_back(self, step: ReadyHero, proceed: Proceed) -> None:
        proceed()
        w = self.w
        born = w.content.heroes[w.get(step.hero, Creature).kind]
        stock = [] if step.late else self.opening_stock(born)
        if kept := len(stock) - len(self.wares(w.content, born.people, True, stock)):
            die = self._die(w.content, born.people)
            self.say(
                f"The outfitter keeps the rarer goods ({kept}) from {the(w, step.hero)}, whose die is d{die}."
            )

    @classmethod
    def _die(cls, content: Content, people: str) -> int:
        entry = content.house_rules[cls.id]
        return entry.table.get(people, entry.numbers["others"])
