"""The next thing that a walk does: a step, a flight of stairs, or a stop and the reason for it."""

from collections.abc import Set
from dataclasses import replace
from typing import Literal, NamedTuple

from game.engine.model.steps.movement import Travel
from game.engine.navigation import auto_explore, routes
from game.engine.navigation import points_of_interest as interest
from game.engine.navigation.knowledge import Knowledge
from game.rules.grid import Pos


class Go(NamedTuple):
    cell: Pos
    rest: Travel


class Climb(NamedTuple):
    stairs: int
    rest: Travel


class Stop(NamedTuple):
    """The end of a walk. `subject` is the trap, the foe or the point of interest that caused it."""

    cause: Literal["arrived", "interest", "charted", "explored", "no_way", "foe", "hazard"]
    subject: int = 0
    at: Pos | None = None


def decide(known: Knowledge, walk: Travel, hazards: Set[Pos], warned: Set[Pos]) -> Go | Climb | Stop:
    """Chooses a walk's next move. It never attacks, and enters a hazard only if sent again once warned."""
    clear = hazards.isdisjoint(walk.path) and known.foe_cells().isdisjoint(walk.path)
    move = _explore(known, walk, clear) if walk.to is None else _travel(known, walk, walk.to, clear)
    if not isinstance(move, Go):
        return move
    for id, stranger in known.strangers.items():
        if stranger.hostile and stranger.pos == move.cell:
            return Stop("foe", id, move.cell)
    insists = walk.to is not None and not walk.taken and move.cell in warned
    if move.cell in hazards and not insists:
        return Stop("hazard", at=move.cell)
    return move


def _travel(known: Knowledge, walk: Travel, goal: Pos, clear: bool) -> Go | Climb | Stop:
    if walk.path and clear:
        return _onward(walk, walk.path)
    leg = routes.first_leg(known, goal, beside=walk.beside)
    if leg is None:
        return Stop("no_way")
    if leg.path:
        return _onward(walk, leg.path)
    if leg.stairs is None:
        return Stop("arrived")
    return Climb(leg.stairs, replace(walk, path=(), taken=walk.taken + 1))


def _explore(known: Knowledge, walk: Travel, clear: bool) -> Go | Stop:
    """Chooses Explore's next move. It holds its course until something new comes near."""
    near = interest.nearby(known)
    if walk.taken and (reached := interest.within_reach(known, near)):
        return Stop("interest", reached[0])
    path = walk.path
    if walk.taken and not (path or walk.to_edge):
        left = interest.within_reach(known, interest.remaining(known))
        if reached := [id for id in left if id not in walk.passing]:
            return Stop("interest", reached[0])
    outdated = not (path and clear) or (walk.to_edge and not known.chart.is_worth_a_look(path[-1]))
    if outdated or not near.keys() <= walk.weighed:
        course = auto_explore.course_from(known, walk.passing)
        if course is None:
            return Stop("explored")
        if course.leftover and walk.to_edge and len(course.path) > interest.NEARBY:
            return Stop("charted")  # What is left is a long way back, so the player should ask for it.
        path, walk = course.path, replace(walk, to_edge=course.to_edge, weighed=walk.weighed.union(near))
    return _onward(walk, path)


def _onward(walk: Travel, path: tuple[Pos, ...]) -> Go:
    return Go(path[0], replace(walk, path=path[1:], taken=walk.taken + 1))
