"""Stops effects that set each other off without end, before a player could feel the wait."""

from game.engine.model.steps.base import Roles
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.world import World

STOPPED = "These effects set each other off without end, so the Director has stopped them."
MOST_WORK = 4000  # at one moment of game time, in plain effects and things made
MOST_WAITS = 50  # in one action


class RunawayGuard:
    """Counts the effects of one action. Time that passes starts the count again, so a long sleep is safe."""

    def __init__(self, w: World) -> None:
        self.tripped = False
        self._w, self._waits = w, 0
        self._begin_moment()

    def allows(self, step: RunEffects) -> bool:
        """Counts an effect that is about to run. Once one is refused, so is every other in this action."""
        if self.tripped or not step.effects:
            return False
        if self._w.state.clock != self._clock:
            self._begin_moment()
        impact = step.effects[0].impact
        self._work += impact.work
        self._waits += len(impact.lost("time"))
        self._involved.add(step.roles)
        if self._work + self._w.last_id - self._last_id > MOST_WORK or self._waits > MOST_WAITS:
            self._trip()
        return not self.tripped

    def _begin_moment(self) -> None:
        self._clock, self._last_id, self._work = self._w.state.clock, self._w.last_id, 0
        self._involved: set[Roles] = set()

    def _trip(self) -> None:
        """Drops the delayed effects of those involved. Conditions, lights and the day keep their time."""
        state = self._w.state
        self.tripped = state.halted = True
        self._w.emit("note", STOPPED)
        state.timers[:] = [
            (due, step)
            for due, step in state.timers
            if not (isinstance(step, RunEffects) and step.roles in self._involved)
        ]
