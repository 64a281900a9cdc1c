"""The kind of a blow, and how much of a kind of damage a creature takes."""

from game.content.definitions.gear import Weapon
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Item
from game.engine.model.cache import steady
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.creatures import conditions, creature_def
from game.engine.queries.defences import HeldDefence, defences, factor_of, known_defences
from game.engine.queries.effect_conditions import holds
from game.engine.queries.inventory import is_unidentified, item_def, shining
from game.rules.fighters import scaled


def in_force(w: World, who: int, kind: str, *, known: bool = False) -> list[HeldDefence]:
    """Returns the defences that would meet this kind now. With `known`, only those the party knows of."""
    held = (
        [each for each in known_defences(w, who) if not _reads_a_secret(w, each)]
        if known
        else defences(w, who)
    )
    return [
        each
        for each in held
        if each.rule.covers(kind) and holds(w, each.rule.if_, Roles(who, who, kind=kind))
    ]


def _reads_a_secret(w: World, held: HeldDefence) -> bool:
    parts = held.rule.if_.parts() if held.rule.if_ else ()
    return any(w.content.conditions[part.condition].secret for part in parts if part.condition)


@steady
def damage_factor(w: World, who: int, kind: str, *, known: bool = False) -> float:
    """Returns 0, a half, 1 or 2. Whatever players are shown must pass `known`."""
    return factor_of(in_force(w, who, kind, known=known)) if w.content.has_defences else 1


def damage_taken(w: World, who: int, amount: int, kind: str, *, known: bool = False) -> int:
    return scaled(amount, damage_factor(w, who, kind, known=known))


def fears(w: World, who: int, kind: str) -> bool:
    return any(each.response == "fears" for each in in_force(w, who, kind))


def blow_kind(w: World, who: int, wielded: Weapon | None, *, known: bool = False) -> str:
    """Returns the weapon's kind, or hand to hand one that is lent by a torch, a charm or a condition."""
    if wielded and wielded.kind and not (known and is_unidentified(w, wielded)):
        return wielded.kind
    return "" if wielded and wielded.range > 1 else next(iter(_lent_kinds(w, who, known)), "")


def kinds_shown(w: World, id: int) -> set[str]:
    """Returns the kinds that a creature brandishes, or that a light on the floor burns with."""
    if w.has(id, Item):
        return {_item_kind(w, id)} - {""}
    kit = w.maybe(id, Inventory)
    held = [w.get(item, Item).kind for item in kit.hands] if kit else [creature_def(w, id).weapon or ""]
    weapons = filter(None, map(w.content.weapons.get, held))
    return {*_lent_kinds(w, id, known=True), *(entry.kind for entry in weapons if entry.kind)}


def _lent_kinds(w: World, who: int, known: bool) -> list[str]:
    kit = w.maybe(who, Inventory)
    kinds = [_item_kind(w, item) for item in (*kit.hands, *kit.worn)] if kit else []
    kinds += [held.kind for held in conditions(w, who) if not (known and held.secret)]
    return list(filter(None, kinds))


def _item_kind(w: World, item: int) -> str:
    entry = item_def(w, item)
    return entry.kind if entry and entry.kind and (shining(w, item) or not entry.light) else ""
