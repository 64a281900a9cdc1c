"""Sorts a survivor's pack into what is kept, sold, left behind and given back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.app.roster.loadout import owned_item, tally
from game.content.catalogue import Content
from game.content.definitions.gear import Gear, ItemDef
from game.content.field_types import money_words
from game.engine.view import Carried, Sheet
from game.storage.owned_items import OwnedItem


@dataclass
class SortedLoot:
    silver: int
    kept: list[OwnedItem] = field(default_factory=list)
    sold: list[OwnedItem] = field(default_factory=list)  # and counted in `silver`
    left: list[OwnedItem] = field(default_factory=list)
    returned: list[str] = field(default_factory=list)


def sort_loot(
    content: Content, sheet: Sheet, borrowed: Sequence[OwnedItem], borrowed_silver: int
) -> SortedLoot:
    """Sorts what a hero carries out. What is borrowed, such as the adventure's supplies, goes back."""
    loot = SortedLoot(sheet.silver - borrowed_silver, returned=list(map(str, borrowed)))
    if borrowed_silver:
        loot.returned.append(money_words(borrowed_silver))
    unknown = (item for item in sheet.gear if item.sort == "unidentified")
    loot.left += tally(OwnedItem(pack="", id=item.kind, name=item.name, count=item.count) for item in unknown)
    keys = {item.kind for item in sheet.gear if item.key}
    bound = {item.kind for item in sheet.gear if item.curse == "bound"}
    for thing in tally(known_things(content, sheet), less=borrowed):
        entry = content.gear(thing.id)
        if isinstance(entry, ItemDef) and entry.standard:
            continue
        # All cursed gear on the roster is bound, so what is not is got rid of while it can be.
        stays = thing.id in keys or entry.is_local or (entry.cursed and thing.id not in bound)
        if entry.value and (stays or (thing.id not in bound and _only_treasure(content, entry))):
            loot.sold.append(thing)
            loot.silver += entry.value * thing.count
        else:
            (loot.left if stays else loot.kept).append(thing)
    return loot


def known_things(content: Content, sheet: Sheet) -> list[OwnedItem]:
    """Returns the gear on a sheet, without the unidentified things, whose kind it does not show."""
    known = (item for item in sheet.gear if item.sort != "unidentified")
    return [thing for item in known for thing in _by_uses_left(content.gear(item.kind), item)]


def _by_uses_left(entry: Gear, item: Carried) -> list[OwnedItem]:
    """Splits a stack into those that are whole, the one that is begun, and those that are kept empty."""
    if not (isinstance(entry, ItemDef) and entry.uses) or entry.refills:
        return [owned_item(entry, item.count)]
    whole, left = divmod(max(entry.uses * item.count - item.used, 0), entry.uses)
    counts = Counter({None: whole, 0: item.count - whole - bool(left) if entry.kept else 0})
    counts[left] += bool(left)
    return [owned_item(entry, count, uses_left) for uses_left, count in counts.items() if count]


def _only_treasure(content: Content, entry: Gear) -> bool:
    """Whether an item has no use but to be sold."""
    if not isinstance(entry, ItemDef) or any(
        (
            entry.do,
            entry.abilities,
            entry.traits,
            entry.worn,
            entry.light,
            entry.kindles,
            entry.on_tick,
            entry.defences,
            entry.kind,
            entry.acts_in_fights,
            entry.on_equip,
        )
    ):
        return False
    for_sale = (ware.item for shop in content.outfitters.values() for ware in shop.stock)
    return entry.id not in {*for_sale, *(weapon.ammunition for weapon in content.weapons.values())}
