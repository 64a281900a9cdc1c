"""`OptionSource`, and helpers that the sources of options share."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.content.field_types import Intent
from game.engine.actions import Action, Option, Verb
from game.engine.model.cache import steady
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.base import Step
from game.engine.model.steps.turns import PassTime, Series
from game.engine.model.world import World


class OptionSource(NamedTuple):
    """A function that yields options, with its verbs, so that one action can be checked without the rest."""

    verbs: tuple[Verb, ...]
    options: Callable[[World, int], Iterable[OptionStep]]


@steady
def offered_by(
    w: World, options: Callable[[World, int], Iterable[OptionStep]], hero: int
) -> list[OptionStep]:
    """Returns a source's options, which are worked out once for a question and the check of its answer."""
    return list(options(w, hero))


@lru_cache(maxsize=1024)  # every question offers much the same ones
def plain_option(
    verb: Verb, hero: int, label: str, intent: Intent = "neutral", what: int | str | None = None
) -> Option:
    """Returns an option that has no target, odds or cost."""
    return Option(Action(verb, hero, what), label, intent)


def taking_time(seconds: int, *steps: Step) -> Step:
    """Returns a step that runs these steps and then lets time pass."""
    return Series((*steps, PassTime(seconds)))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
