"""What is worth picking up, and what can best be spared. It goes only by what the party knows."""

from game.content.definitions.gear import Armour, Gear, ItemDef, Weapon
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Item
from game.engine.model.world import World
from game.engine.queries.inventory import category, gear, is_fixed, is_key, is_unidentified, load, shining


def is_junk(w: World, hero: int, item: int) -> bool:
    """Whether an item is plain arms or armour that fetches nothing, and betters nothing the hero has."""
    entry = gear(w, item)
    if isinstance(entry, ItemDef) or entry.value or entry.description or is_special(w, item):
        return False
    own = (gear(w, other) for other in w.get(hero, Inventory).items if other != item)
    return any(category(other) == category(entry) and strength(other) >= strength(entry) for other in own)


def is_lost_light(w: World, item: int) -> bool:
    """Whether an item on the floor is a burning light of the party's that no hero chose to put there."""
    own = w.get(item, Item)
    if not own.issued or own.discarded or not shining(w, item):
        return False
    return all(w.get(hero, Inventory).set_down != item for hero in w.state.party)


def least_valuable(w: World, hero: int) -> int | None:
    """Returns what a hero can best spare to free a place: never a key, or what is held or worn."""
    if load(w, hero) > w.rules.carried:
        return None
    kit = w.get(hero, Inventory)
    kinds = [category(gear(w, item)) for item in kit.items]
    spare = (
        item
        for item, kind in zip(kit.items, kinds, strict=True)
        if (kind == "item" or kinds.count(kind) > 1)  # one of each other category takes no place
        and item not in (*kit.hands, *kit.worn)
        and not (is_fixed(w, hero, item) or is_key(w, w.get(item, Item).kind))
    )
    return min(spare, key=lambda item: _worth(w, hero, item), default=None)


def _worth(w: World, hero: int, item: int) -> tuple[bool, bool, bool, int]:
    """Ranks junk lowest, then plain goods by price, then tools and supplies, then whatever is special."""
    entry, own = gear(w, item), w.get(item, Item)
    useful = own.issued or (isinstance(entry, ItemDef) and bool(entry.do or not entry.value))
    price = 0 if is_unidentified(w, entry) else entry.value * own.count
    return is_special(w, item), not is_junk(w, hero, item), useful, price


def is_special(w: World, item: int) -> bool:
    entry = gear(w, item)
    if is_unidentified(w, entry) or entry.origin or entry.is_local or is_key(w, entry.id):
        return True
    if isinstance(entry, ItemDef):
        return bool(entry.light or entry.kindles or entry.is_magic or entry.is_food)
    return isinstance(entry, Weapon) and bool(entry.bonus or entry.range > 1)


def strength(entry: Gear) -> int:
    if isinstance(entry, Armour):
        return sum(entry.protection)
    return sum(entry.damage) if isinstance(entry, Weapon) else 0
