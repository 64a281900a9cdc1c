"""Steps that set the party's lanterns and fill them."""

from game.engine.model.steps.base import Step
from game.rules.lanterns import Setting


class SetLantern(Step, stored_as="SetLantern"):
    hero: int
    setting: Setting


class Refill(Step, stored_as="Refill"):
    hero: int
    flask: int


class BurnOil(Step, stored_as="BurnOil", quiet=True):
    pass


class DisturbSleepers(Step, stored_as="DisturbSleepers", quiet=True):
    pass
