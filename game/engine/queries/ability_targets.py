"""What an ability could be aimed at."""

from game.content.definitions.abilities import Ability, Target
from game.engine.components.creatures import AiState, Conditions, Creature, Inventory
from game.engine.components.objects import Corpse, Darkness, Fixture, Flame, Lock
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.ability_areas import Use, area_of, can_attack, footpaths, is_fit
from game.engine.queries.creatures import alive, conditions, opposed, side, standing, traits
from game.engine.queries.visibility import senses
from game.rules.grid import Pos, steps_between, within
from game.rules.shapes import DIRECTED


def targets_of(w: World, who: int, ability: Ability, origin: Pos | None = None) -> list[int]:
    """Returns the creatures or things that an ability could be aimed at, from where its user will stand."""
    here = origin or w.pos(who)
    found = _targets(w, who, here, ability.target, ability.reach)
    if ability.only and ability.shape == "one":
        # What a neutral is, it keeps to itself.
        found = [
            id
            for id in found
            if (side(w, id) is None and not w.has(id, Corpse)) or is_fit(w, ability, who, id)
        ]
    if ability.needs_path:
        found = [id for id in found if not w.on_map(id) or w.pos(id) in footpaths(w, here, ability.reach)]
    if ability.attack and ability.shape == "one":
        found = [id for id in found if can_attack(w, Use(ability, who, here, w.pos(id), id), id, w.pos(id))]
    if ability.changes_places:
        found = [id for id in found if id != who and can_change_places(w, who, id)]
    if ability.shape in DIRECTED:
        found = [
            id for id in found if id != who and w.pos(id) in area_of(w, Use(ability, who, here, w.pos(id)))
        ]
    return found


@steady
def _targets(w: World, who: int, here: Pos, sort: Target, reach: int) -> list[int]:
    def sensed(kind: type) -> list[int]:
        near = _in_range(w, here, max(reach, 1))
        return [id for id in near if w.has(id, kind) and (id == who or senses(w, who, w.pos(id)))]

    match sort:
        case "cell" | "direction":
            return []
        case "self":
            return [who]
        case "foe":
            return [id for id in sensed(Creature) if _is_foe_target(w, who, id)]
        case "friend":
            return [id for id in sensed(Creature) if alive(w, id) and side(w, id) == side(w, who)]
        case "any":
            return [id for id in sensed(Creature) if alive(w, id)]
        case "lock":
            return [id for id in sensed(Lock) if w.get(id, Lock).locked and w.get(id, Fixture).used]
        case "corpse":
            return sensed(Corpse)
        case "spell":
            return [
                *_darkness_in_range(w, here, reach),
                *(id for id in sensed(Conditions) if is_enchanted(w, id)),
            ]
        case "object":
            kit = w.maybe(who, Inventory)
            own = next(([item] for item in kit.items if not w.has(item, Flame)), []) if kit else []
            return [*_darkness_in_range(w, here, reach), *own]


def can_change_places(w: World, one: int, other: int) -> bool:
    """Returns whether two creatures can be moved, and each could stand where the other does."""
    return all(
        alive(w, id) and w.on_map(id) and w.terrain.walkable(w.pos(id)) and "immovable" not in traits(w, id)
        for id in (one, other)
    )


def target_now(w: World, who: int, ability: Ability, named: int) -> int | None:
    """Returns the named target if it still is one, or else the nearest foe that the ability could affect."""
    targets = targets_of(w, who, ability)
    if named in targets:
        return named
    if ability.target != "foe":
        return None
    others = (foe for foe in targets if opposed(w, who, foe) and not is_wasted_on(w, ability, foe))
    return min(others, key=lambda foe: steps_between(w.pos(who), w.pos(foe)), default=None)


def is_wasted_on(w: World, ability: Ability, target: int) -> bool:
    """Returns whether all that it does is give conditions which the target has already, or ignores."""
    held, own = conditions(w, target), set(traits(w, target))
    given = [w.content.conditions[each.name] for e in ability.do for each in e.impact.gained("condition")]
    return len(given) == len(ability.do) and all(each in held or own & set(each.ignored_by) for each in given)


def is_enchanted(w: World, who: int) -> bool:
    """Returns whether a creature is visibly enchanted. A counterspell must not reveal a secret condition."""
    afflicted = w.maybe(who, Conditions)
    held = afflicted.held.items() if afflicted else ()
    return any(affliction.magical and not w.content.conditions[id].secret for id, affliction in held)


@steady
def _in_range(w: World, origin: Pos, reach: int) -> list[int]:
    return [id for id in w.among(w.terrain.view(origin)) if within(origin, w.pos(id), reach)]


def _darkness_in_range(w: World, origin: Pos, reach: int) -> list[int]:
    return [
        id
        for id, dark in w.each(Darkness)
        if within(origin, w.pos(id), reach + dark.radius)
        and not w.terrain.pool(w.pos(id), dark.radius).isdisjoint(w.terrain.view(origin))
    ]


def _is_foe_target(w: World, who: int, id: int) -> bool:
    """Returns whether a creature can be aimed at as a foe. Outside a fight, a hero may pick on anybody."""
    if not standing(w, id):
        return False
    stranger = w.maybe(id, AiState) is not None and side(w, id) is None
    return opposed(w, who, id) or (stranger and who in w.state.party and not w.state.fight)
