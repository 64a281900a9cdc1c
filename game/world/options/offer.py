"""An option, with what the engine will do if it is taken."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.world.actions import Option, Question, Verb
from game.world.model.steps import Pass, Series, Step
from game.world.model.world import World


class Possible(NamedTuple):
    option: Option
    step: Step


Asked = tuple[Question, list[Possible]]


class Source(NamedTuple):
    """Knowing its verbs lets one action be checked without working out every option."""

    verbs: tuple[Verb, ...]
    options: Callable[[World, int], Iterable[Possible]]


def taking(seconds: int, *steps: Step) -> Step:
    return Series((*steps, Pass(seconds)))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
