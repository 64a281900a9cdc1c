"""Effects that force gear on a hero, and that free them of it."""

from game.content.effects.curses import Equip, Uncurse
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Item
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.queries.inventory import gear
from game.engine.queries.names import the


@handles(Equip)
def equip(w: World, effect: Equip, subject: int, roles: Roles) -> None:
    if roles.owner and (item := w.maybe(roles.owner, Item)) and item.holder:
        inventory.equip(w, item.holder, roles.owner)


@handles(Uncurse)
def uncurse(w: World, effect: Uncurse, subject: int, roles: Roles) -> None:
    kit = w.maybe(subject, Inventory)
    for id in kit.items if kit else ():
        if gear(w, id).cursed and (item := w.get(id, Item)).curse != "lifted":
            item.curse = "lifted"
            w.emit("note", f"A curse lifts from {the(w, id)}.", who=subject)
