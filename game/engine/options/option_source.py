"""What the sources of options have in common."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.engine.actions import Verb
from game.engine.model.option_step import OptionStep
from game.engine.model.steps import Pass, Series, Step
from game.engine.model.world import World


class OptionSource(NamedTuple):
    """Knowing its verbs lets one action be checked without working out every option."""

    verbs: tuple[Verb, ...]
    options: Callable[[World, int], Iterable[OptionStep]]


def taking(seconds: int, *steps: Step) -> Step:
    return Series((*steps, Pass(seconds)))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
