"""The world that systems work on: its entities, state, terrain and events."""

from bisect import insort
from collections.abc import Callable
from typing import Any, NamedTuple

from game.content.catalogue import Content
from game.content.effects.base import Effects
from game.engine.events import Event, EventKind
from game.engine.model.entities import Entities
from game.engine.model.house_rule_hooks import Hooks
from game.engine.model.state import State
from game.engine.model.steps.base import Roles, Step
from game.engine.model.steps.scenes import RunEffects
from game.engine.spatial.surface_map import SurfaceMap
from game.engine.spatial.terrain import Terrain
from game.rules.dice import Dice
from game.rules.rulesets import RULESETS


class NextRoll(NamedTuple):
    """The last fields of an `AskDice`."""

    roller: int | None = None
    label: str = ""
    need: str = ""
    ahead: int = 0
    for_a_blow: bool = False


class World(Entities):
    def __init__(self, content: Content, state: State) -> None:
        super().__init__()
        self.content = content
        self.rules = RULESETS[content.adventure.ruleset]
        self.state = state
        self.dice = state.dice
        self.terrain = Terrain(content, self.rules.sight)
        self.terrain.set_ground(state.ground.grounds(content.floors))
        self.surfaces = SurfaceMap(content, state.surfaces, self.terrain)
        self.house: tuple[Hooks, ...] = ()
        self.handlers: dict[type[Step], Callable[[World, Any], None]] = {}
        self.events: list[Event] = []
        self.follow_ups: list[Step] = []
        self.rolling = NextRoll()
        self.recalled: dict[object, object] | None = None  # see cache.py

    def then(self, *steps: Step) -> None:
        """Queues steps to run next, in order, before anything already on the agenda."""
        self.follow_ups.extend(steps)

    def do(self, effects: Effects, roles: Roles) -> None:
        if effects:
            self.then(RunEffects(effects, roles))

    def after(self, seconds: int, step: Step) -> None:
        insort(self.state.timers, (self.state.clock + seconds, step), key=lambda timer: timer[0])

    def emit(
        self,
        kind: EventKind,
        text: str = "",
        *,
        secret: bool = False,
        seat: int | None = None,
        **details: Any,
    ) -> None:
        """Records an event. If `secret`, only the Director sees it; with a `seat`, that player too."""
        seats = () if secret else None if seat is None else (seat,)
        self.events.append(
            Event(kind, text[:1].upper() + text[1:], clock=self.state.clock, seats=seats, **details)
        )

    def dice_for(
        self, who: int | None, label: str, need: str = "", *, ahead: int = 0, for_a_blow: bool = False
    ) -> Dice:
        """Notes whose roll comes next, in case the table must be asked for it."""
        self.rolling = NextRoll(who, label, need, ahead, for_a_blow)
        return self.dice

    def halt(self, why: str, **details: Any) -> None:
        """Stops a walk. The first reason is the one given."""
        if not self.state.halted and not self.state.fight:
            self.emit("halted", why, **details)
        self.state.halted = True
