"""Which abilities a creature has, and whether it could use them now."""

from typing import NamedTuple

from game.content.definitions.abilities import Ability, AbilityCost, Spell
from game.content.definitions.gear import ItemDef
from game.engine.components.abilities import AbilityUses
from game.engine.components.creatures import Creature, Inventory
from game.engine.components.objects import Item
from game.engine.model.cache import steady
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.creatures import can, conditions, creature_def, traits
from game.engine.queries.effect_conditions import holds
from game.engine.queries.inventory import gear, is_unidentified, is_worn
from game.engine.queries.tactics import own_abilities
from game.rules.ruleset import SHIFTS

SORCERY = "sorcery"  # the trait of one who pays for spells in STAMINA


class Granted(NamedTuple):
    """An ability that a creature has. `source` is the creature itself, or the gear that grants it."""

    ability: Ability
    source: int


@steady
def granted(w: World, who: int) -> list[Granted]:
    """Returns a creature's spells, then its own abilities, then those of its gear."""
    spells = [Granted(w.content.spells[id], who) for id in w.get(who, Creature).spells]
    return [*spells, *talents(w, who)]


@steady
def talents(w: World, who: int) -> list[Granted]:
    """Returns a creature's abilities that are not spells."""
    if not w.content.abilities:
        return []
    entry, kit = creature_def(w, who), w.maybe(who, Inventory)
    own = own_abilities(w, who) if w.rules.manoeuvres or who not in w.state.party else ()
    found = [(id, who) for id in own]
    found += [(id, who) for held in conditions(w, who) for id in held.abilities]
    if kit:
        found += [(id, item) for item in kit.items for id in gear(w, item).abilities if _grants(w, kit, item)]
    else:
        found += [(id, who) for id in moves_of(w, entry.id)]
        found += [
            (id, who)
            for kind in (entry.weapon, entry.armour)
            if kind
            for id in w.content.gear(kind).abilities
        ]
    return [Granted(w.content.abilities[id], source) for id, source in found]


def moves_of(w: World, kind: str) -> tuple[str, ...]:
    """Returns the abilities that the adventure adds to a kind of monster, at this game's difficulty."""
    adventure = w.content.adventure
    return adventure.moves.get(kind, ()) if SHIFTS[w.state.difficulty] >= SHIFTS[adventure.moves_from] else ()


def _grants(w: World, kit: Inventory, item: int) -> bool:
    entry = gear(w, item)
    if isinstance(entry, ItemDef) and not is_worn(entry):
        return not is_unidentified(w, entry)
    return item in kit.hands or item in kit.worn


@steady
def usable(w: World, who: int) -> list[Granted]:
    """Returns what a creature could use now, if it had a target: each ability once, from its first source."""
    found: dict[str, Granted] = {}
    for each in granted(w, who):
        if not why_barred(w, who, each):
            found.setdefault(each.ability.key, each)
    return list(found.values())


def affordable(w: World, who: int) -> list[Spell]:
    return [ability for ability, _ in usable(w, who) if isinstance(ability, Spell)]


def why_barred(w: World, who: int, own: Granted) -> str:
    """Returns why a creature cannot use an ability now, whatever it is aimed at, or else nothing."""
    ability = own.ability
    if not can(w, who, "act") or (isinstance(ability, Spell) and not can(w, who, "cast")):
        return "The magic will not come." if isinstance(ability, Spell) else "It cannot be used now."
    if ability.moves and not can(w, who, "move"):
        return "It needs freedom to move."
    if lack := lacking(w, who, own):
        return lack
    if ability.recharge and (rounds := rounds_to_recharge(w, who, own)):
        return f"It is recharging, for {rounds} more round{'s' if rounds > 1 else ''}."
    return ""


def lacking(w: World, who: int, own: Granted) -> str:
    """Returns what a creature lacks for an ability, other than time and freedom, or else nothing."""
    ability, user = own.ability, w.get(who, Creature)
    if uses_left(w, who, own) == 0 and not ability.again:
        when = {"fight": " in this fight", "floor": " on this floor", "day": " today", "never": ""}
        return f"It has no uses left{when[ability.per]}."
    cost = price(w, who, own)
    if isinstance(ability, Spell) and ability.heals and SORCERY in traits(w, who):
        return "Sorcery cannot buy STAMINA with STAMINA."
    if cost.magic_points > user.magic_points.now:
        return "Too few magic points are left."
    if cost.stamina >= user.stamina.now:
        return "Too little STAMINA is left."
    if cost.luck > user.luck.now:
        return "Too little LUCK is left."
    if ability.if_ and not holds(w, ability.if_, Roles(who, own.source)):
        return "This is not the moment for it."
    return ""


def cost_of(w: World, spell: Spell) -> int:
    """Returns a spell's magic points, under the house rules."""
    cost = spell.cost
    for rule in w.house:
        cost = rule.cost(spell, cost)
    return cost


def price(w: World, who: int, own: Granted) -> AbilityCost:
    """Returns what the next use of an ability takes from its user."""
    ability, cost = own.ability, own.ability.price
    if w.house and isinstance(ability, Spell):
        cost = cost.model_copy(update={"magic_points": cost_of(w, ability)})
    if isinstance(ability, Spell) and SORCERY in traits(w, who):
        cost = cost.model_copy(update={"magic_points": 0, "stamina": cost.stamina + cost.magic_points})
    if ability.again and uses_left(w, who, own) == 0:
        cost = cost.model_copy(update={name: getattr(cost, name) + more for name, more in ability.again})
    return cost


def uses_left(w: World, who: int, own: Granted) -> int | None:
    """Returns how many more times an ability can be used, or None if there is no limit."""
    if own.ability.uses:
        record = w.maybe(own.source, AbilityUses)
        spent = record.spent.get(tally_name(w, who, own.ability), 0) if record else 0
        return max(own.ability.uses - spent, 0)
    if charges := charges_of(w, own):
        item = w.get(own.source, Item)
        return max(charges * item.count - item.used, 0)
    return None


def charges_of(w: World, own: Granted) -> int:
    """Returns the uses of the item that an ability draws on. One with uses of its own draws on none."""
    entry = gear(w, own.source) if own.source not in w.state.party and w.has(own.source, Item) else None
    return entry.uses if isinstance(entry, ItemDef) and not own.ability.uses else 0


def tally_name(w: World, who: int, ability: Ability) -> str:
    """Returns what an ability's uses are counted under. A new day starts the count of each floor afresh."""
    dawn = w.state.dawn
    period = {"floor": f"{w.pos(who).floor}/{dawn}", "day": dawn}.get(ability.per, "")
    return f"{ability.per}{period} {ability.key}"


def rounds_to_recharge(w: World, who: int, own: Granted) -> int:
    record, length = w.maybe(own.source, AbilityUses), w.rules.round_seconds
    # Orders are chosen before a round's time is added to the clock, but a latecomer's are chosen after.
    now = w.state.clock - (
        length if w.state.fight and w.state.fight.under_way and who not in w.state.party else 0
    )
    wait = record.ready_at.get(own.ability.key, now) - now if record else 0
    return max(-(-wait // length), 0)
