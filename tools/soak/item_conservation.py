"""No item is made or lost: each is in one place, and a count changes only by a step that may change it."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.content.definitions.tables import Drop
from game.content.effects.base import Effect
from game.content.effects.items import Become, Coins, Destroy, Give, Take
from game.content.effects.monsters import Remove, SetStance
from game.content.effects.people import Join
from game.content.effects.places import Vanish
from game.content.effects.scores import Restore
from game.content.effects.tables import DrawLoot
from game.content.effects.theft import TakeCoins
from game.content.table_draws import rows_within
from game.engine.components.creatures import Aspiring, Inventory, Plunder
from game.engine.components.objects import Hidden, Item
from game.engine.house_rules.backpacks import BreakFragileItems
from game.engine.house_rules.shop import Buy
from game.engine.house_rules.story_penalties import RollStoryPenalty
from game.engine.model.steps.base import Roles, Step
from game.engine.model.steps.combat import EndFight, Shoot
from game.engine.model.steps.damage import Hurt, Succumb
from game.engine.model.steps.lanterns import Refill
from game.engine.model.steps.manoeuvres import ThrowItem
from game.engine.model.steps.objects import HandleItem
from game.engine.model.steps.people import BuyBack, BuyStock, SellItem
from game.engine.model.steps.perception import DetectParty
from game.engine.model.steps.scenes import MakeChoice, RunEffects
from game.engine.model.steps.table import RecruitHero
from game.engine.model.steps.turns import EndGame, ReadyHero
from game.engine.model.steps.wishes import GrantWish
from game.engine.model.world import World
from game.engine.queries.creatures import monster_def
from game.engine.queries.effect_conditions import subjects
from game.engine.queries.shops import ledger_of
from game.engine.queries.throws import breaks

MONEY = "money"
WATCHED = (
    BuyStock,
    BuyBack,
    SellItem,
    RunEffects,
    Hurt,
    Succumb,
    DetectParty,
    HandleItem,
    Shoot,
    ThrowItem,
    EndFight,
    EndGame,
    MakeChoice,
    RecruitHero,
    ReadyHero,
    GrantWish,
    Refill,
)


class ItemLedger:
    def __init__(self, w: World) -> None:
        self._w = w
        self._counts = self._count(w)
        self.exceeded = False  # an effect has let some score pass its initial value
        self._may_rise: set[str] = set()
        self._may_fall: set[str] = set()
        for kind in w.handlers.keys() & {*WATCHED, Buy, BreakFragileItems, RollStoryPenalty}:
            w.handlers[kind] = partial(self._watch, w.handlers[kind])

    def faults(self) -> Iterator[str]:
        """Returns what has gone wrong since it was last asked."""
        w, counts = self._w, self._count(self._w)
        for kind in counts.keys() | self._counts.keys():
            change = counts[kind] - self._counts[kind]
            if change and kind not in (self._may_rise if change > 0 else self._may_fall):
                yield f"{kind} changed by {change:+} with nothing to account for it"
        self._counts, self._may_rise, self._may_fall = counts, set(), set()
        packed = Counter(item for kit in _stores(w) for item in kit.items)
        for id, item in w.each(Item):
            places = packed.pop(id, 0) + w.on_map(id) + w.has(id, Hidden)
            held = item.holder is None or id in w.get(item.holder, Inventory).items
            if places != 1 or not held or item.count < 1:
                yield f"{item} is in {places} places"
        yield from (f"a pack holds {id}, which is no item" for id in packed)

    def _watch(self, handler: Callable[[World, Any], None], w: World, step: Step) -> None:
        rises, falls = self._licence(step)
        self._may_rise.update(map(self._account, rises))
        self._may_fall.update(map(self._account, falls))
        handler(w, step)

    def _licence(self, step: Step) -> tuple[list[str], list[str]]:
        """Returns the kinds that this step may add, and those that it may take away."""
        w = self._w
        match step:
            case RunEffects(effects=(effect, *_)):
                return self._by_effect(effect, step.roles)
            case Hurt(who=who) | Succumb(wound=Hurt(who=who)) if monster := monster_def(w, who):
                return _kinds_in(w, monster.loot), []
            case DetectParty() if w.any_has(Plunder):
                return [], [MONEY]  # a thief may get away
            case HandleItem(verb="spend"):
                return [], self._kinds([step.item])
            case ThrowItem() if w.has(step.item, Item) and breaks(w, step.item):
                return [], self._kinds([step.item])
            case Refill():
                return [], self._kinds([step.flask])
            case GrantWish() if step.ask.price:
                return [], [MONEY]
            case Shoot():
                return [], [weapon.ammunition for weapon in w.content.weapons.values() if weapon.ammunition]
            case EndFight():
                return [kind for _, kit in w.each(Inventory) for kind in kit.spent], []
            case MakeChoice() if w.content.scenes[step.offer.scene].choices[step.number].price:
                return [], [MONEY]
            case EndGame() if w.any_has(Aspiring):
                return [MONEY], []
            case BuyStock():
                return [w.content.shops[step.offer.shop].stock[step.number].item], [MONEY]
            case BuyBack():
                return [ledger_of(w, step.offer.shop).bought[step.number].kind], [MONEY]
            case SellItem():
                return [MONEY], self._kinds([step.item])
            case Buy():
                return [step.ware.item], [MONEY]
            case BreakFragileItems(hero=hero) | RollStoryPenalty(hero=hero):
                return [], self._kinds(w.get(hero, Inventory).items)
            case RecruitHero() | ReadyHero():
                return [MONEY, *w.content.items, *w.content.weapons, *w.content.armour], []
        return [], []

    def _by_effect(self, effect: Effect, roles: Roles) -> tuple[list[str], list[str]]:
        w = self._w
        match effect:
            case Restore(exceed=True):
                self.exceeded = True
            case Give():
                return [effect.give], []
            case DrawLoot():
                return _kinds_in(w, (Drop(table=effect.loot),)), []
            case Coins():
                return [MONEY], []
            case Join():
                return [MONEY, *w.content.items, *w.content.weapons, *w.content.armour], []
            case Take():
                return [], [effect.take]
            case TakeCoins():
                return [], [MONEY]
            case Destroy():
                return [], list(effect.destroy)
            case Become():
                return [effect.become], self._kinds([roles.owner or 0])
            case Remove():
                removed = subjects(w, effect.remove, roles)
                return [], self._kinds(removed) + [MONEY for id in removed if w.has(id, Plunder)]
            case Vanish():
                return [], [MONEY, *self._kinds((w.maybe(roles.actor, Inventory) or Inventory()).items)]
            case SetStance(stance="surrendered"):
                monsters = filter(None, (monster_def(w, id) for id in subjects(w, effect.who, roles)))
                return [kind for monster in monsters for kind in _kinds_in(w, monster.loot)], []
        return [], []

    def _kinds(self, ids: list[int]) -> list[str]:
        return [item.kind for id in ids if (item := self._w.maybe(id, Item))]

    def _account(self, kind: str) -> str:
        entry = self._w.content.items.get(kind)
        return MONEY if entry and entry.money else kind

    def _count(self, w: World) -> Counter[str]:
        counts = Counter({MONEY: w.state.purse + sum(kit.silver for kit in _stores(w))})
        for _, item in w.each(Item):
            counts[self._account(item.kind)] += item.count
        return counts


def _stores(w: World) -> list[Inventory | Plunder]:
    return [*(kit for _, kit in w.each(Inventory)), *(plunder for _, plunder in w.each(Plunder))]


def _kinds_in(w: World, loot: tuple[Drop, ...]) -> list[str]:
    loot += tuple(row for drop in loot if drop.table for row in rows_within(drop.table, w.content.tables))
    return [part.item for part in loot if part.item] + [MONEY for part in loot if part.coins]
