"""An option, with what the engine will do if it is taken."""

from typing import NamedTuple

from game.world.actions import Option, Question
from game.world.model.steps import Step


class Possible(NamedTuple):
    option: Option
    step: Step


Asked = tuple[Question, list[Possible]]
