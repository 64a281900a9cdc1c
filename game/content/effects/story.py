"""Effects that tell the story and steer a scene: words, tests, branches, flags and time."""

import re
from functools import cached_property
from typing import Literal

from pydantic import Field, model_validator

from game.content.amounts import Reading
from game.content.effect_resources import Resource
from game.content.effects.base import Effect, Effects, Impact
from game.content.field_types import (
    AMOUNTS_THAT_DO,
    Quantity,
    SceneId,
    ScoreId,
    SoundId,
    Time,
)
from game.content.subjects import ANYTHING, CREATURES
from game.rules.rolls import Amount


class Tell(Effect):
    tell: str
    touches = ANYTHING
    impact = Impact("neutral", inert=True)


class Remember(Effect):
    """Adds a line to the party's clues, which they can read again at any time."""

    remember: str
    touches = ANYTHING
    impact = Impact("neutral", inert=True)


class Inscription(Effect):
    """Reads out lines that are cut in runes, and remembers them."""

    inscription: tuple[str, ...]
    touches = ANYTHING
    impact = Impact("neutral")


class PlaySound(Effect):
    sound: SoundId
    touches = ANYTHING
    impact = Impact("neutral", inert=True)


class Test(Effect):
    test: ScoreId
    modifier: int = 0
    secret: bool = False
    pass_: Effects = Field(default=(), alias="pass")
    fail: Effects = ()
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", branches=[self.pass_, self.fail], personal=True)


class RollTable(Effect):
    roll: dict[str, Effects]
    dice: Quantity = Amount(1, 6)
    about: str = ""  # the roll's name in the dice tray
    secret: bool = False
    touches = ANYTHING

    @model_validator(mode="after")
    def _one_row_for_each_result(self) -> "RollTable":
        if isinstance(self.dice, Reading):
            raise ValueError(f"dice: '{self.dice}' is not an amount to roll. {AMOUNTS_THAT_DO}")
        due = max(self.dice.least, 0)
        for span in sorted(filter(None, map(self._results, self.roll)), key=lambda span: span.start):
            if span.start < due:
                raise ValueError(f"this table on {self.dice} has 2 rows for {span.start}")
            if span.start == due:
                due = span.stop
        if due <= self.dice.most:
            raise ValueError(f"this table on {self.dice} has no rows for {due}")
        return self

    def _results(self, key: str) -> range:
        """Returns those of the row's results that the dice can show."""
        span = _span(key)
        return range(max(span.start, self.dice.least), min(span.stop, self.dice.most + 1))

    def row(self, result: int) -> Effects:
        return next((row for key, row in self.roll.items() if result in _span(key)), ())

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", branches=[row for key, row in self.roll.items() if self._results(key)])


class Branch(Effect):
    """Runs `then` if its `if` holds, and otherwise `else`."""

    then: Effects
    else_: Effects = Field(default=(), alias="else")
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", branches=[self.then], otherwise=self.else_)


class MagicPower(Effect):
    """Runs effects as the magic of a scroll, a wand or a monster, which is not a spell."""

    power: Effects
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", branches=[self.power])


class SetFlag(Effect):
    set: str
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("flag", self.set)], [Resource("unset", self.set)], undoable=True)


class UnsetFlag(Effect):
    unset: str
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact(
            "neutral", [Resource("unset", self.unset)], [Resource("flag", self.unset)], undoable=True
        )


class OpenScene(Effect):
    scene: SceneId
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("scene", self.scene)], work=10)


class CloseScene(Effect):
    close: Literal[True]
    touches = ANYTHING
    impact = Impact("neutral", inert=True)


class Depart(Effect):
    """Takes the heroes at hand out of the dungeon, which ends the adventure."""

    depart: Literal[True]
    touches = ANYTHING
    impact = Impact("progress", [Resource("out")])


class Wait(Effect):
    wait: Time
    touches = ANYTHING
    impact = Impact("neutral", losses=[Resource("time")])


class Linger(Effect):
    """Runs the adventure's `on_linger`."""

    linger: Literal[True]
    touches = ANYTHING
    impact = Impact("neutral")


def _span(key: str) -> range:
    ends = re.fullmatch(r"(\d{1,6})(?:\s*[-–]\s*(\d{1,6}))?", key.strip())
    if not ends:
        raise ValueError(f"'{key}' is not a result. One such as 5 or 1-4 would do")
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)
