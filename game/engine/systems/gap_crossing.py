"""Getting the party over water and pits, one hero at a time."""

from dataclasses import replace

from game.content.floors import Ground
from game.engine.model.steps.base import Roles
from game.engine.model.steps.movement import CrossGap, FollowAcross
from game.engine.model.steps.scenes import StartScene
from game.engine.model.steps.turns import PassTime
from game.engine.model.world import World
from game.engine.mutations.movement import leap
from game.engine.queries.creatures import able
from game.engine.queries.followers import able_to_reach
from game.engine.queries.party import allies, around, followers
from game.engine.systems.base import System, handlers


def cross(w: World, step: CrossGap) -> None:
    if w.state.fight or not able(w, step.hero) or step.hero not in around(w, step.near):
        return
    plain = "water" if w.terrain.ground(step.gap) is Ground.WATER else "pit"
    w.then(StartScene(w.terrain.crossings.get(step.gap, plain), Roles(step.hero, bank=step.bank)))
    if step.hero == w.state.leader:
        w.then(FollowAcross(step, told=len(w.events)))


def follow_over(w: World, step: FollowAcross) -> None:
    """Has the followers cross, once the leader has. A hero who will not follow stays on the bank."""
    crossing = step.crossing
    over = w.on_map(crossing.hero) and _is_over(w, crossing.hero, crossing)
    if over:
        for ally in able_to_reach(w, allies(w), crossing.near):
            leap(w, ally, crossing.bank)
        waiting = [hero for hero in followers(w) if not _is_over(w, hero, crossing)]
        w.then(*(replace(crossing, hero=hero) for hero in able_to_reach(w, waiting, crossing.near)))
    # To look at a gap and think better of it takes no time.
    if step.told is not None and (over or any(event.throws for event in w.events[step.told :])):
        w.then(PassTime(w.rules.round_seconds))


def _is_over(w: World, hero: int, crossing: CrossGap) -> bool:
    return w.pos(hero) == crossing.bank or hero not in around(w, crossing.near)


class Crossings(System):
    steps = handlers(cross, follow_over)
