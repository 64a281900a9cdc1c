"""The components of what monsters mean to do, and of other ways to win a fight."""

from dataclasses import field

from game.content.checks import Check
from game.engine.components.creatures import Plan
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.stored_names import component
from game.rules.grid import Pos


@component("Intention")
class Intention:
    """What a monster chose before the heroes declared. It becomes a `Plan` when its turn comes."""

    plan: Plan
    lit: bool  # light fell on it, in the party's sight, as it chose
    beside: tuple[int, ...] = ()  # the foes who were then in its reach
    compelled: bool = False


@component("Tactics")
class TacticalState:
    """What a monster keeps in mind from one round to the next."""

    heading: Pos | None = None  # the end of a long way round, or its cover
    hiding: bool = False
    arrived: bool = False  # at the marker that it runs to
    phases: int = 0  # those that have begun
    backing: set[str] = field(default_factory=set)  # the causes of its morale that have had friends to lose


@component("Objective")
class OpenObjective:
    words: str
    reward: RunEffects
    due: int | None
    until: Check | None
