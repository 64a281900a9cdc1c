"""The tunable values of a house rule."""

from typing import Annotated

from pydantic import Field

from game.content.definitions.base import Definition, Score
from game.content.field_types import (
    Time,
    Words,
)


class HouseRuleDef(Definition):
    """A house rule's name and tunable values. What each key means is up to the rule."""

    name: str
    book: str  # where the idea comes from, which is also its preset
    description: str
    numbers: dict[str, Annotated[int, Field(ge=0, le=99999)]] = Field(default_factory=dict)
    table: dict[str, Score] = Field(default_factory=dict)
    words: dict[str, Words] = Field(default_factory=dict)
    times: dict[str, Time] = Field(default_factory=dict)
