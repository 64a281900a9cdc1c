"""Effects: the one small vocabulary shared by scenes, traps, spells, items and monsters.

Effects run with a cast of three. The *actor* is whoever it concerns: the hero in a scene, the
target of a spell, the other party in a monster's trigger. *self* is the owner: the feature, item,
monster or caster. The *friend* is the second hero of a choice `with` one.

`who` is one of actor, self, friend, party (the heroes at hand), best (whoever at hand is best at
this test), room (every creature in the area), or a map object's name or a monster's id.
In text, {who}, {self} and {friend} stand for their names.
"""

import re
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union

from pydantic import BeforeValidator, Discriminator, Field, Tag, field_validator, model_validator

from game.content.field_types import (
    ConditionId,
    GearId,
    HouseRuleId,
    Model,
    Money,
    MonsterId,
    Picture,
    Quantity,
    SceneId,
    ScoreId,
    SoundId,
    SpellId,
    Time,
    listed,
)
from game.rules.rolls import Amount

ONE = Amount(bonus=1)
ROLES = ("actor", "self", "friend", "party", "best", "room")


class Check(Model):
    """An `if`. Every part given must hold. Short forms: `flag`, `not flag`, and a list for `all`."""

    who: str = "actor"
    flag: str | None = None
    rule: HouseRuleId | None = None
    has: GearId | None = None
    party_has: GearId | None = None
    forced: bool | None = None  # the lock that is `self` was
    spotted: bool | None = None  # the trap that is `self` was found before it was sprung
    peaceful: bool | None = None
    surrendered: bool | None = None
    alight: bool | None = None
    trait: str | None = None
    condition: ConditionId | None = None
    skilled: ScoreId | None = None
    knows: SpellId | None = None
    stamina_at_most: int | None = None
    skill_at_most: int | None = None
    wounded: bool | None = None
    can_eat: bool | None = None
    alone: bool | None = None
    present: str | None = None  # a creature or object of this name or id is in the area
    not_: "Check | None" = Field(default=None, alias="not")
    any: "tuple[Check, ...]" = ()
    all: "tuple[Check, ...]" = ()

    @model_validator(mode="before")
    @classmethod
    def _short_forms(cls, value: object) -> object:
        if isinstance(value, str):
            return {"not": value[4:].strip()} if value.startswith("not ") else {"flag": value}
        return {"all": value} if isinstance(value, list | tuple) else value


class Effect(Model):
    """A subclass's first own field is its verb."""

    who: str = "actor"
    after: Time | None = None
    if_: Check | None = Field(default=None, alias="if")


class ScoreAmounts(Model):
    stamina: Literal["all"] | Quantity | None = None
    luck: Literal["all"] | Quantity | None = None
    skill: Literal["all"] | Quantity | None = None
    magic_points: Literal["all"] | Quantity | None = None
    awareness: Literal["all"] | Quantity | None = None


class Tell(Effect):
    tell: str


class Remember(Effect):
    """A line for the party's notes, which they can read again at any time."""

    remember: str


class Inscription(Effect):
    """Lines cut in runes. They are read out and remembered."""

    inscription: Annotated[tuple[str, ...], BeforeValidator(listed)]


class PlaySound(Effect):
    sound: SoundId


class Damage(Effect):
    damage: Quantity
    armour: bool = False  # whether armour is rolled against it
    about: str = ""  # the roll's name in the dice tray


class Restore(Effect):
    restore: ScoreAmounts
    exceed: bool = False  # it may pass the initial value


class Improve(Effect):
    """Raises the initial value, and the score with it."""

    improve: ScoreAmounts


class Lose(Effect):
    lose: ScoreAmounts


class Meal(Effect):
    meal: Literal[True]


class Give(Effect):
    give: GearId
    count: Quantity = ONE


class Take(Effect):
    take: GearId


class Coins(Effect):
    coins: Money


class Become(Effect):
    """`self`, an item, turns into another."""

    become: GearId


class Identify(Effect):
    """All that `who` carries is known for what it is."""

    identify: Literal[True]


class Destroy(Effect):
    """These items, wherever in the area they lie or are carried."""

    destroy: Annotated[tuple[GearId, ...], BeforeValidator(listed)]


class Test(Effect):
    test: ScoreId
    modifier: int = 0
    secret: bool = False
    pass_: "Effects" = Field(default=(), alias="pass")
    fail: "Effects" = ()


class RollTable(Effect):
    roll: "dict[str, Effects]"
    dice: Quantity = Amount(1, 6)
    about: str = ""  # the roll's name in the dice tray
    secret: bool = False

    @field_validator("roll", mode="before")
    @classmethod
    def _rows_by_text(cls, rows: object) -> object:
        return {str(key): row for key, row in rows.items()} if isinstance(rows, dict) else rows

    @model_validator(mode="after")
    def _one_row_for_each_result(self) -> "RollTable":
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
        """Those of the row's results that the dice can show."""
        span = _span(key)
        return range(max(span.start, self.dice.least), min(span.stop, self.dice.most + 1))

    def possible_rows(self) -> "list[Effects]":
        return [row for key, row in self.roll.items() if self._results(key)]

    def row(self, result: int) -> "Effects":
        return next((row for key, row in self.roll.items() if result in _span(key)), ())


class Branch(Effect):
    """With `if`, the one effect that also says what happens otherwise."""

    then: "Effects"
    else_: "Effects" = Field(default=(), alias="else")


class MagicPower(Effect):
    """What a scroll, a wand or a monster does by magic that is not a spell."""

    power: "Effects"


class SetFlag(Effect):
    set: str


class UnsetFlag(Effect):
    unset: str


class Afflict(Effect):
    condition: ConditionId
    for_: Time | None = Field(default=None, alias="for")


class Cure(Effect):
    cure: ConditionId


class Spawn(Effect):
    spawn: MonsterId
    count: Quantity = ONE
    at: str | None = None  # a marker, or `afar` for just out of sight; otherwise beside `who`
    ally: bool = False
    surprise: bool = False


class Stance(Effect):
    """A monster that surrenders drops its loot; one that flees is gone once out of sight."""

    stance: Literal["hostile", "peaceful", "surrendered", "fleeing"]
    surprise: bool = False


class Reveal(Effect):
    reveal: str
    surprise: bool = False


class Remove(Effect):
    remove: str  # as `who`


class LooksChange(Model):
    name: str | None = None
    description: str | None = None
    sprite: Picture | None = None


class Change(Effect):
    """Changes how `self` looks."""

    change: LooksChange


class OpenScene(Effect):
    scene: SceneId


class CloseScene(Effect):
    close: Literal[True]


class Move(Effect):
    move: str  # a marker


class Cross(Effect):
    """To the far side of the water or pit that the actor last set out over."""

    cross: Literal[True]


class Vanish(Effect):
    """A hero is gone for good, with all they carry but keys, which turn up at `keys_to`."""

    vanish: Literal[True]
    keys_to: str | None = None


class Depart(Effect):
    """The heroes at hand leave the dungeon, which ends the adventure."""

    depart: Literal[True]


class Drift(Effect):
    """`self`, an item, makes its own way to this marker."""

    drift: str


class Wait(Effect):
    wait: Time


class Linger(Effect):
    """Runs the adventure's `on_linger`."""

    linger: Literal[True]


class Noise(Effect):
    noise: int = Field(ge=1, le=30)  # cells it carries


class Unlock(Effect):
    unlock: Literal[True]
    forced: bool = False


class Shine(Effect):
    light: int = Field(ge=1, le=18)
    for_: Time = Field(alias="for")


class Darken(Effect):
    darkness: int = Field(ge=1, le=18)
    for_: Time = Field(alias="for")


class Dispel(Effect):
    dispel: Literal[True]


class Learn(Effect):
    learn: SpellId


def _span(key: str) -> range:
    ends = re.fullmatch(r"(\d{1,6})(?:\s*[-–]\s*(\d{1,6}))?", key.strip())
    if not ends:
        raise ValueError(f"'{key}' is not a result. One such as 5 or 1-4 would do")
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)


VERBS: dict[str, type[Effect]] = {next(iter(kind.__annotations__)): kind for kind in Effect.__subclasses__()}


def _verb(value: Any) -> str | None:
    keys = value if isinstance(value, dict) else getattr(type(value), "__annotations__", ())
    return next((key for key in keys if key in VERBS), None)


_TAGGED: Any = Union[tuple(Annotated[kind, Tag(verb)] for verb, kind in VERBS.items())]  # noqa: UP007
if TYPE_CHECKING:
    AnyEffect = Effect
else:
    AnyEffect = Annotated[_TAGGED, Discriminator(_verb)]
Effects = Annotated[tuple[AnyEffect, ...], BeforeValidator(listed)]
