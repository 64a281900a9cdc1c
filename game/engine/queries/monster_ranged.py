"""A monster's shot or ability, and the best place to use it from."""

from dataclasses import replace

from game.content.definitions.abilities import Ability, Spell
from game.engine.components.creatures import Plan
from game.engine.model.world import World
from game.engine.queries.abilities import granted, lacking, usable
from game.engine.queries.ability_aims import is_for_friends
from game.engine.queries.ability_areas import is_friend
from game.engine.queries.ability_choice import best_ability, best_use
from game.engine.queries.ability_previews import places_known
from game.engine.queries.fights import holds_its_post
from game.engine.queries.monster_routes import stands
from game.engine.queries.monster_victims import as_marks
from game.engine.queries.tactics import tactics_of
from game.engine.queries.visibility import sees
from game.engine.queries.weapons import blow_factor, range_of, weapon
from game.rules.grid import Pos, steps_between, within

STANDS_WEIGHED = 4  # cells, since each takes a full set of previews


def ranged_plan(w: World, who: int, foes: list[int]) -> Plan | None:
    """Returns the plan to use an ability or to shoot, after any move that helps, if either is worth it."""
    here = w.pos(who)
    if foes and tactics_of(w, who).keeps_away and (reach := _longest_reach(w, who, foes)):
        return _skirmish(w, who, foes, reach)
    plan = _from(w, who, foes, here)
    if not foes or _is_engaged(w, here, foes) or holds_its_post(w, who) or winds_up(w, plan):
        return plan
    return _from_a_better_place(w, who, foes) or plan


def ability_of(w: World, plan: Plan | None) -> Ability | None:
    if plan is None or plan.verb not in ("cast", "ability"):
        return None
    return (w.content.spells if plan.verb == "cast" else w.content.abilities).get(str(plan.what))


def winds_up(w: World, plan: Plan | None) -> bool:
    return (ability := ability_of(w, plan)) is not None and ability.wind_up > 0


def _from(w: World, who: int, foes: list[int], cell: Pos) -> Plan | None:
    return best_ability(w, who, foes, cell) or _shot(w, who, foes, cell)


def _shot(w: World, who: int, foes: list[int], cell: Pos) -> Plan | None:
    missile = weapon(w, who, missile=True)
    if missile is None or _is_engaged(w, cell, foes):
        return None
    reach, view = range_of(w, who, missile), w.terrain.view(cell)
    marks = (foe for foe in as_marks(w, who, foes) if w.pos(foe) in view and within(cell, w.pos(foe), reach))
    worthwhile = (foe for foe in marks if blow_factor(w, who, missile, foe))
    return next((Plan(verb="shoot", target=foe) for foe in worthwhile if sees(w, who, w.pos(foe))), None)


def _is_engaged(w: World, cell: Pos, foes: list[int]) -> bool:
    return any(w.terrain.touches(cell, w.pos(foe)) for foe in foes)


def _longest_reach(w: World, who: int, foes: list[int]) -> int:
    """Returns the reach of a missile that can hurt some foe, or of any ability that is not used up."""
    reaches = [_reach(own.ability) for own in granted(w, who) if not lacking(w, who, own)]
    missile = weapon(w, who, missile=True)
    if missile and any(blow_factor(w, who, missile, foe) for foe in foes):
        reaches.append(range_of(w, who, missile))
    return max(reaches, default=0)


def _reach(ability: Ability) -> int:
    spread = ability.size if ability.shape == "burst" else 0
    return max(spread + (0 if ability.target == "self" and spread else ability.reach), 1)


def _skirmish(w: World, who: int, foes: list[int], reach: int) -> Plan | None:
    """Plans for one that keeps its distance. With nothing to use just now, it only moves."""
    here, places, ways = w.pos(who), [w.pos(foe) for foe in foes], stands(w, who)
    wanted = min(tactics_of(w, who).keeps_away, reach)
    plan = _from(w, who, foes, here)

    def gap(cell: Pos) -> int:
        return min(steps_between(cell, place) for place in places)

    def rank(cell: Pos) -> tuple[bool, int, int]:
        in_range = any(within(cell, place, reach) and cell in w.terrain.view(place) for place in places)
        return not in_range, max(wanted - gap(cell), 0) if in_range else gap(cell), len(ways[cell])

    if plan and (gap(here) >= wanted or (winds_up(w, plan) and gap(here) > 1)):
        return plan
    best = sorted(ways, key=rank)[:STANDS_WEIGHED]
    for cell in best:
        if (found := plan if cell == here else _from(w, who, foes, cell)) and not winds_up(w, found):
            return replace(found, path=ways[cell])
    if plan or not best or rank(best[0])[0] or _is_engaged(w, here, foes):
        return plan
    return Plan(ways[best[0]], verb="keep_away")


def _from_a_better_place(w: World, who: int, foes: list[int]) -> Plan | None:
    """Returns a move and an ability, if that promises more than any use from where the monster stands."""
    abilities = [
        ability
        for ability, _ in usable(w, who)
        if not (ability.wind_up or (ability.is_direct and ability.target == "self"))
        if not (isinstance(ability, Spell) and (ability.is_direct or ability.time))
    ]
    if not abilities:
        return None
    known = places_known(w, who)
    aims = [
        (place, _reach(ability))
        for ability in abilities
        for id, place in known.items()
        if id != who and is_friend(w, who, id) == is_for_friends(w, ability)
    ]
    ways = stands(w, who)
    in_reach = {
        cell: sum(within(cell, place, reach) and cell in w.terrain.view(place) for place, reach in aims)
        for cell, path in ways.items()
        if path
    }
    most, chosen = best_use(w, who, foes, w.pos(who))[0], None
    for cell in sorted(filter(in_reach.get, in_reach), key=lambda cell: -in_reach[cell])[:STANDS_WEIGHED]:
        value, plan = best_use(w, who, foes, cell, abilities)
        if plan and value > most:
            most, chosen = value, replace(plan, path=ways[cell])
    return chosen
