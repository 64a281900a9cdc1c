"""A last call at the outfitter's as a game begins, for the house rules that bear on what is sold."""

from game.content.definitions.creatures import HeroDef
from game.content.definitions.shops import Ware
from game.content.field_types import Intent, money_words
from game.engine.actions import Cost
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Item
from game.engine.house_rules.base import HouseRule, asks, choice, follows, leaving, runs
from game.engine.model.option_with_step import Asked
from game.engine.model.steps.base import Step
from game.engine.model.steps.turns import ReadyHero, Series
from game.engine.mutations import inventory
from game.engine.options.option_source import sentence
from game.engine.queries.creatures import creature_def
from game.engine.queries.inventory import has_room
from game.engine.queries.names import counted, the


class AskPurchase(Step, stored_as="Browse", quiet=True):
    hero: int


class Buy(Step, stored_as="Buy"):
    hero: int
    ware: Ware


class Shopkeeping(HouseRule):
    """The base of the rules that open a shop. With both on, the first of them keeps the one shop."""

    def opening_stock(self, hero: HeroDef) -> list[Ware]:
        return []

    @follows(ReadyHero)
    def open_up(self, step: ReadyHero) -> None:
        if self is self._keepers()[0] and not step.late and self._affordable(step.hero):
            self.w.then(AskPurchase(step.hero))

    @asks(AskPurchase)
    def browse(self, step: AskPurchase) -> Asked:
        w, hero = self.w, step.hero
        answers = [
            choice(
                hero,
                number,
                self._label(ware),
                Buy(hero, ware),
                self._intent(ware),
                cost=Cost(ware.price),
                ware=ware.item,
            )
            for number, ware in enumerate(self._affordable(hero))
        ]
        text = f"{the(w, hero)} has {money_words(w.get(hero, Inventory).silver)}, and time for one last call."
        return self.ask(hero, "The outfitter", text, [*answers, leaving(hero, "Set out", Series())])

    @runs(Buy)
    def buy(self, step: Buy) -> None:
        w, hero, ware = self.w, step.hero, step.ware
        w.get(hero, Inventory).silver -= ware.price
        w.state.silver_brought -= ware.price
        for item in inventory.new_items(w, ware.item, ware.count, w.pos(hero)):
            w.get(item, Item).issued = True
            inventory.receive(w, hero, item, "buys")
        if self._affordable(hero):
            w.then(AskPurchase(hero))

    def _keepers(self) -> list["Shopkeeping"]:
        return [rule for rule in self.w.house if isinstance(rule, Shopkeeping)]

    def _affordable(self, hero: int) -> list[Ware]:
        w, born = self.w, creature_def(self.w, hero)
        assert isinstance(born, HeroDef)
        stock = [ware for keeper in self._keepers() for ware in keeper.opening_stock(born)]
        for keeper in self._keepers():
            stock = keeper.wares(w.content, born.people, not born.adventures, stock)
        purse = w.get(hero, Inventory).silver
        return [
            ware for ware in stock if ware.price <= purse and has_room(w, hero, w.content.gear(ware.item))
        ]

    def _label(self, ware: Ware) -> str:
        return sentence(counted(self.w.content.gear(ware.item).name, ware.count))

    def _intent(self, ware: Ware) -> Intent:
        item, weapon = self.w.content.items.get(ware.item), self.w.content.weapons.get(ware.item)
        endless = weapon and weapon.range > 1 and not weapon.ammunition
        return "recover" if item and item.is_food else "progress" if endless else "neutral"
