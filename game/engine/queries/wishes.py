"""Which wishes a hero has, and which could be offered to them."""

from game.content.definitions.conditions import Condition, Need
from game.engine.components.creatures import Creature
from game.engine.components.wishes import Wisher
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.abilities import talents
from game.engine.queries.creatures import conditions, creature_def, traits
from game.engine.queries.effect_conditions import holds
from game.engine.queries.party import living
from game.engine.queries.weapons import missile_choice


def wishes_of(w: World, who: int) -> list[Condition]:
    return [held for held in conditions(w, who) if held.wish]


def held_wishes(w: World) -> set[str]:
    return {held.id for hero in w.state.party for held in wishes_of(w, hero)}


def candidates(w: World, hero: int, place: str) -> list[str]:
    """Returns what could be added to a hero's offer. A wish comes up again only when no new one is left."""
    offers = [own.offers for _, own in w.each(Wisher)]
    taken = held_wishes(w) | {id for each in offers for id in each.get(place, ())}
    seen = {id for each in offers for offer in each.values() for id in offer}
    free = [id for id, entry in w.content.conditions.items() if id not in taken and suits(w, hero, entry)]
    return sorted([id for id in free if id not in seen] or free)


def suits(w: World, hero: int, entry: Condition) -> bool:
    """Returns whether this is a wish, and one that the hero could use."""
    if entry.wish is None or set(entry.ignored_by) & set(traits(w, hero)):
        return False
    return all(has_what_it_needs(w, hero, need) for need in entry.wish.needs) and holds(
        w, entry.wish.if_, Roles(hero)
    )


def has_what_it_needs(w: World, hero: int, need: Need) -> bool:
    match need:
        case "friend":
            return len(living(w)) > 1
        case "spell":
            return bool(w.get(hero, Creature).spells)
        case "magic_points":
            return w.get(hero, Creature).magic_points.initial > 0
        case "talent":
            return any(own.ability.per == "fight" for own in talents(w, hero))
        case "missile":
            return missile_choice(w, hero) is not None
        case "melee":
            weapon = w.content.weapons.get(creature_def(w, hero).weapon or "")
            return weapon is None or weapon.range <= 1
