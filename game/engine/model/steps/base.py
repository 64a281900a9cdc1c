"""What a step is, and how it asks to wait or to be run again."""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from game.engine.model.stored_names import STEPS
from game.rules.grid import Pos


class AnswerNeeded(Exception):
    """Raised by a step that needs a player. The step stays on the agenda, and is put as a question."""


class Interrupted(Exception):
    """Raised to take back a step's dice, run `before`, run the step again, and then run `after`."""

    def __init__(self, before: "Step", after: "Step") -> None:
        self.before, self.after = before, after


@dataclass_transform(frozen_default=True)
class Step:
    """One piece of work. Each subclass is a dataclass, which saves hold under the name it gives."""

    # A quiet step changes nothing that could be seen, so light and sight need not be worked out again.
    quiet: ClassVar[bool] = False

    def __init_subclass__(cls, stored_as: str, quiet: bool = False) -> None:
        cls.quiet = quiet
        # Frozen only to the type checker: a question makes dozens, and frozen ones are slow to make.
        STEPS.add(stored_as, dataclass(unsafe_hash=True)(cls))


@dataclass(frozen=True, slots=True)
class Roles:
    """Who effects are about. `owner` is what packs call `self`."""

    actor: int
    owner: int | None = None
    friend: int | None = None
    scene: str | None = None
    bank: Pos | None = None  # the far side of a crossing
    spell: str | None = None
    seat: int | None = None  # the only one to be told
    condition: str | None = None  # the one whose effects these are
    instigator: int | None = None  # who set them going, if the actor is only their target
    answering: tuple[int, ...] = ()  # the monsters whose `on_hurt` led to them
    cells: tuple[Pos, ...] = ()  # those that were aimed at, for effects on the ground
    surface: str | None = None  # the one whose effects these are
    kind: str = ""  # of the damage that set them off
    bearer: int | None = None  # of the gear or the condition whose trigger this is
    ability: str | None = None  # one that is not a spell
    origin: Pos | None = None  # the cell that a shape spreads from
    melee: bool = False  # the blow that set them off was hand to hand
    nearby: bool = False  # the actor was picked from those round about
    routine: bool = False  # they are those of a harmless trap, and have been seen before
