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
    note: str = ""  # shown under it
    if_: Check | None = Field(default=None, alias="if")
    with_: Check | None = Field(default=None, alias="with")  # needs a friend at hand of whom this holds
    once: bool = False
    times: Positive | None = None
    price: Money = 0
    spell: SpellId | None = None  # someone at hand must cast it first
    intent: Intent | None = None  # worked out from `do` unless given
    vote: bool = False  # it is put to every player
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

    @property
    def is_for_the_party(self) -> bool:
        """Whether every player has a say in it: its pack says so, or it plainly ends the adventure."""
        return self.vote or (not self.answers and any(effect.impact.gained("out") for effect in self.do))


class Scene(Definition):
    name: str = ""
    text: str = ""
    do: Effects = ()
    choices: tuple[Choice, ...] = ()
    leave: str | None = "Leave"  # the words for walking away; with none, a choice must be made
    notes: str = ""  # for a human Director alone
    painting: Picture | None = None  # with one, the window shows it as an illustrated page

    @model_validator(mode="after")
    def _painting_needs_text(self) -> "Scene":
        if self.painting and not self.text:
            raise ValueError("a scene with a 'painting' is shown as a page, so it needs 'text'")
        return self

    @property
    def is_a_counter(self) -> bool:
        """Whether it sells something again and again, so that every player should be served."""
        return self.leave is not None and any(choice.price and not choice.once for choice in self.choices)
