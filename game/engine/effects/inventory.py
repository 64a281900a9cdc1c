"""Effects on items and money."""

from game.content.definitions.loot import Loot
from game.content.effects.items import Become, Coins, Destroy, Drift, Give, Identify, Take
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Drifting, Flame, Item
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.payments import find_money
from game.engine.mutations.skill_checks import rolled
from game.engine.mutations.spawning import item_looks
from game.engine.mutations.theft import lose_money
from game.engine.queries.creatures import alive
from game.engine.queries.effect_conditions import in_room, setting
from game.engine.queries.inventory import hands_for, is_money, is_worn, item_def, party_has
from game.engine.queries.names import the
from game.engine.queries.pathfinding import Reach, opens_freely

FURTHEST_DRIFT = 2000


@handles(Give)
def give(w: World, effect: Give, subject: int, roles: Roles) -> None:
    count = rolled(w, effect.count, w.content.gear(effect.give).name)
    for item in inventory.new_items(w, effect.give, count, setting(w, roles)):
        if subject in w.state.party and alive(w, subject):
            inventory.receive(w, subject, item)
            own = w.maybe(item, Item)
            if effect.wear and own and own.holder and is_worn(w.content.gear(effect.give)):
                inventory.wear(w, own.holder, item)
        else:
            inventory.lay(w, item, setting(w, roles))


@handles(Take)
def take(w: World, effect: Take, subject: int, roles: Roles) -> None:
    if is_money(w, effect.take):
        lose_money(w, subject, 1)
    elif item := party_has(w, subject, effect.take):
        inventory.use_up(w, item)


@handles(Coins)
def coins(w: World, effect: Coins, subject: int, roles: Roles) -> None:
    silver = rolled(w, effect.coins.amount, "Coins") * effect.coins.unit
    if not silver:
        return
    if subject in w.state.party:
        find_money(w, subject, silver)
    elif subject == roles.actor and not roles.instigator:
        # A reward that an ally has earned falls at its feet.
        inventory.scatter(w, [Loot.model_construct(coins=silver)], setting(w, roles))


@handles(Become)
def become(w: World, effect: Become, subject: int, roles: Roles) -> None:
    """Turns an item into another, which keeps its place and its flame where they still suit it."""
    id, item = roles.owner, w.maybe(roles.owner, Item)
    if id is None or item is None:
        return
    item.kind, item.used = effect.become, 0
    entry, new = w.content.gear(item.kind), item_def(w, id)
    w.add(id, item_looks(w, entry))
    if new and new.light:
        w.add(id, w.maybe(id, Flame) or Flame())
    else:
        w.remove(id, Flame)
    if holder := item.holder:
        kit = w.get(holder, Inventory)
        held, worn = id in kit.hands, id in kit.worn
        inventory.release(w, id)
        inventory.pack(w, holder, id)
        if w.exists(id) and held and hands_for(entry):
            inventory.hold(w, holder, id)
        elif w.exists(id) and worn and is_worn(entry):
            inventory.wear(w, holder, id)


@handles(Identify)
def identify(w: World, effect: Identify, subject: int, roles: Roles) -> None:
    kit = w.maybe(subject, Inventory)
    for item in kit.items if kit else ():
        inventory.identify(w, item)


@handles(Destroy)
def destroy(w: World, effect: Destroy, subject: int, roles: Roles) -> None:
    for id in in_room(w, setting(w, roles)):
        kit = w.maybe(id, Inventory)
        for thing in list(kit.items) if kit else [id]:
            if (item := w.maybe(thing, Item)) and item.kind in effect.destroy:
                w.emit("note", f"{the(w, thing)} is destroyed.")
                inventory.destroy(w, thing)


@handles(Drift)
def drift(w: World, effect: Drift, subject: int, roles: Roles) -> None:
    item, goal = roles.owner, w.terrain.markers.get(effect.drift)
    if item and goal and w.on_map(item) and w.has(item, Item):
        air = Reach(w, w.pos(item), lambda cell: opens_freely(w, cell), FURTHEST_DRIFT, airborne=True)
        if path := air.first(goal.__eq__):
            w.add(item, Drifting(list(path)))
