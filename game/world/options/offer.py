"""What the sources of options have in common."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.world.actions import Verb
from game.world.model.possible import Possible
from game.world.model.steps import Pass, Series, Step
from game.world.model.world import World


class Source(NamedTuple):
    """Knowing its verbs lets one action be checked without working out every option."""

    verbs: tuple[Verb, ...]
    options: Callable[[World, int], Iterable[Possible]]


def taking(seconds: int, *steps: Step) -> Step:
    return Series((*steps, Pass(seconds)))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
