"""Steps that set triggers off."""

from game.engine.model.steps.base import Step
from game.engine.model.steps.damage import Strike


class StartAdventure(Step, stored_as="StartAdventure", quiet=True):
    """Runs the adventure's `on_start`, and sets its timers."""


class RunTimer(Step, stored_as="RunTimer", quiet=True):
    number: int  # in the adventure's `timers`
    first: bool = False  # only sets it


class SendWanderers(Step, stored_as="SendWanderers"):
    first: bool = False  # only sets the timer


class TickFeature(Step, stored_as="TickFeature", quiet=True):
    feature: int
    first: bool = False  # only sets the timer


class CheckKill(Step, stored_as="CheckKill", quiet=True):
    """Runs `on_kill` if the blow, with all that it set off, has brought its target down."""

    strike: Strike


class DiscardRemoved(Step, stored_as="DiscardRemoved", quiet=True):
    """Destroys what is left of a removed monster or corpse, once no waiting script names it."""

    id: int
