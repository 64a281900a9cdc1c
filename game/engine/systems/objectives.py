"""Other ways to win a fight: holding out for some rounds, or bringing something about."""

from game.engine.components.tactics import OpenObjective
from game.engine.model.steps.tactics import CheckObjectives
from game.engine.model.world import World
from game.engine.queries.effect_conditions import holds
from game.engine.systems.base import System, handlers


def check_objectives(w: World, step: CheckObjectives) -> None:
    for id, aim in w.each(OpenObjective):
        lasted = aim.due is not None and aim.due <= w.state.clock
        if lasted or (aim.until and holds(w, aim.until, aim.reward.roles)):
            w.emit("told", f"Done: {aim.words.rstrip('.')}.")
            w.destroy(id)
            w.then(aim.reward)
        elif aim.due:
            w.state.stirring = True  # or a long wait would skip past it


class Objectives(System):
    steps = handlers(check_objectives)

    def tick(self) -> None:
        if self.w.any_has(OpenObjective):
            self.w.then(CheckObjectives())
