"""Springs the traps that heroes step on."""

from game.engine.components.objects import Fixture, Looks, Trap
from game.engine.model.steps.base import Roles
from game.engine.model.steps.movement import ConfirmHazard, TriggerTraps
from game.engine.model.steps.scenes import StartScene
from game.engine.model.world import World
from game.engine.mutations.trap_warnings import confirm_crossing
from game.engine.systems.base import System, handlers


def trigger_traps(w: World, step: TriggerTraps) -> None:
    if not w.on_map(step.hero):
        return
    here = w.pos(step.hero)
    for id in w.terrain.traps.get(here, ()):
        trap, fixture = w.maybe(id, Trap), w.maybe(id, Fixture)
        if trap and fixture and fixture.scene and not (trap.once and trap.sprung):
            trap.sprung = w.state.stale = True
            # One with nothing to show is a cue for the Director, and no trap to the players.
            if w.get(id, Looks).sprite and not trap.spotted:
                w.emit("trap", who=step.hero, target=id, at=here)
                w.halt("A trap!")
            w.then(StartScene(fixture.scene, Roles(step.hero, id)))


def confirm_hazard(w: World, step: ConfirmHazard) -> None:
    if confirm_crossing(w, step.hero, step.cells, "To go on, choose the same move again."):
        w.then(step.order)


class Traps(System):
    steps = handlers(trigger_traps, confirm_hazard)
