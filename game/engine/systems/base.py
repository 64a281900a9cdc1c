"""The base class of every processor."""

from collections.abc import Callable
from typing import Any, ClassVar

import esper

from game.engine.model.steps.base import Step
from game.engine.model.world import World

Handler = Callable[[World, Any], None]
Handlers = dict[type[Step], Handler]


def handlers(*functions: Handler) -> Handlers:
    """Returns the functions by the kind of step that each is annotated to take."""
    return {function.__annotations__["step"]: function for function in functions}


class System(esper.Processor):
    """A processor that runs its own kinds of step. A tick only schedules, so a game can stop at any step."""

    steps: ClassVar[Handlers]

    def __init__(self, w: World) -> None:
        self.w = w

    def process(self) -> None:
        state = self.w.state
        if (timers := state.timers) and timers[0][0] <= (now := state.clock):
            for timer in [timer for timer in timers if timer[0] <= now and type(timer[1]) in self.steps]:
                timers.remove(timer)
                self.w.then(timer[1])
        self.tick()

    def tick(self) -> None:
        """Schedules whatever the passing of time calls for."""
