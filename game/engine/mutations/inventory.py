"""Moving things between hands, packs and the floor."""

from collections.abc import Iterable

from game.content.definitions.gear import Armour, ItemDef
from game.content.definitions.loot import Loot
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Drifting, Flame, Item, Looks
from game.engine.model.state import Find
from game.engine.model.steps.base import Roles
from game.engine.model.steps.objects import TickItem
from game.engine.model.steps.surfaces import TouchSurfaces
from game.engine.model.world import World
from game.engine.mutations.payments import find_money
from game.engine.mutations.placement import open_cell
from game.engine.mutations.spawning import item_looks, new_item
from game.engine.mutations.stamina import update_stamina_modifiers
from game.engine.queries import inventory as queries
from game.engine.queries.names import the, the_item
from game.engine.queries.party import at_hand
from game.rules.grid import Pos


def new_items(w: World, kind: str, count: int, at: Pos) -> list[int]:
    return [new_item(w, kind, size, at) for size in heap_sizes(w, kind, count)]


def heap_sizes(w: World, kind: str, count: int) -> list[int]:
    """Returns the count of each entity that so many items make: one stack, or up to 100 single things."""
    return [count] if count and queries.stacks(w.content.gear(kind)) else [1] * min(count, 100)


def pack(w: World, hero: int, item: int) -> None:
    """Puts an item in a hero's pack. Coins go to the purse and a stack merges, which destroys the item."""
    if w.on_map(hero) and (spare := queries.overflow(w, hero, item)):
        rest = _split(w, item, spare, w.pos(hero))
        lay(w, rest, w.pos(hero))
        w.emit("note", f"{the(w, hero)} cannot carry it all, and sets down {the_item(w, rest)}.", who=hero)
    kit, own, entry = w.get(hero, Inventory), w.get(item, Item), queries.gear(w, item)
    stack = queries.carried(w, hero, own.kind) if queries.stacks(entry) else None
    if isinstance(entry, ItemDef) and entry.money:
        kit.silver += own.count
        w.destroy(item)
    elif stack:
        _merge(w, stack, item)
    else:
        w.lift(item)
        w.remove(item, Drifting)
        own.holder, own.discarded = hero, False
        kit.items.append(item)
        update_stamina_modifiers(w, hero)
        if entry.cursed and not (queries.hands_for(entry) or queries.is_worn(entry)):
            _bind(w, hero, item)
        if entry.every and not own.wound_up:
            own.wound_up = True
            w.then(TickItem(item, first=True))


def receive(w: World, hero: int, item: int, verb: str = "gets") -> None:
    """Gives an item to this hero, or to a friend with room, or failing that leaves it on the floor."""
    entry, count = queries.gear(w, item), w.get(item, Item).count
    taker = next((friend for friend in at_hand(w, hero) if queries.has_room(w, friend, entry)), None)
    if taker is None:
        lay(w, item, w.pos(hero))
        w.emit("note", f"No one has room for {the_item(w, item)}, so it is left on the floor.")
    elif isinstance(entry, ItemDef) and entry.money:
        find_money(w, taker, count, verb)
        w.destroy(item)
    else:
        w.emit(
            "got", f"{the(w, taker)} {verb} {the_item(w, item)}.", who=taker, what=w.get(item, Looks).sprite
        )
        _note_find(w, taker, item)
        pack(w, taker, item)
        if w.exists(item):
            if isinstance(entry, ItemDef) and entry.light and queries.hands_free(w, taker):
                hold(w, taker, item)
            else:
                _smother(w, taker, item)
            w.do(entry.on_take, Roles(taker, item))


def _note_find(w: World, hero: int, item: int) -> None:
    """Keeps something new in mind, for several players to share out when the turn is over."""
    own = w.get(item, Item)
    if w.state.table.is_shared and not (own.issued or own.claimed or own.discarded):
        own.claimed = True
        stack = queries.carried(w, hero, own.kind) if queries.stacks(queries.gear(w, item)) else None
        w.state.finds.append(Find(hero, stack or item, own.count))


def hand_over(w: World, item: int, count: int, taker: int) -> None:
    """Moves an item, or `count` of a stack, to another hero's pack."""
    if w.get(item, Item).count > count:
        item = _split(w, item, count, w.pos(taker))
    release(w, item)
    pack(w, taker, item)


def _split(w: World, stack: int, count: int, at: Pos) -> int:
    """Takes so many off a stack, and returns them as a new item that is off the map."""
    own = w.get(stack, Item)
    own.count -= count
    part = new_item(w, own.kind, count, at)
    w.get(part, Item).issued, w.get(part, Item).claimed = own.issued, own.claimed
    return part


def identify(w: World, item: int, *, quietly: bool = False) -> None:
    """Identifies an item, and every other of its kind."""
    entry = queries.gear(w, item)
    if queries.is_unidentified(w, entry):
        before = the(w, item)
        w.state.identified.add(entry.id)
        for id, other in w.each(Item):
            if other.kind == entry.id:
                w.add(id, item_looks(w, entry, w.get(id, Looks).tag))
        if not quietly:
            w.emit(
                "told", f"Now you know {before} for what it is: {the(w, item)}. {entry.description}".rstrip()
            )


def release(w: World, item: int) -> None:
    """Takes it from whoever has it."""
    own = w.get(item, Item)
    if holder := own.holder:
        kit = w.get(holder, Inventory)
        for place in (kit.items, kit.hands, kit.worn):
            if item in place:
                place.remove(item)
        own.holder = None
        if own.curse == "bound":
            own.curse = "waiting"
        update_stamina_modifiers(w, holder)


def lay(w: World, item: int, at: Pos) -> None:
    """Puts it on the map: beside `at` if that is a wall or a shut door, on the leader's side."""
    w.place(item, open_cell(w, at, w.pos(w.state.leader)))


def drop(w: World, item: int, at: Pos) -> None:
    holder, entry = w.get(item, Item).holder, queries.item_def(w, item)
    flame = w.maybe(item, Flame)
    if holder and flame and entry and entry.shutter and item not in w.get(holder, Inventory).hands:
        flame.shuttered = True
    release(w, item)
    lay(w, item, at)
    if flame:
        w.then(TouchSurfaces(item))
    if holder:
        w.do(queries.gear(w, item).on_drop, Roles(holder, item))


def destroy(w: World, item: int) -> None:
    release(w, item)
    w.destroy(item)


def use_up(w: World, item: int) -> None:
    """Uses up one of a stack."""
    own = w.get(item, Item)
    own.count, own.used = own.count - 1, 0
    if not own.count:
        destroy(w, item)


def hold(w: World, hero: int, item: int) -> None:
    """Puts away its like, then a shield, and sets a light down only if it must."""
    kit, entry = w.get(hero, Inventory), queries.gear(w, item)
    if item in kit.hands or not queries.can_equip(w, hero, item):
        return
    identify(w, item)
    kind = queries.category(entry)
    order = {"weapon": ("weapon", "shield", "item"), "shield": ("shield", "item", "weapon")}
    for rank, spare in enumerate(order.get(kind, ("item", "shield", "weapon"))):
        for held in [held for held in kit.hands if queries.category(queries.gear(w, held)) == spare]:
            in_the_way = rank == 0 or queries.hands_free(w, hero) < queries.hands_for(entry)
            if in_the_way and not queries.is_bound(w, held):
                _free_hand(w, hero, held, keep_light=kind != "item")
    kit.hands.insert(0 if kind == "weapon" else len(kit.hands), item)
    _equipped(w, hero, item)


def hold_in_off_hand(w: World, hero: int, item: int) -> None:
    """Takes a second weapon in hand, in place of a light or a shield."""
    kit = w.get(hero, Inventory)
    if any(queries.is_bound(w, held) for held in kit.hands[1:]):
        return
    for held in kit.hands[1:]:
        _free_hand(w, hero, held, keep_light=True)
    identify(w, item)
    kit.hands.append(item)
    _equipped(w, hero, item)


def fill_hands(w: World, hero: int, weapon: int | None) -> None:
    """Takes up a weapon and a shield, as far as there are hands free for them."""
    kit = w.get(hero, Inventory)
    shields = [item for item in kit.items if queries.category(queries.gear(w, item)) == "shield"]
    for item in filter(None, (weapon, *shields[:1])):
        entry = queries.gear(w, item)
        has_one = any(
            queries.category(queries.gear(w, held)) == queries.category(entry) for held in kit.hands
        )
        if not has_one and queries.hands_for(entry) <= queries.hands_free(w, hero):
            hold(w, hero, item)


def equip(w: World, hero: int, item: int) -> None:
    """Holds or wears an item, whichever suits it."""
    entry = queries.gear(w, item)
    if queries.hands_for(entry):
        hold(w, hero, item)
    elif queries.is_worn(entry):
        wear(w, hero, item)


def wear(w: World, hero: int, item: int) -> None:
    kit = w.get(hero, Inventory)
    if item in kit.worn or not queries.can_equip(w, hero, item):
        return
    if queries.category(queries.gear(w, item)) == "armour":
        kit.worn = [other for other in kit.worn if queries.category(queries.gear(w, other)) != "armour"]
    identify(w, item)
    kit.worn.append(item)
    update_stamina_modifiers(w, hero)
    _equipped(w, hero, item)


def dress(w: World, hero: int, items: Iterable[int]) -> None:
    """Puts on all of these that can be worn. Of the armour that is only the best, or the last of equals."""
    wearable = [item for item in items if queries.is_worn(queries.gear(w, item))]
    suits = {item: entry for item in wearable if isinstance(entry := queries.gear(w, item), Armour)}
    best = max(
        reversed(suits), key=lambda item: (sum(suits[item].protection), suits[item].value), default=None
    )
    for item in wearable:
        if item == best or item not in suits:
            wear(w, hero, item)


def stow(w: World, hero: int, item: int) -> None:
    if queries.is_bound(w, item):
        return
    kit = w.get(hero, Inventory)
    (kit.hands if item in kit.hands else kit.worn).remove(item)
    _smother(w, hero, item)
    update_stamina_modifiers(w, hero)


def put_out(w: World, who: int, item: int) -> None:
    flame, entry = w.get(item, Flame), queries.item_def(w, item)
    if flame.alight and entry:
        flame.alight = False
        w.do(entry.on_douse, Roles(who, item))


def heaps(w: World, loot: Iterable[Loot]) -> list[tuple[str, int]]:
    """Returns the kind and count of each part of some loot, with money as an item."""
    money = next((entry.id for entry in w.content.items.values() if entry.money), None)
    parts = (heap for part in loot for heap in ((part.item, part.count), (money, part.coins)))
    return [(kind, count) for kind, count in parts if kind]


def scatter(w: World, loot: Iterable[Loot], at: Pos) -> list[int]:
    items = [item for kind, count in heaps(w, loot) for item in new_items(w, kind, count, at)]
    for item in items:
        lay(w, item, at)
    return items


def _equipped(w: World, hero: int, item: int) -> None:
    entry = queries.gear(w, item)
    if entry.cursed:
        _bind(w, hero, item)
    w.do(entry.on_equip, Roles(hero, item))


def _bind(w: World, hero: int, item: int) -> None:
    own = w.get(item, Item)
    if own.curse == "waiting":
        own.curse = "bound"
        identify(w, item)
        w.emit("told", f"{the(w, item)} is cursed, and {the(w, hero)} cannot be rid of it!", who=hero)
        w.state.halted = True


def _merge(w: World, stack: int, item: int) -> None:
    """Merges an item into a stack. Spent uses stay spent, and issued gear does not become treasure."""
    into, own, entry = w.get(stack, Item), w.get(item, Item), queries.item_def(w, item)
    into.count, into.used, into.issued = (
        into.count + own.count,
        into.used + own.used,
        into.issued or own.issued,
    )
    if entry and 0 < entry.uses <= into.used and not entry.kept:
        into.count, into.used = into.count - 1, into.used - entry.uses
    w.destroy(item)


def _free_hand(w: World, hero: int, item: int, *, keep_light: bool) -> None:
    if keep_light and queries.shining(w, item):
        w.emit("gear", f"{the(w, hero)} sets {the(w, item)} down.", who=hero)
        w.get(hero, Inventory).set_down = item
        drop(w, item, w.pos(hero))
    else:
        stow(w, hero, item)


def _smother(w: World, hero: int, item: int) -> None:
    """Puts out a naked flame that is going into a pack."""
    entry = queries.item_def(w, item)
    if entry and entry.light and not entry.shutter:
        put_out(w, hero, item)
