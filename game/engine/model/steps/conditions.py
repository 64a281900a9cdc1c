"""Steps that give, end and tick conditions."""

from game.engine.model.steps.base import Step


class AddCondition(Step, stored_as="Afflict"):
    who: int
    condition: str
    seconds: int | None
    magical: bool = False
    by: int | None = None


class RemoveCondition(Step, stored_as="Cure"):
    who: int
    condition: str
    beside: int | None = None  # where one who was absent comes back


class ExpireCondition(Step, stored_as="Expire"):
    who: int
    condition: str


class TickCondition(Step, stored_as="Recur", quiet=True):
    who: int
    condition: str
    began: int
    first: bool = False  # only sets the timer


class ShakeAwake(Step, stored_as="Shake", quiet=True):
    who: int
    target: int
