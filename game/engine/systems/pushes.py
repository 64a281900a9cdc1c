"""Pushes and pulls, and the collisions that end them."""

from game.engine.components.forces import Movable, Rolling
from game.engine.model.steps.forces import ContinuePush, Plunge, PushBody
from game.engine.model.world import World
from game.engine.mutations.collisions import collide, shove
from game.engine.mutations.features import chart_feature, come_to_rest, is_seen
from game.engine.queries.creatures import alive, traits
from game.engine.queries.names import the
from game.engine.queries.pushes import PushForecast, predict_push
from game.engine.systems.base import System, handlers
from game.rules.grid import bearing


def push_body(w: World, step: PushBody) -> None:
    who = step.who
    if not w.on_map(who) or not (alive(w, who) or w.has(who, Movable)):
        return
    start, forecast = w.pos(who), predict_push(w, step, secrets=True)
    secret = not is_seen(w, who, start, forecast.landing)
    if w.has(who, Rolling):
        w.remove(who, Rolling)
        chart_feature(w, who)
    if forecast.path:
        words = f"{the(w, who)} is forced {bearing(start, forecast.landing)}."
        w.emit("note", words, who=who, at=start, what="forced", secret=secret)
    elif alive(w, who) and "immovable" in traits(w, who):
        w.emit("note", f"{the(w, who)} does not budge.", who=who, secret=secret)
    _go_on(w, step, forecast, 0)


def continue_push(w: World, step: ContinuePush) -> None:
    who = step.push.who
    if w.on_map(who) and w.pos(who) == step.at:
        _go_on(w, step.push, predict_push(w, step.push, secrets=True, moved=step.moved), step.moved)


def _go_on(w: World, push: PushBody, forecast: PushForecast, moved: int) -> None:
    """Moves the body one cell, so that it meets what is there before the next, or else ends the push."""
    who = push.who
    if forecast.path:
        shove(w, who, forecast.path[0])
        if len(forecast.path) > 1 or not forecast.trap:
            w.then(ContinuePush(push, forecast.path[0], moved + 1))
        return
    if forecast.gap:
        w.then(Plunge(who, forecast.gap, push.by))
        return
    if forecast.blocked:
        collide(w, who, forecast.blocked, forecast.hits, push.by)
    if moved and w.has(who, Movable):
        come_to_rest(w, who, push.by)


class Pushes(System):
    steps = handlers(push_body, continue_push)
