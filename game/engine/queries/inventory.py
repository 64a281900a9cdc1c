"""What is carried, held and worn."""

from typing import Literal

from game.content.catalogue import Content
from game.content.definitions.gear import Armour, Gear, ItemDef, Weapon
from game.content.text_normalisation import as_id
from game.engine.components.creatures import Creature, Inventory
from game.engine.components.objects import Flame, Item, Looks
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.party import at_hand
from game.rules.grid import Pos

Category = Literal["weapon", "armour", "shield", "item"]
HANDS = 2


def gear(w: World, item: int) -> Gear:
    return w.content.gear(w.get(item, Item).kind)


def item_def(w: World, item: int) -> ItemDef | None:
    """Returns an item's definition, if it is neither weapon nor armour."""
    return w.content.items.get(w.get(item, Item).kind)


def category(entry: Gear) -> Category:
    if isinstance(entry, Armour):
        return "shield" if entry.shield else "armour"
    return "weapon" if isinstance(entry, Weapon) else "item"


def stacks(entry: Gear) -> bool:
    if isinstance(entry, ItemDef):
        return entry.stack or entry.money
    return isinstance(entry, Weapon) and entry.ammunition == entry.id


def hands_for(entry: Gear) -> int:
    """Returns how many hands an item takes, or 0 for what is not held."""
    if isinstance(entry, Weapon):
        return entry.hands
    return int(entry.shield if isinstance(entry, Armour) else entry.light > 0)


def is_worn(entry: Gear) -> bool:
    if isinstance(entry, ItemDef):
        return bool(entry.worn or (_acts_on_its_wearer(entry) and not entry.light))
    return category(entry) == "armour"


def _acts_on_its_wearer(entry: ItemDef) -> bool:
    return bool(entry.traits or entry.defences or entry.kind or entry.acts_in_fights or entry.on_equip)


def is_bound(w: World, item: int) -> bool:
    """Whether a curse keeps an item where it is: in its bearer's hand, on their body or in their pack."""
    return w.get(item, Item).curse == "bound"


def is_known_cursed(w: World, item: int) -> bool:
    entry = gear(w, item)
    return entry.cursed and w.get(item, Item).curse != "lifted" and not is_unidentified(w, entry)


def can_equip(w: World, hero: int, item: int) -> bool:
    """Whether a hero could hold or wear an item, without putting away something that is bound to them."""
    kit = w.get(hero, Inventory)
    stuck = [gear(w, other) for other in (*kit.hands, *kit.worn) if is_bound(w, other)]
    if not stuck or item in kit.hands:
        return True
    entry = gear(w, item)
    if not hands_for(entry):
        return category(entry) != "armour" or all(category(other) != "armour" for other in stuck)
    held = [other for other in stuck if hands_for(other)]
    return category(entry) not in map(category, held) and sum(map(hands_for, (entry, *held))) <= HANDS


def is_unidentified(w: World, entry: Gear) -> bool:
    return entry.unidentified is not None and entry.id not in w.state.identified


def apparent_kind(w: World, item: int) -> str:
    """Returns an item's kind, or a stand-in if the id would give an unidentified thing away."""
    entry = gear(w, item)
    return as_id(w.get(item, Looks).name) if is_unidentified(w, entry) else entry.id


def hands_free(w: World, hero: int) -> int:
    return HANDS - sum(hands_for(gear(w, item)) for item in w.get(hero, Inventory).hands)


def carried(w: World, who: int, kind: str) -> int | None:
    """Returns an item of this kind that `who` carries, if any."""
    kit = w.maybe(who, Inventory)
    return next((item for item in kit.items if w.get(item, Item).kind == kind), None) if kit else None


def purse_of(w: World, who: int | None) -> int:
    """Returns the silver pieces that `who` can lay hands on: their own, and for a hero the party's."""
    kit = w.maybe(who, Inventory)
    return (kit.silver if kit else 0) + (w.state.purse if who in w.state.party else 0)


def is_money(w: World, kind: str) -> bool:
    entry = w.content.items.get(kind)
    return bool(entry and entry.money)


def has_some(w: World, who: int, kind: str) -> bool:
    """Whether `who` carries any of a kind, in their pack or their purse."""
    return purse_of(w, who) > 0 if is_money(w, kind) else carried(w, who, kind) is not None


def party_has(w: World, who: int, kind: str) -> int | None:
    held = {hero: item for hero in w.state.party if (item := carried(w, hero, kind))}
    return next((held[hero] for hero in at_hand(w, who) if hero in held), None) if held else None


def can_kindle(w: World, hero: int) -> bool:
    entries = (item_def(w, item) for friend in at_hand(w, hero) for item in w.get(friend, Inventory).items)
    return any(entry and entry.kindles for entry in entries)


@steady
def load(w: World, hero: int, *extra: Category) -> int:
    """Counts what a hero carries, with any `extra`, leaving out one weapon, one armour and one shield."""
    kinds = [*(category(gear(w, item)) for item in w.get(hero, Inventory).items), *extra]
    flasks = (
        w.get(item, Item).count - 1
        for item in w.get(hero, Inventory).items
        if is_bulky(w.content, gear(w, item))
    )
    return len(kinds) - len(set(kinds) - {"item"}) + (sum(flasks) if w.content.adventure.oil else 0)


def is_bulky(content: Content, entry: Gear) -> bool:
    """Whether each of a stack takes a place of its own, as spare oil does where oil runs out."""
    return isinstance(entry, ItemDef) and entry.oil > 0 and content.adventure.oil > 0


def has_room(w: World, hero: int, entry: Gear) -> bool:
    if load(w, hero) < w.rules.carried or (isinstance(entry, ItemDef) and entry.money):
        return True
    joins_a_stack = (
        stacks(entry) and not is_bulky(w.content, entry) and carried(w, hero, entry.id) is not None
    )
    return joins_a_stack or load(w, hero, category(entry)) <= w.rules.carried


def overflow(w: World, hero: int, item: int) -> int:
    """Returns how many of a stack a hero could not carry, where each takes a place of its own."""
    if not is_bulky(w.content, gear(w, item)):
        return 0
    return max(w.get(item, Item).count - max(w.rules.carried - load(w, hero), 1), 0)


def is_fixed(w: World, who: int, item: int) -> bool:
    """Returns whether an item must stay: if bound, or worn in a fight, or alone keeping its wearer up."""
    if is_bound(w, item):
        return True
    if item not in w.get(who, Inventory).worn:
        return False
    entry = item_def(w, item)
    return bool(w.state.fight or (entry and entry.worn.get("stamina", 0) >= w.get(who, Creature).stamina.now))


def shining(w: World, item: int) -> bool:
    flame, holder = w.maybe(item, Flame), w.get(item, Item).holder
    if not flame or not flame.alight or flame.shuttered:
        return False
    return holder is None or item in w.get(holder, Inventory).hands


def light_held(w: World, who: int) -> int | None:
    kit = w.maybe(who, Inventory)
    return next((item for item in kit.hands if w.has(item, Flame)), None) if kit else None


def whereabouts(w: World, id: int) -> Pos:
    """Returns where any entity is. A carried item is where its holder is."""
    item = w.maybe(id, Item)
    return w.pos(item.holder if item and item.holder else id)


def weapons(w: World, hero: int, *, missile: bool) -> list[tuple[int, Weapon]]:
    """Returns the weapons of one sort that a hero could take up."""
    fitting = ((item, entry) for item, entry in _armoury(w, hero) if (entry.range > 1) == missile)
    return [(item, entry) for item, entry in fitting if can_equip(w, hero, item)]


@steady
def _armoury(w: World, hero: int) -> list[tuple[int, Weapon]]:
    return [
        (item, entry) for item in w.get(hero, Inventory).items if isinstance(entry := gear(w, item), Weapon)
    ]


def is_key(w: World, kind: str) -> bool:
    entry = w.content.items.get(kind)
    return bool(entry and entry.key) or kind in w.terrain.keys


def sprite_of(w: World, item: int) -> str:
    sprite = w.get(item, Looks).sprite
    dark = f"{sprite}@dark"
    return dark if w.has(item, Flame) and not shining(w, item) and dark in w.content.pictures else sprite
