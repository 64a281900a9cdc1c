"""Doors in a fight: who holds one shut, and which cells are doorways."""

from game.engine.components.creatures import LastPlan, Plan
from game.engine.model.world import World
from game.engine.queries.creatures import can, occupant, opposed, traits
from game.engine.queries.roll_modifiers import skill_terms, special
from game.rules.grid import Pos, steps_between
from game.rules.ruleset import Terms

OPEN, SHUT, HOLD = "open", "shut", "hold"  # the `what` of an order to use a door


def can_swing(w: World, door: int, leaving: int | None = None) -> bool:
    """Returns whether nothing stands in a door's way, but for one who is `leaving` it."""
    return not (occupant(w, w.pos(door)) not in (None, leaving) or w.pos(door) in w.terrain.solid)


def holder_against(w: World, who: int, cell: Pos) -> int | None:
    """Returns the foe of `who` that is holding shut a door on this cell."""
    if cell not in w.terrain.doors or not w.terrain.opaque(cell):
        return None
    door = w.terrain.doors[cell][0]
    holders = (id for id, plan in w.each(Plan) if (plan.verb, plan.what, plan.target) == ("use", HOLD, door))
    return next((id for id in holders if opposed(w, who, id) and _is_at(w, id, door)), None)


def besieges(w: World, monster: int, heroes: list[int]) -> bool:
    """Returns whether a monster is near a door that was held last round, and so is still in the fight."""
    for hero in heroes:
        last = w.maybe(hero, LastPlan) if w.state.fight else None
        if last and (last.verb, last.what) == ("use", HOLD) and last.target and _is_at(w, hero, last.target):
            near = _is_near(w, monster, w.pos(last.target))
            return near and "mindless" not in traits(w, monster)
    return False


def _is_near(w: World, monster: int, door: Pos) -> bool:
    here = w.pos(monster)
    return steps_between(here, door) <= w.rules.move and here in w.terrain.walks(door, w.rules.move)


def heaving_terms(w: World, who: int, *, holding: bool) -> Terms:
    """Returns what a creature adds to two dice in a contest over a door."""
    terms = (*skill_terms(w, who), *special(w, who, "strength"))
    if "large" in traits(w, who):
        terms = (*terms, w.rules.bulk)
    return (*terms, w.rules.braced) if holding else terms


def is_narrow(w: World, cell: Pos) -> bool:
    """Returns whether a cell is a doorway, or in a passage one cell wide."""
    return cell in w.terrain.doors or any(
        w.terrain.is_wall(cell.shifted(dx, dy)) and w.terrain.is_wall(cell.shifted(-dx, -dy))
        for dx, dy in ((1, 0), (0, 1))
    )


def _is_at(w: World, who: int, door: int) -> bool:
    there = w.on_map(who) and w.on_map(door)
    return there and can(w, who, "act") and w.terrain.touches(w.pos(who), w.pos(door))
