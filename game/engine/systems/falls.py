"""Falling into water and pits, and losing one's footing when the ground changes."""

from game.content.floors import Ground
from game.content.grid_geometry import GAPS, neighbours
from game.engine.components.creatures import Creature
from game.engine.components.forces import Movable, Rolling
from game.engine.components.objects import Fixture
from game.engine.model.steps.base import Roles
from game.engine.model.steps.conditions import AddCondition
from game.engine.model.steps.damage import Hurt
from game.engine.model.steps.forces import CheckFooting, Plunge
from game.engine.model.steps.scenes import StartScene
from game.engine.model.world import World
from game.engine.mutations.collisions import culprit, shove
from game.engine.mutations.features import (
    chart_feature,
    clear_loose_things,
    is_seen,
    open_scene_of,
)
from game.engine.mutations.ground_changes import reshape
from game.engine.mutations.movement import enter_cells
from game.engine.mutations.skill_checks import tested
from game.engine.queries.creatures import alive, occupant
from game.engine.queries.footing import has_footing, refuge
from game.engine.queries.names import the
from game.engine.queries.pushes import fate_at
from game.engine.systems.base import System, handlers
from game.rules.grid import Pos, steps_between

FLOUNDERING = "floundering"


def plunge(w: World, step: Plunge) -> None:
    who, gap, ground = step.who, step.gap, w.terrain.ground(step.gap)
    if not w.on_map(who) or ground not in GAPS or not (alive(w, who) or w.has(who, Movable)):
        return
    what = "water" if ground is Ground.WATER else "pit"
    fate, name, secret = fate_at(w, who, gap, hold=step.hold), the(w, who), not is_seen(w, who, gap)
    if fate == "spared":
        w.emit("note", f"{name} stops at the edge of the {what}.", who=who, secret=secret)
        return
    if fate == "clings" and what == "pit":
        w.emit("note", f"{name} catches the edge of the pit.", who=who, secret=secret)
    else:
        verb = "goes over the edge of" if who in w.state.party and what == "pit" else "falls into"
        w.emit("plunged", f"{name} {verb} the {what}.", who=who, at=gap, what=what, secret=secret)
    if w.has(who, Movable):
        _sink(w, step)
    elif who in w.state.party:
        w.halt(f"{name} has lost their footing.")
        scene = w.terrain.fall_scenes.get(gap, f"fall_into_{what}")
        w.then(StartScene(scene, Roles(who, cells=(gap,))))
    elif fate == "clings" or (fate == "tested" and tested(w, who, "swim", secret=secret)):
        w.emit("leapt", who=who, at=gap, to=w.pos(who), secret=secret)
        w.then(AddCondition(who, FLOUNDERING, w.rules.round_seconds))
    else:
        _perish(w, who, "by drowning" if what == "water" else "in the fall", step.by)


def check_footing(w: World, step: CheckFooting) -> None:
    """Moves everything to firm ground first, so that what then befalls each finds no one in a wall."""
    changed = set(step.cells)
    lost = frozenset(cell for cell in changed if not has_footing(w, cell))
    for id in w.among(lost):
        if _must_move(w, id):
            _move_fixture(w, id, changed)
    bodies = [id for id in w.among(lost) if w.has(id, Creature)]
    for who in sorted(bodies, key=lambda who: who not in w.state.party):
        _move_creature(w, who, changed)
    for cell in sorted({w.pos(id) for id in w.among(lost)}):
        if not has_footing(w, cell):
            clear_loose_things(w, cell, changed)


def _move_creature(w: World, who: int, changed: set[Pos]) -> None:
    start = w.pos(who)

    def is_free(cell: Pos) -> bool:
        return occupant(w, cell) is None

    to = refuge(w, start, changed, is_free)
    if to is None:
        _spare_cell(w, start)
        return
    w.place(who, to)
    if w.terrain.ground(start) in GAPS:
        w.then(Plunge(who, start, hold=steps_between(start, to) <= 1))
    else:
        words = f"{the(w, who)} is thrown clear."
        w.emit("leapt", words, who=who, at=start, to=to, secret=not is_seen(w, who, start, to))
    enter_cells(w, [who])


def _must_move(w: World, id: int) -> bool:
    """Returns whether a fixture leaves its cell: one that moves, or one that could no longer be used."""
    fixture, cell = w.maybe(id, Fixture), w.pos(id)
    if fixture is None or fixture.cells or w.terrain.ground(cell) is Ground.FLOOR:
        return False
    if w.has(id, Movable) or fixture.kind in ("stairs", "exit"):
        return True
    if fixture.kind != "feature" or fixture.scene is None:
        return False
    in_reach = any(has_footing(w, near) and w.terrain.touches(near, cell) for near, _ in neighbours(cell))
    return w.terrain.is_wall(cell) or not in_reach


def _move_fixture(w: World, id: int, changed: set[Pos]) -> None:
    start = w.pos(id)

    def is_clear(cell: Pos) -> bool:
        return not any(w.has(other, Creature) or w.has(other, Fixture) for other in w.at(cell))

    w.remove(id, Rolling)
    if w.has(id, Movable) and w.terrain.ground(start) in GAPS and fate_at(w, id, start) == "lost":
        w.then(Plunge(id, start))
    elif to := refuge(w, start, changed, is_clear):
        shove(w, id, to)
    else:
        _spare_cell(w, start)


def _spare_cell(w: World, cell: Pos) -> None:
    """Leaves a scrap of floor under whatever has nowhere else to go."""
    reshape(w, [cell], Ground.FLOOR)


def _sink(w: World, step: Plunge) -> None:
    """Takes a feature off the map. It still exists, so that its scene can name it."""
    feature = step.who
    if w.get(feature, Fixture).solid:
        w.terrain.set_solid(w.pos(feature), False)
    w.place(feature, step.gap)
    w.lift(feature)
    w.remove(feature, Rolling)
    chart_feature(w, feature)
    open_scene_of(w, feature, w.get(feature, Movable).fall_scene, step.by, step.gap)


def _perish(w: World, monster: int, cause: str, by: int | None) -> None:
    """Kills a monster and leaves no body. Its loot falls, and its `on_death` runs, where it last stood."""
    w.lift(monster)
    w.then(Hurt(monster, w.get(monster, Creature).stamina.now, culprit(w, monster, by), cause))


class Falls(System):
    steps = handlers(plunge, check_footing)
