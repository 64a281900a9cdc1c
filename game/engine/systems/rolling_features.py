"""Features that roll on by themselves, some cells each round, and what they run into."""

from game.content.grid_geometry import GAPS
from game.engine.components.forces import Rolling
from game.engine.model.steps.forces import Plunge, RollOn
from game.engine.model.world import World
from game.engine.mutations.collisions import collide, shove
from game.engine.mutations.features import chart_feature, come_to_rest, is_seen
from game.engine.queries.creatures import able, can, occupant, side, traits
from game.engine.queries.footing import has_footing, refuge
from game.engine.queries.names import the
from game.engine.queries.pushes import is_barred, solid_at
from game.engine.queries.surface_routes import shuns
from game.engine.systems.base import System, handlers
from game.rules.grid import Pos, bearing


def roll_on(w: World, step: RollOn) -> None:
    feature, rolling = step.feature, w.maybe(step.feature, Rolling)
    if rolling is None:
        return
    w.state.stirring = True
    if not rolling.route:
        _stop(w, feature, rolling)
        return
    _announce(w, feature, rolling)
    if rolling.travelled >= (w.state.clock - rolling.began) * rolling.speed // w.rules.round_seconds:
        return
    start, cell = w.pos(feature), rolling.route[0]
    if rolling.announced:
        _dodge(w, cell, rolling.route)
    victim = occupant(w, cell)
    if is_barred(w, feature, start, cell) or (victim and {"large", "immovable"} & set(traits(w, victim))):
        collide(w, feature, cell, victim or solid_at(w, cell), rolling.by)
        _stop(w, feature, rolling)
    elif w.terrain.ground(cell) in GAPS:
        w.remove(feature, Rolling)
        chart_feature(w, feature)
        w.then(Plunge(feature, cell, rolling.by))
    else:
        rolling.route.pop(0)
        rolling.travelled += 1
        if victim:
            collide(w, feature, cell, victim, rolling.by)
        shove(w, feature, cell)
        if victim:
            shove(w, victim, _aside(w, cell, start, rolling.route))
        w.then(step)


def _announce(w: World, feature: int, rolling: Rolling) -> None:
    """Tells the party of the danger, as soon as they know of it."""
    if rolling.announced:
        return
    chart_feature(w, feature)
    if feature in w.state.chart.things:
        rolling.announced = True
        words = f"{the(w, feature)} is rolling {bearing(w.pos(feature), rolling.route[0])}!"
        w.emit("note", words, who=feature, at=w.pos(feature))
        w.state.halted = True


def _dodge(w: World, cell: Pos, route: list[Pos]) -> None:
    """Between fights, a follower who is about to be run down jumps clear, if there is room."""
    who = occupant(w, cell)
    if not who or w.state.fight or who == w.state.leader:
        return
    if side(w, who) != side(w, w.state.leader) or not (able(w, who) and can(w, who, "move")):
        return
    for place in w.terrain.links(cell):
        if place not in route and has_footing(w, place) and not (occupant(w, place) or shuns(w, who, place)):
            w.emit("note", f"{the(w, who)} jumps clear.", who=who)
            shove(w, who, place)
            return


def _aside(w: World, cell: Pos, behind: Pos, route: list[Pos]) -> Pos:
    """Returns where one who is run down ends up: beside the route, or in a narrow place behind."""

    def is_clear(place: Pos) -> bool:
        return has_footing(w, place) and occupant(w, place) is None and place != cell

    beside = [place for place in w.terrain.links(cell) if place != behind and place not in route]
    return next(filter(is_clear, (*beside, behind)), None) or refuge(w, cell, (), is_clear) or cell


def _stop(w: World, feature: int, rolling: Rolling) -> None:
    here = w.pos(feature)
    w.remove(feature, Rolling)
    chart_feature(w, feature)
    w.emit("note", f"{the(w, feature)} comes to rest.", who=feature, secret=not is_seen(w, feature, here))
    come_to_rest(w, feature, rolling.by)


class RollingFeatures(System):
    steps = handlers(roll_on)

    def tick(self) -> None:
        self.w.then(*(RollOn(feature) for feature, _ in self.w.each(Rolling)))
