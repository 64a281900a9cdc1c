"""What can be thrown, where it comes down, and what it would do there."""

from dataclasses import replace
from functools import lru_cache

from game.content.definitions.abilities import Ability
from game.content.effects.base import Effects
from game.content.effects.scores import Damage
from game.content.effects.surfaces import Expose
from game.engine.components.creatures import Inventory
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.previews import Preview, Touch
from game.engine.queries.ability_areas import Use, cells_in_range
from game.engine.queries.ability_previews import places_known, preview_of
from game.engine.queries.creatures import able
from game.engine.queries.inventory import (
    apparent_kind,
    gear,
    has_room,
    is_fixed,
    is_key,
    is_unidentified,
    item_def,
    shining,
)
from game.engine.queries.pathfinding import Reach, on_foot
from game.rules.grid import Pos, steps_between
from game.rules.rolls import Amount


def throwable(w: World, hero: int) -> list[int]:
    """Returns one of each kind of thing that a hero could throw. A flask has an ability for that."""
    kit, found = w.get(hero, Inventory), dict[tuple[str, bool], int]()
    for item in kit.items if w.rules.manoeuvres else ():
        entry = gear(w, item)
        has_own_way = not is_unidentified(w, entry) and any(
            w.content.abilities[id].missile == entry.sprite for id in entry.abilities
        )
        if not (has_own_way or item in kit.worn or is_fixed(w, hero, item)):
            found.setdefault((apparent_kind(w, item), shining(w, item)), item)
    return list(found.values())


def breaks(w: World, item: int) -> bool:
    """Returns whether an item shatters. Nothing that an adventure may need does."""
    entry = item_def(w, item)
    return bool(entry and entry.potion and not (entry.is_local or is_key(w, entry.id)))


@steady
def throwing_range(w: World, who: int, origin: Pos) -> frozenset[Pos]:
    return cells_in_range(w, who, _as_ability(w, ()), origin)


def catches(w: World, thrower: int, who: int | None, item: int) -> bool:
    """Returns whether whoever is on the cell catches the item, as a friend does who has room for it."""
    if who is None or who == thrower or who not in w.state.party:
        return False
    return able(w, who) and has_room(w, who, gear(w, item))


def impact_of(w: World, item: int) -> Effects:
    """Returns what an item does to whoever it hits."""
    if breaks(w, item) and (entry := item_def(w, item)):
        return entry.do
    return (Damage.model_construct(damage=Amount(bonus=w.rules.thrown_damage), armour=True),)


@steady
def resting_place(w: World, who: int, origin: Pos, aim: Pos) -> Pos:
    """Returns the cell nearest to the aim that the thrower could walk to, so that nothing is ever lost."""
    known, walkable = w.state.chart.ground, on_foot(w, who)
    reach = Reach(w, origin, lambda cell: cell in known and walkable(cell), 3 * w.rules.throw_range)
    if reach.first(aim.__eq__) is not None:
        return aim
    return min((cell for cell in reach if not w.terrain.opaque(cell)), key=lambda c: steps_between(c, aim))


def preview_of_throw(w: World, who: int, item: int, origin: Pos, aim: Pos) -> Preview:
    there = next((id for id, cell in places_known(w, who).items() if cell == aim), None)
    if there and catches(w, who, there, item):
        return Preview(aim, frozenset([aim]), (Touch(there, aim, "friend", helps=True),))
    unknown = breaks(w, item) and is_unidentified(w, gear(w, item))
    hit = preview_of(w, Use(_as_ability(w, () if unknown else impact_of(w, item)), who, origin, aim))
    if unknown:
        return replace(hit, touched=tuple(replace(touch, uncertain=True) for touch in hit.touched))
    if breaks(w, item):
        return hit
    landing = resting_place(w, who, origin, aim)
    kinds = [row.kind for row in w.content.surfaces.values() if row.burns and row.kind and shining(w, item)]
    flames = tuple(Expose.model_construct(expose=kind) for kind in kinds)
    fire = preview_of(w, Use(_as_ability(w, flames), who, origin, landing))
    if landing == aim and fire.surfaces:
        hit = preview_of(w, Use(_as_ability(w, (*impact_of(w, item), *flames)), who, origin, aim))
    return replace(hit, cells=frozenset([aim, landing]), surfaces=fire.surfaces)


def _as_ability(w: World, effects: Effects) -> Ability:
    """Returns a throw as an ability, so that it is aimed and previewed as they are."""
    return _throw_of(w.rules.throw_range, effects)


@lru_cache(maxsize=64)  # pydantic takes long to fill in so many defaults
def _throw_of(reach: int, effects: Effects) -> Ability:
    return Ability.model_construct(id="throw", name="Throw", target="cell", range=reach, do=effects)
