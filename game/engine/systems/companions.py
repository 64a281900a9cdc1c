"""Companions: their orders, their gear and their remarks."""

from game.engine.components.creatures import Inventory
from game.engine.components.objects import Flame, Item
from game.engine.components.people import ORDERS, Companion
from game.engine.model.steps.base import Roles
from game.engine.model.steps.objects import HandleItem
from game.engine.model.steps.people import EquipCompanion, OrderCompanion, ReclaimItem, TendCompanion
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.fight_start import begin_fight
from game.engine.mutations.monster_groups import provoke
from game.engine.queries.companions import remedy_for
from game.engine.queries.creatures import able, monster_def
from game.engine.queries.effect_conditions import holds
from game.engine.queries.inventory import shining
from game.engine.queries.names import filled, the, the_item
from game.engine.queries.party import at_hand
from game.engine.queries.weapons import melee_choice
from game.engine.systems.base import System, handlers

BETWEEN_REMARKS = 30  # seconds


def give_order(w: World, step: OrderCompanion) -> None:
    """Gives an order, which takes no time. To set a companion on a foe is to pick a fight."""
    own, hero, name = w.get(step.companion, Companion), the(w, step.hero), the(w, step.companion)
    own.quarry = step.foe
    if step.foe:
        w.emit("note", f"{hero} sets {name} on {the(w, step.foe)}.", who=step.hero)
        if not w.state.fight:
            provoke(w, step.foe, w.pos(step.companion))
            begin_fight(w, [step.foe], None)
    else:
        own.order = next(order for order in ORDERS if order == step.order)
        w.emit("note", f"{hero} tells {name} to {ORDERS[own.order]}.", who=step.hero)


def equip(w: World, step: EquipCompanion) -> None:
    """Has a companion hold a burning light, then its best weapon and a shield, and wear all that it can."""
    who, kit = step.companion, w.maybe(step.companion, Inventory)
    if kit is None:
        return
    lights = (item for item in (*kit.hands, *kit.items) if (flame := w.maybe(item, Flame)) and flame.alight)
    light = next(lights, None)
    kit.hands.clear()
    if light:
        inventory.hold(w, who, light)
        w.get(light, Flame).shuttered = False
    inventory.fill_hands(w, who, melee_choice(w, who))
    kit.worn.clear()
    inventory.dress(w, who, kit.items)


def reclaim(w: World, step: ReclaimItem) -> None:
    companion, lit = w.get(step.item, Item).holder, shining(w, step.item)
    assert companion is not None
    words = f"{the(w, companion)} gives {the_item(w, step.item)} to {the(w, step.hero)}."
    w.emit("gear", words, who=companion, target=step.hero)
    inventory.release(w, step.item)
    inventory.pack(w, step.hero, step.item)
    if lit:
        inventory.hold(w, step.hero, step.item)
    w.then(EquipCompanion(companion))


def tend(w: World, step: TendCompanion) -> None:
    who, own, entry = step.companion, w.maybe(step.companion, Companion), monster_def(w, step.companion)
    if not (own and entry and able(w, who)) or w.state.fight:
        return
    if potion := remedy_for(w, who):
        w.then(HandleItem(who, "use_item", potion))
    if w.state.clock < own.quiet_until or len(own.said) == len(entry.remarks):
        return
    for hero in at_hand(w, who)[:1]:
        for number, remark in enumerate(entry.remarks):
            if number not in own.said and holds(w, remark.if_, Roles(hero, who)):
                own.said.add(number)
                own.quiet_until = w.state.clock + BETWEEN_REMARKS
                w.emit("told", filled(w, remark.tell, Roles(hero, who)), who=who)
                return


class Companions(System):
    steps = handlers(give_order, equip, reclaim, tend)

    def tick(self) -> None:
        if not self.w.state.fight and self.w.any_has(Companion):
            self.w.then(*(TendCompanion(id) for id, _ in self.w.each(Companion)))
