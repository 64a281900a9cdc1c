"""What a delve adds: omens, which make it harder, deeds to attempt, and each hero's own ambition."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from game.content.checks import Check
from game.content.definitions.base import Definition
from game.content.definitions.conditions import Need
from game.content.effects.base import Effects
from game.content.field_types import ConditionId, Model, Money, Picture, Refers
from game.rules.ruleset import Difficulty

AdventureId = Annotated[str, Refers(("adventures",))]
Tally = Annotated[int, Field(ge=0, le=99999)]


class Omen(Definition):
    name: str
    description: str
    sprite: Picture | None = None
    bonus: int = Field(ge=0, le=1000)  # percent
    wins: int = Field(default=1, ge=0, le=999)  # of delves, before it is offered
    oil: int = Field(default=100, ge=0, le=100)  # percent of the store, at the start
    monsters: tuple[ConditionId, ...] = ()  # each that is touched has one of these
    share: int = Field(default=100, ge=1, le=100)  # percent of monsters
    on_start: Effects = ()


class Tallies(Model):
    """Figures of a finished game, or a deed's bounds on them."""

    heroes: Tally | None = None
    deaths: Tally | None = None
    falls: Tally | None = None
    wounds: Tally | None = None
    omens: Tally | None = None
    dailies: Tally | None = None
    score: Tally | None = None
    gold: Tally | None = None
    minutes: Tally | None = None
    unseen_areas: Tally | None = None
    secrets: Tally | None = None
    fights: Tally | None = None
    rounds: Tally | None = None
    spells: Tally | None = None
    throws: Tally | None = None
    kills: Tally | None = None
    kills_in_a_round: Tally | None = None
    kills_by_foes: Tally | None = None
    plunges: Tally | None = None
    collisions: Tally | None = None
    trapped: Tally | None = None
    spoilt: Tally | None = None


class Deed(Definition):
    name: str
    description: str
    sprite: Picture | None = None
    adventure: AdventureId | None = None  # with none, any delve
    result: Literal["won", "any"] = "won"
    difficulty: Difficulty | None = None
    if_: Check | None = Field(default=None, alias="if")
    at_least: Tallies = Tallies()
    at_most: Tallies = Tallies()

    @model_validator(mode="after")
    def _can_be_done(self) -> "Deed":
        for name, least in self.at_least:
            if least is not None and (most := getattr(self.at_most, name)) is not None and most < least:
                raise ValueError(f"'{name}' cannot be at least {least} and at most {most}")
        return self

    def admits(self, tallies: Tallies) -> bool:
        """Returns whether a game's figures are within its bounds."""
        return all(
            getattr(tallies, name) >= least for name, least in self.at_least if least is not None
        ) and all(getattr(tallies, name) <= most for name, most in self.at_most if most is not None)


Feat = Literal[
    "kills",
    "damage",
    "hits",
    "shots",
    "wounds",
    "falls",
    "spells",
    "talents",
    "throws",
    "tests",
    "secrets",
    "locks",
    "gold",
]


class Ambition(Definition):
    name: str
    description: str
    adventure: AdventureId | None = None  # with none, any delve
    count: Feat
    at_least: int | None = Field(default=None, ge=1, le=99999)
    at_most: Tally | None = None  # to the end of a game that is won
    pays: Money
    needs: tuple[Need, ...] = ()
    if_: Check | None = Field(default=None, alias="if")

    @model_validator(mode="after")
    def _has_one_bound(self) -> "Ambition":
        if (self.at_least is None) == (self.at_most is None):
            raise ValueError("an ambition needs 'at_least' or 'at_most', and not both")
        return self
