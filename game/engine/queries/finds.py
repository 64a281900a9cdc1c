"""Which finds are worth sharing out, and who has most use for each. It goes only by what the party knows."""

from typing import NamedTuple

from game.content.definitions.gear import Armour, Gear, ItemDef, Weapon
from game.content.grid_geometry import block
from game.engine.components.creatures import Creature, Inventory
from game.engine.components.objects import Item
from game.engine.model.state import Find
from game.engine.model.world import World
from game.engine.queries import inventory as queries
from game.engine.queries.creatures import able
from game.engine.queries.effect_forecasts import forecast
from game.engine.queries.item_worth import is_junk, is_special, strength
from game.engine.queries.names import common
from game.engine.queries.party import at_hand
from game.engine.queries.roll_modifiers import skill_rank
from game.engine.queries.seats import seat_of
from game.rules.skills import printed


class Claim(NamedTuple):
    """A hero's case for having something."""

    hero: int
    merit: float
    why: str = ""


def is_still_looting(w: World) -> bool:
    """Returns whether the leader has more to pick up here, so that one screen can deal with it all."""
    leader = w.state.leader
    lying = (id for id in w.among(block(w.pos(leader))) if w.has(id, Item) and w.pos(id) in w.state.visible)
    return any(
        not (w.get(id, Item).discarded or is_junk(w, leader, id))
        and queries.has_room(w, leader, queries.gear(w, id))
        for id in lying
    )


def claims_on(w: World, find: Find) -> list[Claim]:
    """Returns the heroes at hand who could use a find, the best case first. It is empty if it is gone."""
    own = w.maybe(find.item, Item)
    if own is None or own.holder != find.holder or not able(w, find.holder):
        return []
    kit, entry = w.get(find.holder, Inventory), queries.gear(w, find.item)
    if find.item in (*kit.hands, *kit.worn) or queries.is_fixed(w, find.holder, find.item):
        return []
    close = (h for h in at_hand(w, find.holder) if h == find.holder or queries.has_room(w, h, entry))
    claims = filter(None, (_claim(w, hero, find.item) for hero in close))
    return sorted(claims, key=lambda claim: (-claim.merit, _finds_held(w, claim.hero, find.item)))


def is_contested(w: World, claims: list[Claim]) -> bool:
    return len({seat_of(w, claim.hero) for claim in claims}) > 1


def _finds_held(w: World, hero: int, but: int) -> int:
    return sum(w.get(item, Item).claimed for item in w.get(hero, Inventory).items if item != but)


def _claim(w: World, hero: int, item: int) -> Claim | None:
    entry = queries.gear(w, item)
    if queries.is_unidentified(w, entry):
        return Claim(hero, 0)
    others = [queries.gear(w, other) for other in w.get(hero, Inventory).items if other != item]
    if isinstance(entry, ItemDef):
        return _claim_on_item(w, hero, entry, others)
    like = [other for other in others if _sort(other) == _sort(entry)]
    best = max(like, key=strength, default=None)
    gain = (strength(entry) - (strength(best) if best else 0)) / 6
    rank = skill_rank(w, hero, entry.skill) if isinstance(entry, Weapon) else 0
    if isinstance(entry, Weapon) and isinstance(best, Weapon):
        gain += entry.bonus + rank - best.bonus - skill_rank(w, hero, best.skill)
    if gain <= 0 and not is_special(w, item):
        return None
    skilled = f"{printed(entry.skill or '')} +{rank}. " if rank and isinstance(entry, Weapon) else ""
    has = f"Now has: {common(best.name)}." if best else "Has nothing like it."
    return Claim(hero, gain + (0 if best else rank), skilled + has)


def _claim_on_item(w: World, hero: int, entry: ItemDef, others: list[Gear]) -> Claim | None:
    if any(weapon.ammunition == entry.id for weapon in w.content.weapons.values()):
        shoots = any(isinstance(other, Weapon) and other.ammunition == entry.id for other in others)
        return Claim(hero, 0) if shoots else None
    useful = entry.do or entry.abilities or queries.is_worn(entry)
    if not useful or entry.is_food or entry.oil or queries.is_key(w, entry.id):
        return None
    good, stamina = forecast(w, entry.do, hero), w.get(hero, Creature).stamina
    spare = sum(other.id == entry.id for other in others)
    why = f"STAMINA {max(stamina.now, 0)} of {stamina.initial}." if good.heal else ""
    why += " Has one already." if spare else ""
    return Claim(hero, good.heal + good.luck + good.skill - spare, why.strip())


def _sort(entry: Gear) -> tuple[str, bool]:
    """Returns a key that is shared by the gear that one would use in place of this."""
    return queries.category(entry), not isinstance(entry, Armour | ItemDef) and entry.range > 1
