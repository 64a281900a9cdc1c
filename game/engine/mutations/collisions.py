"""Forced steps, and the collisions that stop them."""

from game.engine.components.creatures import Creature
from game.engine.components.forces import Movable, Rolling
from game.engine.components.objects import Fixture, Looks, Trap
from game.engine.model.steps.conditions import AddCondition
from game.engine.model.steps.damage import Hurt
from game.engine.model.steps.forces import CheckFooting
from game.engine.model.world import World
from game.engine.mutations.damage import deal_damage
from game.engine.mutations.features import is_seen, move_feature, open_scene_of
from game.engine.mutations.movement import enter_cells, note_heading, spot
from game.engine.queries.creatures import alive
from game.engine.queries.footing import refuge
from game.engine.queries.names import the
from game.rules.grid import Pos

STAGGERED = "staggered"


def shove(w: World, who: int, to: Pos) -> None:
    """Forces a creature or a feature onto a cell, where it meets whatever lies there."""
    start = w.pos(who)
    if w.has(who, Creature):
        w.place(who, to)
        note_heading(w, who, start, forced=True)
        if to in w.state.visible:
            spot(w, who, start)
    else:
        move_feature(w, who, to)
    what, secret = "" if w.has(who, Creature) else w.get(who, Looks).sprite, not is_seen(w, who, start, to)
    w.emit("pushed", who=who, at=start, to=to, cells=(to,), what=what, secret=secret)
    w.state.halted = w.state.halted or who in w.state.party
    enter_cells(w, [who])


def carry_feature(w: World, feature: int, to: Pos) -> None:
    """Puts a feature straight on a cell, or beside whatever is there. Creatures make way for it."""
    start = w.pos(feature)

    def is_clear(cell: Pos) -> bool:
        return not any(id != feature and w.has(id, Fixture) and not w.has(id, Trap) for id in w.at(cell))

    if not is_clear(to):
        to = refuge(w, to, (), is_clear) or start
    w.remove(feature, Rolling)
    move_feature(w, feature, to)
    w.emit("leapt", who=feature, at=start, to=to, secret=not is_seen(w, feature, start, to))
    w.then(CheckFooting((to,)))
    enter_cells(w, [feature])


def collide(w: World, who: int, cell: Pos, other: int | None, by: int | None) -> None:
    """Brings a body up against a cell. A feature's `hit_scene` takes the place of the usual harm."""
    obstacle = "the door" if cell in w.terrain.doors else "the wall" if w.terrain.is_wall(cell) else ""
    words = f"{the(w, who)} slams into {the(w, other) if other else obstacle or 'something hard'}."
    secret = not is_seen(w, who, w.pos(who), cell)
    w.emit("collided", words, who=who, target=other, at=w.pos(who), to=cell, secret=secret)
    if (movable := w.maybe(who, Movable)) and movable.hit_scene and alive(w, other):
        open_scene_of(w, who, movable.hit_scene, other, cell)
        return
    for body in (who, other):
        if body and w.has(body, Creature):
            deal_damage(w, Hurt(body, w.rules.collision_damage, culprit(w, body, by), "in the collision"))
            w.then(AddCondition(body, STAGGERED, w.rules.round_seconds))


def culprit(w: World, victim: int, by: int | None) -> int | None:
    """Returns the creature that is to blame for what a push does, if there is one."""
    return by if by != victim and w.has(by, Creature) else None
