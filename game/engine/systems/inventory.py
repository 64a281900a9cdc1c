"""What heroes do with their things."""

import re
from collections.abc import Callable

from game.engine.components.creatures import Inventory
from game.engine.components.objects import Flame, Item
from game.engine.model.steps.base import Roles
from game.engine.model.steps.objects import HandleItem, TickItem
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.skill_checks import seconds
from game.engine.queries.creatures import can
from game.engine.queries.inventory import gear, has_room, item_def, shining
from game.engine.queries.names import the, the_item
from game.engine.queries.weapons import melee_choice
from game.engine.systems.base import System, handlers


def handle_item(w: World, step: HandleItem) -> None:
    """Does something with an item, if that is still possible after what the round has changed."""
    item = w.maybe(step.item, Item)
    if item is None or item.holder not in (None, step.hero):
        return
    if step.verb == "spend":
        _spend(w, step)
    elif can(w, step.hero, "act") and (item.holder or w.on_map(step.item)):
        if item.holder or w.terrain.touches(w.pos(step.hero), w.pos(step.item)):
            HANDLING[step.verb](w, step)
        else:
            w.emit("note", f"{the(w, step.hero)} cannot reach {the(w, step.item)}.", who=step.hero)


def tick_item(w: World, step: TickItem) -> None:
    item = w.maybe(step.item, Item)
    entry = gear(w, step.item) if item else None
    if item and entry and entry.every and item.holder:
        wait = seconds(w, entry.every, entry.name, secret=True)
        w.after(max(wait, w.rules.step_seconds), TickItem(step.item))
        w.do(() if step.first else entry.on_tick, Roles(item.holder, step.item))
    elif item:
        item.wound_up = False


def _take(w: World, step: HandleItem) -> None:
    if w.on_map(step.item):
        inventory.receive(w, step.hero, step.item, "takes")


def _use(w: World, step: HandleItem) -> None:
    if entry := item_def(w, step.item):
        w.get(step.item, Item).used += 1
        w.emit("gear", f"{the(w, step.hero)} {_does(entry.say)} {the(w, step.item)}.", who=step.hero)
        inventory.identify(w, step.item)
        w.do(entry.do, Roles(step.hero, step.item))
        w.then(HandleItem(step.hero, "spend", step.item))


def _does(order: str) -> str:
    """Conjugates a menu's words for the log: "Drink from" becomes "drinks from"."""
    verb, space, rest = order.lower().partition(" ")
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", verb)
    return stem + ("es" if stem.endswith(("s", "sh", "ch", "x", "z", "o")) else "s") + space + rest


def _spend(w: World, step: HandleItem) -> None:
    entry = item_def(w, step.item)
    if entry and 0 < entry.uses <= w.get(step.item, Item).used and not entry.kept:
        inventory.use_up(w, step.item)


def _hold(w: World, step: HandleItem) -> None:
    inventory.hold(w, step.hero, step.item)
    _say(w, step, "takes up")


def _wear(w: World, step: HandleItem) -> None:
    inventory.wear(w, step.hero, step.item)
    _say(w, step, "puts on")


def _stow(w: World, step: HandleItem) -> None:
    _say(w, step, "puts away")
    inventory.stow(w, step.hero, step.item)


def _drop(w: World, step: HandleItem) -> None:
    _say(w, step, "puts down")
    w.get(step.item, Item).discarded = True
    inventory.drop(w, step.item, w.pos(step.hero))


def _give(w: World, step: HandleItem) -> None:
    """Hands an item over: a light still burning, or just one of a stack that is used one by one."""
    giver, item, taker = step.hero, step.item, step.to
    if taker is None or not has_room(w, taker, gear(w, item)):
        return
    own, entry, lit = w.get(item, Item), item_def(w, item), shining(w, item)
    singly = bool(entry and entry.do)
    name = the(w, item) if singly and own.count > 1 else the_item(w, item)
    w.emit("gear", f"{the(w, giver)} gives {name} to {the(w, taker)}.", who=giver, target=taker)
    inventory.hand_over(w, item, 1 if singly else own.count, taker)
    if lit and w.exists(item) and own.holder == taker:
        inventory.hold(w, taker, item)
        inventory.fill_hands(w, giver, melee_choice(w, giver))


def _light(w: World, step: HandleItem) -> None:
    flame = w.get(step.item, Flame)
    entry = item_def(w, step.item)
    words = "lights" if not flame.alight else "unshutters" if entry and entry.shutter else "holds up"
    flame.alight, flame.shuttered, flame.low = True, False, False
    if step.item in w.get(step.hero, Inventory).items:
        inventory.hold(w, step.hero, step.item)
    w.emit("light", f"{the(w, step.hero)} {words} {the(w, step.item)}.", who=step.hero)


def _douse(w: World, step: HandleItem) -> None:
    entry = item_def(w, step.item)
    shutter = bool(entry and entry.shutter)
    w.emit(
        "light",
        f"{the(w, step.hero)} {'shutters' if shutter else 'puts out'} {the(w, step.item)}.",
        who=step.hero,
    )
    if shutter:
        w.get(step.item, Flame).shuttered = True
    else:
        inventory.put_out(w, step.hero, step.item)


def _say(w: World, step: HandleItem, verb: str) -> None:
    w.emit("gear", f"{the(w, step.hero)} {verb} {the_item(w, step.item)}.", who=step.hero)


HANDLING: dict[str, Callable[[World, HandleItem], None]] = {
    "take": _take,
    "use_item": _use,
    "hold": _hold,
    "wear": _wear,
    "stow": _stow,
    "drop": _drop,
    "give": _give,
    "light": _light,
    "douse": _douse,
}


class InventorySystem(System):
    steps = handlers(handle_item, tick_item)
