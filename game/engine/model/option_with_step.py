"""An option, with what the engine will do if it is taken."""

from typing import NamedTuple

from game.engine.actions import Option, Question
from game.engine.model.steps.base import Step


class OptionStep(NamedTuple):
    option: Option
    step: Step


Asked = tuple[Question, list[OptionStep]]
