"""Springs the traps that are stepped on, and lets pressure plates rise."""

from game.engine.components.creatures import AiState
from game.engine.components.forces import MonsterTrap, Pressed
from game.engine.components.objects import Fixture, Looks, Trap
from game.engine.model.steps.base import Roles
from game.engine.model.steps.forces import ReleasePlates
from game.engine.model.steps.movement import ConfirmHazard, TriggerTraps
from game.engine.model.steps.scenes import StartScene
from game.engine.model.world import World
from game.engine.mutations.trap_warnings import confirm_crossing
from game.engine.queries.names import the
from game.engine.queries.traps import can_open, traps_sprung, weight_on
from game.engine.setup import DIRECTOR
from game.engine.systems.base import System, handlers


def trigger_traps(w: World, step: TriggerTraps) -> None:
    who = step.hero
    if not w.on_map(who):
        return
    for id in traps_sprung(w, who, w.pos(who)):
        if not w.has(id, Pressed) and (scene := w.get(id, Fixture).scene):
            _spring(w, id, who)
            w.then(_trap_scene(w, scene, who, id))


def release_plates(w: World, step: ReleasePlates) -> None:
    """Lets each pressure plate rise that has nothing left on it."""
    for id, pressed in w.each(Pressed):
        if weight := weight_on(w, id):
            pressed.by = weight
            continue
        w.remove(id, Pressed)
        who, scene = pressed.by if w.exists(pressed.by) else id, w.get(id, Trap).leave_scene
        if scene and can_open(w, scene, who):
            w.then(_trap_scene(w, scene, who, id))


def confirm_hazard(w: World, step: ConfirmHazard) -> None:
    if confirm_crossing(w, step.hero, step.cells, "To go on, choose the same move again."):
        w.then(step.order)


def _trap_scene(w: World, scene: str, who: int, trap: int) -> StartScene:
    """Returns the step that opens a trap's scene. Only the Director is told of one that no hero sees."""
    seen = who in w.state.party or not w.state.visible.isdisjoint(w.get(trap, Trap).cells)
    routine = False
    if seen and w.get(trap, Trap).harmless:
        routine = scene in w.state.familiar
        w.state.familiar.add(scene)
    return StartScene(scene, Roles(who, trap, seat=None if seen else DIRECTOR, routine=routine))


def _spring(w: World, id: int, who: int) -> None:
    trap, here = w.get(id, Trap), w.pos(who)
    trap.sprung = w.state.stale = True
    if trap.leave_scene:
        w.add(id, Pressed(who))
    if watched := w.maybe(id, MonsterTrap):
        witnesses = (other for other in w.among(w.terrain.view(here)) if w.has(other, AiState))
        watched.seen_by = sorted({*watched.seen_by, *witnesses})
    # One with nothing to show is a cue for the Director, and no trap to the players.
    if trap.harmless or not w.get(id, Looks).sprite:
        return
    if who not in w.state.party:
        words = f"{the(w, who)} springs {the(w, id)}."
        w.emit("trap", words, who=who, target=id, at=here, secret=here not in w.state.visible)
    elif not trap.spotted:
        w.emit("trap", who=who, target=id, at=here)
        w.halt("A trap!")


class Traps(System):
    steps = handlers(trigger_traps, release_plates, confirm_hazard)

    def tick(self) -> None:
        # A weight can also go by dying or vanishing.
        if self.w.any_has(Pressed):
            self.w.then(ReleasePlates())
