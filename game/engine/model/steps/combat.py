"""Steps that declare a round and play it out."""

from typing import Literal

from game.engine.model.steps.base import Step
from game.rules.grid import Pos


class MoveMonster(Step, stored_as="Prowl", quiet=True):
    who: int


class PlanMonsterRound(Step, stored_as="Decide", quiet=True):
    who: int


class PlanMove(Step, stored_as="Route", quiet=True):
    hero: int
    to: Pos | None = None
    swap: int | None = None


class Declare(Step, stored_as="Declare", quiet=True):
    """Gives a hero's order, starting a fight if need be. With no `path`, any planned move stands."""

    hero: int
    verb: str
    words: str
    target: int | None = None
    what: int | str | None = None
    path: tuple[Pos, ...] | None = None
    to: Pos | None = None  # the cell that an ability is aimed at


class PlanAttack(Step, stored_as="PlanAttack", quiet=True):
    """Opens the declarations with an order that would start a fight."""

    order: Declare


class ToggleTrustLuck(Step, stored_as="Trust", quiet=True):
    hero: int


class WithdrawOrder(Step, stored_as="Revise", quiet=True):
    hero: int


class RepeatOrders(Step, stored_as="Repeat", quiet=True):
    seat: int = 0
    careful: bool = False  # it stops at a hero whose order is in doubt


class RoundPhase(Step, stored_as="Round", quiet=True):
    phase: Literal["heroes", "monsters", "missiles", "deeds", "end"] = "heroes"


class EndFight(Step, stored_as="EndFight"):
    pass


class MakePlannedMove(Step, stored_as="Advance"):
    who: int


class PartingBlow(Step, stored_as="Parting", quiet=True):
    """Rolls the free blow at one who leaves the striker's reach."""

    striker: int
    target: int


class EscapeFight(Step, stored_as="BreakOff"):
    hero: int


class Shoot(Step, stored_as="Shoot"):
    who: int
    target: int


class ResolveOrder(Step, stored_as="Deed", quiet=True):
    """Carries out a fighter's order that is neither a shot nor a blow."""

    who: int


class Melee(Step, stored_as="Melee"):
    rolled: bool = False


class RollAttack(Step, stored_as="RollAttack", quiet=True):
    who: int
