"""Pushes and pulls, and the collisions that end them."""

from game.engine.components.creatures import Creature
from game.engine.components.forces import Movable, Rolling
from game.engine.model.steps.conditions import AddCondition
from game.engine.model.steps.damage import Hurt
from game.engine.model.steps.forces import ContinuePush, Plunge, PushBody
from game.engine.model.world import World
from game.engine.mutations.features import is_seen, move_feature, open_scene_of
from game.engine.mutations.movement import enter_cells, spot
from game.engine.queries.creatures import alive, traits
from game.engine.queries.names import the
from game.engine.queries.pushes import PushForecast, predict_push
from game.engine.systems.base import System, handlers
from game.rules.grid import Pos, bearing

STAGGERED = "staggered"


def push_body(w: World, step: PushBody) -> None:
    who = step.who
    if not w.on_map(who) or not (alive(w, who) or w.has(who, Movable)):
        return
    start, forecast = w.pos(who), predict_push(w, step, secrets=True)
    secret = not is_seen(w, who, start, forecast.landing)
    w.remove(who, Rolling)
    if forecast.path:
        words = f"{the(w, who)} is forced {bearing(start, forecast.landing)}."
        w.emit("note", words, who=who, at=start, secret=secret)
    elif alive(w, who) and "immovable" in traits(w, who):
        w.emit("note", f"{the(w, who)} does not budge.", who=who, secret=secret)
    _go_on(w, step, forecast, 0)


def continue_push(w: World, step: ContinuePush) -> None:
    who = step.push.who
    if w.on_map(who) and w.pos(who) == step.at:
        _go_on(w, step.push, predict_push(w, step.push, secrets=True, moved=step.moved), step.moved)


def collide(w: World, who: int, cell: Pos, other: int | None, by: int | None) -> None:
    """Brings a body up against a cell. A feature's `hit_scene` takes the place of the usual harm."""
    words = f"{the(w, who)} slams into {the(w, other) if other else 'the wall'}."
    secret = not is_seen(w, who, w.pos(who), cell)
    w.emit("collided", words, who=who, target=other, at=w.pos(who), to=cell, secret=secret)
    if (movable := w.maybe(who, Movable)) and movable.hit_scene and alive(w, other):
        open_scene_of(w, who, movable.hit_scene, other, cell)
        return
    for body in (who, other):
        if body and w.has(body, Creature):
            culprit = by if by != body and w.has(by, Creature) else None
            w.then(Hurt(body, w.rules.collision_damage, culprit, "in the collision"))
            w.then(AddCondition(body, STAGGERED, w.rules.round_seconds, by=culprit))


def _go_on(w: World, push: PushBody, forecast: PushForecast, moved: int) -> None:
    """Moves the body one cell, so that it meets what is there before the next, or else ends the push."""
    who = push.who
    if forecast.path:
        _shove(w, who, forecast.path[0])
        if len(forecast.path) > 1 or not forecast.trap:
            w.then(ContinuePush(push, forecast.path[0], moved + 1))
        return
    if forecast.gap:
        w.then(Plunge(who, forecast.gap, push.by))
        return
    if forecast.blocked:
        collide(w, who, forecast.blocked, forecast.hits, push.by)
    if moved and (movable := w.maybe(who, Movable)):
        open_scene_of(w, who, movable.stop_scene, push.by, w.pos(who))


def _shove(w: World, who: int, to: Pos) -> None:
    start = w.pos(who)
    if w.has(who, Movable):
        move_feature(w, who, to)
    else:
        w.place(who, to)
        if to in w.state.visible:
            spot(w, who, start)
    w.emit("pushed", who=who, at=start, to=to, cells=(to,), secret=not is_seen(w, who, start, to))
    w.state.halted = w.state.halted or who in w.state.party
    enter_cells(w, [who])


class Pushes(System):
    steps = handlers(push_body, continue_push)
