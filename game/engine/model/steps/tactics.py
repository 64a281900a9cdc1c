"""Steps by which monsters choose, change and give up, and by which objectives are met."""

from game.engine.model.steps.base import Step


class ChooseIntents(Step, stored_as="ChooseIntents", quiet=True):
    pass


class ReviewMonster(Step, stored_as="ReviewMonster", quiet=True):
    """Begins a monster's next phase, or breaks its morale, if the time has come."""

    who: int


class CheckArrival(Step, stored_as="CheckArrival", quiet=True):
    who: int


class CheckObjectives(Step, stored_as="CheckObjectives", quiet=True):
    pass
