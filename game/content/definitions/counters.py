"""Counters: whole numbers that effects change and checks compare."""

from typing import Annotated

from pydantic import Field, model_validator

from game.content.amounts import SCORES
from game.content.definitions.base import Definition
from game.content.effects.base import Effects

LARGEST_COUNT = 9999
Count = Annotated[int, Field(ge=-LARGEST_COUNT, le=LARGEST_COUNT)]


class CounterDef(Definition):
    name: str = ""
    start: Count = 0
    least: Count = 0
    most: Count = LARGEST_COUNT
    each: bool = False  # every creature and object has its own
    shown: bool = False
    on_most: Effects = ()
    on_least: Effects = ()

    @model_validator(mode="after")
    def _makes_sense(self) -> "CounterDef":
        if self.id in (*SCORES, "who", "self", "friend", "all"):
            raise ValueError(f"'{self.id}' means something else in an amount or a text. Choose another id")
        if not self.least <= self.start <= self.most:
            raise ValueError(f"start is {self.start}, which is not from {self.least} to {self.most}")
        return self

    @property
    def label(self) -> str:
        return self.name or self.id.replace("_", " ").capitalize()

    def clamped(self, value: int) -> int:
        return min(max(value, self.least), self.most)

    def set_off(self, before: int, after: int) -> Effects:
        """Returns the trigger that this change of value runs."""
        if before == after:
            return ()
        return self.on_most if after == self.most else self.on_least if after == self.least else ()
