"""Steps that light the map, and by which heroes and monsters notice things."""

from game.engine.model.steps.base import Step
from game.rules.grid import Pos


class UpdateLight(Step, stored_as="Illuminate", quiet=True):
    pass


class ExpireLight(Step, stored_as="Fade"):
    what: int


class DropLight(Step, stored_as="KnockDown"):
    bearer: int


class UpdateSight(Step, stored_as="Look", quiet=True):
    pass


class EnterCell(Step, stored_as="Arrive", quiet=True):
    hero: int


class Search(Step, stored_as="Search"):
    hero: int


class RecallLore(Step, stored_as="Recall", quiet=True):
    kind: str


class DetectParty(Step, stored_as="Notice", quiet=True):
    pass


class RollSneaking(Step, stored_as="Sneak", quiet=True):
    monster: int
    hero: int


class MakeNoise(Step, stored_as="Hear", quiet=True):
    at: Pos
    reach: int
    loud: bool = True


class CheckForFight(Step, stored_as="Engage", quiet=True):
    pass


SIGHT = (UpdateLight(), UpdateSight())
SURVEY = (*SIGHT, DetectParty(), CheckForFight())
