"""Steps that walk the party, cross gaps and spring traps."""

from game.engine.model.steps.base import Step
from game.rules.grid import Pos


class MoveLeader(Step, stored_as="Stride"):
    """Moves the leader one cell, with the followers behind."""

    hero: int
    to: Pos


class Travel(Step, stored_as="Travel", quiet=True):
    """A walk, as far as it has got. With no `to`, it explores."""

    hero: int
    to: Pos | None = None
    path: tuple[Pos, ...] = ()
    taken: int = 0
    beside: bool = False  # it ends as soon as `to` is within reach
    paced: bool = False  # it waits for `walk_on` before each further step
    told: int = 0  # how many events there were when its last step was chosen
    to_edge: bool = False  # `path` leads to unknown ground, and not to a point of interest
    passing: frozenset[int] = frozenset()  # the points of interest that it began beside
    weighed: frozenset[int] = frozenset()  # those that have been near, and so weighed already


class FollowPath(Step, stored_as="Walk"):
    who: int
    path: tuple[Pos, ...]


class DriftItem(Step, stored_as="Float", quiet=True):
    item: int


class TakeLead(Step, stored_as="Lead"):
    hero: int
    alone: bool = False


class Accompany(Step, stored_as="Accompany"):
    hero: int


class GatherParty(Step, stored_as="Gather"):
    pass


class CrossGap(Step, stored_as="Cross", quiet=True):
    hero: int
    near: Pos
    gap: Pos
    bank: Pos


class FollowAcross(Step, stored_as="FollowOver"):
    crossing: CrossGap
    told: int | None = None  # how many events there were when the crossing was offered


class TriggerTraps(Step, stored_as="Tread", quiet=True):
    hero: int


class ConfirmHazard(Step, stored_as="Venture", quiet=True):
    """An order that leads over known traps. The first time that it is given, it only brings a warning."""

    hero: int
    cells: frozenset[Pos]
    order: Step
