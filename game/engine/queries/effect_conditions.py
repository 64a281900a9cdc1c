"""The `who` and `if` of effects."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.checks import Check
from game.content.field_types import NEARBY
from game.engine.components.creatures import AiState, Creature, Hero, Inventory
from game.engine.components.objects import Corpse, Flame, Item, Lock, Looks, Trap
from game.engine.components.people import Companion
from game.engine.model.state import Side
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.amounts import counter_holds
from game.engine.queries.creatures import able, alive, can, conditions, in_reach, opposed, side, traits
from game.engine.queries.inventory import has_some, load, purse_of, whereabouts
from game.engine.queries.party import at_hand, within_hail
from game.engine.queries.roll_modifiers import best_at, skill_rank
from game.rules.grid import Pos, steps_between

ROOM_WITHOUT_AREA = 6
LARGEST_ROOM = 40


def setting(w: World, roles: Roles) -> Pos:
    """Returns the cell where effects are happening."""
    return whereabouts(
        w, next(id for id in (roles.actor, roles.owner, w.state.leader) if id and w.exists(id))
    )


def in_room(w: World, here: Pos) -> list[int]:
    """Returns all that is in this area; between areas, all that is close and in view."""
    if area := w.terrain.area(here):
        return [id for id in sorted(w.near(here, LARGEST_ROOM)) if w.terrain.area(w.pos(id)) == area]
    return w.among(w.terrain.pool(here, ROOM_WITHOUT_AREA))


def is_called(w: World, id: int, name: str) -> bool:
    kind = w.maybe(id, Creature) or w.maybe(id, Item)
    return w.get(id, Looks).tag.casefold() == name.casefold() or (kind is not None and kind.kind == name)


def called(w: World, name: str, here: Pos, candidates: list[int]) -> list[int]:
    """Returns the candidates with this name: those in this area if there are any, or else all."""
    found = [id for id in candidates if is_called(w, id, name)]
    area = w.terrain.area(here)
    return [id for id in found if w.terrain.area(w.pos(id)) == area] or found


def subjects(w: World, who: str, roles: Roles, score: str = "skill", fit: Check | None = None) -> list[int]:
    """Returns those that a `who` stands for. `score` decides who is best, and the nearest must `fit`."""
    named = {"actor": roles.actor, "self": roles.owner, "friend": roles.friend}
    if who in named:
        return [id for id in (named[who],) if id and w.exists(id)]
    if who == "bearer" and (bearer := bearer_of(w, roles)):
        return [bearer] if w.exists(bearer) else []
    if nearby := NEARBY.fullmatch(who):
        return _nearby(w, roles, nearby[1].lower(), int(nearby[2]), fit)
    if who in ("party", "best"):
        heroes = at_hand(w, roles.actor)
        return heroes if who == "party" or not heroes else [best_at(w, heroes, score)]
    if who == "room":
        return [id for id in in_room(w, setting(w, roles)) if alive(w, id)]
    return called(w, who, setting(w, roles), w.maybe_called(who))


def holds(w: World, check: Check | None, roles: Roles, about: int | None = None) -> bool:
    """Whether a check holds. With several subjects, it is enough that it holds of one."""
    if check is None:
        return True
    ids = [about or roles.actor] if check.who == "actor" else subjects(w, check.who, roles)
    return any(all(_parts(w, check, roles, id)) for id in ids)


def can_eat(w: World, who: int, roles: Roles) -> bool:
    hero, allowed = w.maybe(who, Hero), roles.scene is not None or not w.content.adventure.rests_only
    return allowed and hero is not None and hero.meals < w.rules.meals_a_day


def _parts(w: World, check: Check, roles: Roles, who: int) -> Iterator[bool]:
    creature, lock, trap = w.maybe(who, Creature), w.maybe(roles.owner, Lock), w.maybe(roles.owner, Trap)
    mind, flame = w.maybe(who, AiState), w.maybe(who, Flame)
    if check.flag is not None:
        yield check.flag in w.state.flags
    if check.rule is not None:
        yield check.rule in w.content.house
    if check.has is not None:
        yield has_some(w, who, check.has)
    if check.party_has is not None:
        yield creature is not None and any(has_some(w, hero, check.party_has) for hero in within_hail(w, who))
    if check.coins_at_least is not None:
        yield purse_of(w, who) >= check.coins_at_least
    if check.carries_at_most is not None:
        yield not w.has(who, Inventory) or load(w, who) <= check.carries_at_most
    if check.is_ is not None:
        body = w.maybe(who, Corpse)
        yield w.has(who, Looks) and (is_called(w, who, check.is_) or bool(body and body.kind == check.is_))
    if check.melee is not None:
        yield check.melee == roles.melee
    if check.forced is not None:
        yield check.forced == bool(lock and lock.forced)
    if check.spotted is not None:
        yield check.spotted == bool(trap and trap.spotted)
    if check.peaceful is not None:
        yield check.peaceful == bool(mind and mind.stance == "peaceful")
    if check.surrendered is not None:
        yield check.surrendered == bool(mind and mind.stance == "surrendered")
    if check.companion is not None:
        yield check.companion == w.has(who, Companion)
    if check.alight is not None:
        yield check.alight == bool(flame and flame.alight)
    if check.trait is not None:
        yield creature is not None and check.trait in traits(w, who)
    if check.condition is not None:
        yield any(held.id == check.condition for held in conditions(w, who))
    if check.skilled is not None:
        yield creature is not None and skill_rank(w, who, check.skilled) > 0
    if check.knows is not None:
        yield creature is not None and check.knows in creature.spells
    if check.stamina_at_most is not None:
        yield creature is not None and creature.stamina.now <= check.stamina_at_most
    if check.stamina_at_least is not None:
        yield creature is not None and creature.stamina.now >= check.stamina_at_least
    if check.skill_at_most is not None:
        yield creature is not None and creature.skill.initial <= check.skill_at_most
    if check.wounded is not None:
        yield creature is not None and check.wounded == (creature.stamina.now < creature.stamina.initial)
    if check.can_eat is not None:
        yield check.can_eat == can_eat(w, who, roles)
    if check.alone is not None:
        yield creature is not None and check.alone == (at_hand(w, who) == [who])
    if check.present is not None:
        yield any(is_called(w, id, check.present) for id in in_room(w, setting(w, roles)))
    if check.counter is not None:
        yield counter_holds(w, check, who, roles)
    if check.kind is not None:
        yield check.kind == roles.kind
    if check.lit is not None:
        yield check.lit == (whereabouts(w, who) in w.state.light.lit)
    if check.on_surface is not None:
        yield any(row.id == check.on_surface for row in w.surfaces.at(whereabouts(w, who)))
    if check.unaware is not None:
        yield creature is not None and check.unaware == _is_unaware(w, who)
    if check.engaged is not None:
        yield creature is not None and check.engaged == _is_engaged(w, who, roles.owner)
    if check.in_fight is not None:
        yield check.in_fight == (w.state.fight is not None)
    if check.foe is not None:
        yield check.foe == _is_foe(w, who, _focus(w, roles))
    if check.within is not None:
        here = whereabouts(w, who)
        places = places_of(w, check.of, roles)
        yield any(cell.floor == here.floor and steps_between(here, cell) <= check.within for cell in places)
    if check.not_ is not None:
        yield not holds(w, check.not_, roles, who)
    if check.any:
        yield any(holds(w, part, roles, who) for part in check.any)
    yield all(holds(w, part, roles, who) for part in check.all)


def _nearby(w: World, roles: Roles, which: str, steps: int, fit: Check | None) -> list[int]:
    """Returns the creatures, foes, friends or corpses that are near and not behind a wall, or the nearest."""
    centre = next(
        id for id in (bearer_of(w, roles), roles.owner, roles.actor, w.state.leader) if id and w.exists(id)
    )
    here, focus = whereabouts(w, centre), _focus(w, roles)
    cells = [cell for cell in w.terrain.view(here) if steps_between(here, cell) <= steps]
    found = [id for id in w.among(frozenset(cells)) if id != centre and _is_of_sort(w, id, which, focus)]
    if not which.startswith("nearest"):
        return found
    fitting = (id for id in found if holds(w, fit, replace(roles, actor=id)))
    return sorted(fitting, key=lambda id: steps_between(here, w.pos(id)))[:1]


def _is_of_sort(w: World, id: int, which: str, focus: int) -> bool:
    if "corpse" in which:
        return w.has(id, Corpse)
    if "friend" in which:
        return alive(w, id) and side(w, id) == _side_of(w, focus)
    return alive(w, id) and ("foe" not in which or _is_foe(w, id, focus))


def _focus(w: World, roles: Roles) -> int:
    """Returns the creature whose foes are meant: the bearer, `self` if it is or was one, or the actor."""
    owner = roles.owner if w.has(roles.owner, Creature) or w.has(roles.owner, Corpse) else None
    return bearer_of(w, roles) or owner or roles.actor


def bearer_of(w: World, roles: Roles) -> int | None:
    item = w.maybe(roles.owner, Item)
    return roles.bearer or (item.holder if item else None)


def _side_of(w: World, who: int) -> Side:
    return side(w, who) or "monsters"


def _is_foe(w: World, who: int, of: int) -> bool:
    return side(w, who) not in (None, _side_of(w, of))


def _is_unaware(w: World, who: int) -> bool:
    """Whether a creature is helpless, taken by surprise, or a monster that has not noticed the party."""
    mind, fight = w.maybe(who, AiState), w.state.fight
    surprised = fight is not None and fight.surprised is not None and fight.surprised == side(w, who)
    unwary = mind is not None and mind.stance == "hostile" and mind.mood != "alert"
    return surprised or unwary or not can(w, who, "defend")


def _is_engaged(w: World, who: int, besides: int | None) -> bool:
    near = in_reach(w, whereabouts(w, who))
    return any(id != besides and opposed(w, who, id) and able(w, id) for id in near)


def places_of(w: World, name: str, roles: Roles) -> list[Pos]:
    """Returns the cell of a marker, or those of the subjects that are on the map or carried there."""
    if marker := w.terrain.markers.get(name):
        return [marker]
    return [whereabouts(w, id) for id in subjects(w, name, roles) if w.on_map(id) or w.has(id, Item)]
