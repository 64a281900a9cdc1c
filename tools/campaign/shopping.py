"""Works out what a company would like to buy: lasting gear that is better than what its party has."""

from collections.abc import Iterator

from game.app.roster import town
from game.app.roster.hero_definitions import hero_definition, merit
from game.app.roster.loadout import gear_definition
from game.content.catalogue import Content
from game.content.definitions.gear import Armour, Gear, ItemDef, Weapon
from game.content.definitions.shops import Ware
from game.storage.heroes import RosterHero
from game.storage.owned_items import OwnedItem


def wish_list(content: Content, party: list[RosterHero]) -> list[tuple[RosterHero, Ware]]:
    """Returns, dearest first, each hero's best weapon and armour, and one of each trinket that none has."""
    wares = {ware: content.gear(ware.item) for ware in town.wares(content)}
    wishes = []
    for hero in party:
        for own in _in_use(content, hero):
            rivals = {
                ware: merit(e) for ware, e in wares.items() if not isinstance(e, ItemDef) and _is_like(e, own)
            }
            if max(rivals.values(), default=0) > merit(own):
                wishes.append((hero, max(rivals, key=rivals.__getitem__)))
    owned = {thing.id for hero in party for thing in hero.gear}
    trinkets = (ware for ware, entry in wares.items() if _is_trinket(entry) and entry.id not in owned)
    wishes += [(party[n % len(party)], ware) for n, ware in enumerate(trinkets)]
    return sorted(wishes, key=lambda wish: -wish[1].price)


def spare_arms(content: Content, hero: RosterHero) -> Iterator[OwnedItem]:
    """Yields, one by one, the weapons and armour that a hero will not use, but no shield or bow."""
    in_use = {entry.id for entry in _in_use(content, hero)}
    for thing in hero.gear:
        entry = gear_definition(content, thing)
        is_weapon = isinstance(entry, Weapon) and not entry.ammunition
        if entry and not entry.cursed and (is_weapon or (isinstance(entry, Armour) and not entry.shield)):
            yield from [thing] * (thing.count - (thing.id in in_use))


def _in_use(content: Content, hero: RosterHero) -> list[Weapon | Armour]:
    ready = hero_definition(content, hero)
    entries = (content.gear(kind) for kind in (ready.weapon, ready.armour) if kind)
    return [entry for entry in entries if not isinstance(entry, ItemDef)]


def _is_like(entry: Weapon | Armour, own: Weapon | Armour) -> bool:
    if isinstance(entry, Weapon):
        return isinstance(own, Weapon) and entry.skill == own.skill
    return isinstance(own, Armour) and not entry.shield


def _is_trinket(entry: Gear) -> bool:
    """Whether it is an item with powers that is kept, and not drunk or thrown."""
    return isinstance(entry, ItemDef) and entry.has_powers and not (entry.do or entry.stack)
