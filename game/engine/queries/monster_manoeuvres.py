"""The orders that a monster shares with heroes: guarding a friend, pushing a foe, and using the room."""

from collections.abc import Iterator

from game.content.grid_geometry import block
from game.engine.components.creatures import Creature, Plan
from game.engine.components.room import Operable
from game.engine.model.world import World
from game.engine.queries.ability_aims import UNKNOWN, worth
from game.engine.queries.ability_choice import BLOW_LANDS, worth_of_a_blow
from game.engine.queries.blow_previews import preview_of_push
from game.engine.queries.creatures import foes_in_reach, side, standing, traits
from game.engine.queries.monster_routes import stands
from game.engine.queries.pathfinding import Path
from game.engine.queries.room_use import preview_of_use
from game.engine.queries.tactics import tactics_of
from game.engine.queries.visibility import creatures_sensed
from game.engine.queries.weapons import can_shoot
from game.rules.grid import Pos, steps_between

Ways = dict[Pos, Path]


def manoeuvre(w: World, who: int, foes: list[int]) -> Plan | None:
    """Returns the plan to guard, push or use the room, if a monster's tactics call for it now."""
    tactics = tactics_of(w, who)
    if not (foes and w.rules.manoeuvres and (tactics.shields or tactics.pushes or tactics.uses_room)):
        return None
    ways, beside = stands(w, who), foes_in_reach(w, who)
    # It gives no parting blow for any of them.
    ways = {
        cell: way for cell, way in ways.items() if all(w.terrain.touches(cell, w.pos(id)) for id in beside)
    }
    if plan := _guard(w, who, foes, ways):
        return plan
    weighed = (
        *(_pushes(w, who, foes, ways) if tactics.pushes else ()),
        *(_uses(w, who, ways) if tactics.uses_room else ()),
    )
    value, best = max(weighed, key=lambda each: (each[0], -len(each[1].path)), default=(0, None))
    return best if value > worth_of_a_blow(w, who) else None


def _guard(w: World, who: int, foes: list[int], ways: Ways) -> Plan | None:
    """Guards the frailest charge that is in danger, from the side that faces the nearest foe."""
    shields = set(tactics_of(w, who).shields)
    friends = (id for id in creatures_sensed(w, who) if side(w, id) == side(w, who) and standing(w, id))
    charges = [id for id in friends if shields.intersection(traits(w, id)) and _is_in_danger(w, id, foes)]
    for charge in sorted(charges, key=lambda id: w.get(id, Creature).stamina.now):
        if cells := _round(w, w.pos(charge), ways):
            cell = min(cells, key=lambda cell: (bool(ways[cell]), steps_between(cell, w.pos(foes[0]))))
            return Plan(ways[cell], verb="guard", target=charge)
    return None


def _is_in_danger(w: World, who: int, foes: list[int]) -> bool:
    return any(
        steps_between(w.pos(who), w.pos(foe)) <= w.rules.move + 1 or can_shoot(w, foe, who) for foe in foes
    )


def _pushes(w: World, who: int, foes: list[int], ways: Ways) -> Iterator[tuple[float, Plan]]:
    for foe in foes:
        for cell in _round(w, w.pos(foe), ways):
            # Merely moving a foe is worth something to `worth`, and nothing here.
            value = worth(w, preview_of_push(w, who, foe, cell)) - UNKNOWN
            yield BLOW_LANDS * value, Plan(ways[cell], verb="push", target=foe)


def _uses(w: World, who: int, ways: Ways) -> Iterator[tuple[float, Plan]]:
    in_view = w.among(w.terrain.view(w.pos(who))) if w.any_has(Operable) else ()
    for thing in (id for id in in_view if w.has(id, Operable)):
        for cell in _round(w, w.pos(thing), ways):
            yield worth(w, preview_of_use(w, who, thing, cell)), Plan(ways[cell], verb="use", target=thing)


def _round(w: World, place: Pos, ways: Ways) -> list[Pos]:
    return [
        cell
        for cell in sorted(block(place))
        if cell in ways and cell != place and w.terrain.touches(cell, place)
    ]
