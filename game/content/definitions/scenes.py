"""Scenes and their choices."""

from typing import Literal

from pydantic import Field, model_validator

from game.content.answer_matching import Answers
from game.content.checks import Check
from game.content.definitions.base import Definition, Positive
from game.content.effects.base import Effects
from game.content.field_types import (
    Intent,
    Model,
    Money,
    Picture,
    SpellId,
)


class Choice(Model):
    say: str
    if_: Check | None = Field(default=None, alias="if")
    with_: Check | None = Field(default=None, alias="with")  # needs a friend at hand of whom this holds
    once: bool = False
    times: Positive | None = None
    price: Money = 0
    spell: SpellId | None = None  # someone at hand must cast it first
    intent: Intent | None = None  # worked out from `do` unless given
    deed: Literal["noble", "base"] | None = None
    do: Effects = ()
    answers: Answers = ()  # with any, it asks for words, and `do` runs only for a right one
    wrong: Effects = ()

    @model_validator(mode="after")
    def _wrong_needs_answers(self) -> "Choice":
        if self.wrong and not self.answers:
            raise ValueError("'wrong' runs for a wrong answer, so this choice needs 'answers'")
        return self

    @property
    def is_repeatable(self) -> bool:
        return not (self.once or self.times or self.answers)


class Scene(Definition):
    name: str = ""
    text: str = ""
    do: Effects = ()
    choices: tuple[Choice, ...] = ()
    leave: str | None = "Leave"  # the words for walking away; with none, a choice must be made
    painting: Picture | None = None  # with one, the window shows it as an illustrated page

    @model_validator(mode="after")
    def _painting_needs_text(self) -> "Scene":
        if self.painting and not self.text:
            raise ValueError("a scene with a 'painting' is shown as a page, so it needs 'text'")
        return self
