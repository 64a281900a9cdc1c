"""Who can keep up with the leader, and by what way."""

from functools import partial

from game.engine.components.people import Companion
from game.engine.model.world import World
from game.engine.queries.creatures import able, can
from game.engine.queries.pathfinding import Path, Reach, hazards, opens_freely
from game.rules.grid import Pos

IN_TOUCH = 24  # steps


def can_follow(w: World, who: int) -> bool:
    companion = w.maybe(who, Companion)
    return able(w, who) and can(w, who, "move") and not (companion and companion.order == "stay")


def direct_trail(w: World, who: int, goal: Pos, limit: int) -> Path | None:
    """Returns the shortest way, over any trap."""
    here = w.pos(who)
    if goal in w.terrain.links(here):
        return (goal,)
    return Reach(w, here, partial(opens_freely, w), limit).first(goal.__eq__)


def trail(w: World, who: int, goal: Pos, limit: int) -> Path | None:
    """Returns a follower's way to `goal`. A hero's goes round known traps, or there is none."""
    direct = direct_trail(w, who, goal, limit)
    if not (direct and direct[:-1]) or who not in w.state.party or hazards(w).isdisjoint(direct[:-1]):
        return direct
    unsafe, longest = hazards(w) - {goal}, len(direct) + IN_TOUCH
    return Reach(w, w.pos(who), lambda cell: opens_freely(w, cell) and cell not in unsafe, longest).first(
        goal.__eq__
    )


def able_to_reach(w: World, company: list[int], cell: Pos) -> list[int]:
    """Returns those who could walk up to `cell`, to go on from there with the leader."""
    return [who for who in company if can_follow(w, who) and trail(w, who, cell, IN_TOUCH) is not None]
