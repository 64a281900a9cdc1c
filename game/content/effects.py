"""Defines each effect of scenes, traps, spells, items and monsters: its fields, and its `Impact`.

Effects run with a cast of three. The *actor* is whoever it concerns: the hero in a scene, the
target of a spell, the other party in a monster's trigger. *self* is the owner: the feature, item,
monster or caster. The *friend* is the second hero of a choice `with` one.

`who` is one of actor, self, friend, party (the heroes at hand), best (whoever at hand is best at
this test), room (every creature in the area), or a map object's name or a monster's id.
In text, {who}, {self} and {friend} stand for their names.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, Union

from pydantic import ConfigDict, Discriminator, Field, Tag, model_validator

from game.content.effect_resources import Resource, ResourceKind
from game.content.field_types import (
    ConditionId,
    GearId,
    HouseRuleId,
    Intent,
    MapName,
    MarkerName,
    Model,
    Money,
    MonsterId,
    Picture,
    Quantity,
    SceneId,
    ScoreId,
    SoundId,
    SpellId,
    ThingName,
    Time,
    map_names,
)
from game.rules.rolls import Amount

ONE = Amount(bonus=1)
SINGLE_ROLES = ("actor", "self", "friend")
ROLES = (*SINGLE_ROLES, "party", "best", "room")


class Check(Model):
    """The condition of an `if`. Every part that is given must hold."""

    who: ThingName = "actor"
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
    present: ThingName | None = None  # a creature or object of this name or id is in the area
    not_: "Check | None" = Field(default=None, alias="not")
    any: "tuple[Check, ...]" = ()
    all: "tuple[Check, ...]" = ()


class Impact(NamedTuple):
    """What an effect can do. Forecasts, odds, costs, the pack checks and the proof know it by this alone."""

    intent: Intent  # of a spell or an item that has it
    gains: Sequence[Resource] = ()
    losses: Sequence[Resource] = ()
    branches: "Sequence[Effects]" = ()  # lists of effects, of which it runs exactly one
    otherwise: "Effects | None" = None  # run in its place when its `if` fails
    personal: bool = False  # it matters which hero it falls on
    inert: bool = False  # it can neither change nor prevent a roll that comes straight after it
    undoable: bool = False  # it rolls nothing, and changes only flags or scores other than STAMINA
    work: int = 1  # what it counts for towards the limit on runaway effects

    def gained(self, kind: ResourceKind) -> list[Resource]:
        return [each for each in self.gains if each.kind == kind]

    def lost(self, kind: ResourceKind) -> list[Resource]:
        return [each for each in self.losses if each.kind == kind]


class Effect(Model):
    """One instruction of a script. A subclass's first field is its verb, and it must declare its `impact`."""

    model_config = ConfigDict(ignored_types=(Impact,))

    who: ThingName = "actor"
    after: Time | None = None
    if_: Check | None = Field(default=None, alias="if")

    def __init_subclass__(cls) -> None:
        if "impact" not in vars(cls):
            raise TypeError(f"the effect {cls.__name__} must declare its impact")

    @property
    def impact(self) -> Impact:
        """What it can do. A subclass sets a constant, or a property if that depends on its fields."""
        raise NotImplementedError

    @property
    def is_local(self) -> bool:
        """Whether it acts on one dungeon's places or story, and so would mean nothing in another."""
        names_marker = any(kind == "marker" for _, _, kind in map_names(self))
        return names_marker or any(gain.kind in ("flag", "revealed") for gain in self.impact.gains)


def walk(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Yields each effect, and every effect on each of its branches."""
    for effect in effects:
        yield effect
        impact = effect.impact
        for children in (*impact.branches, impact.otherwise or ()):
            yield from walk(children)


class ScoreAmounts(Model):
    stamina: Literal["all"] | Quantity | None = None
    luck: Literal["all"] | Quantity | None = None
    skill: Literal["all"] | Quantity | None = None
    magic_points: Literal["all"] | Quantity | None = None
    awareness: Literal["all"] | Quantity | None = None

    @property
    def undoable(self) -> bool:
        return self.stamina is None and not any(isinstance(each, Amount) and each.count for _, each in self)

    def resources(self, kind: ResourceKind) -> list[Resource]:
        return [Resource(kind, name, inf if each == "all" else each.mean) for name, each in self if each]

    def raising(self, kind: ResourceKind) -> Impact:
        return Impact("recover", self.resources(kind), personal=True, undoable=self.undoable)


class Tell(Effect):
    tell: str
    impact = Impact("neutral", inert=True)


class Remember(Effect):
    """Adds a line to the party's clues, which they can read again at any time."""

    remember: str
    impact = Impact("neutral", inert=True)


class Inscription(Effect):
    """Reads out lines that are cut in runes, and remembers them."""

    inscription: tuple[str, ...]
    impact = Impact("neutral")


class PlaySound(Effect):
    sound: SoundId
    impact = Impact("neutral", inert=True)


class Damage(Effect):
    damage: Quantity
    armour: bool = False  # whether armour is rolled against it
    about: str = ""  # the roll's name in the dice tray

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("wound", amount=self.damage.mean)], personal=True)


class Restore(Effect):
    restore: ScoreAmounts
    exceed: bool = False  # it may pass the initial value

    @cached_property
    def impact(self) -> Impact:
        return self.restore.raising("score")


class Improve(Effect):
    """Raises the initial value, and the score with it."""

    improve: ScoreAmounts

    @cached_property
    def impact(self) -> Impact:
        return self.improve.raising("initial")


class Lose(Effect):
    lose: ScoreAmounts

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", losses=self.lose.resources("score"), personal=True, undoable=self.lose.undoable)


class Meal(Effect):
    meal: Literal[True]
    impact = Impact("recover", [Resource("meal")], personal=True)


class Give(Effect):
    give: GearId
    count: Quantity = ONE

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("item", self.give, self.count.mean)])


class Take(Effect):
    take: GearId

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", losses=[Resource("item", self.take)])


class Coins(Effect):
    coins: Money

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("money", amount=self.coins)], inert=True)


class Become(Effect):
    """Turns `self`, an item, into another."""

    become: GearId

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("item", self.become)])


class Identify(Effect):
    """Identifies all that `who` carries."""

    identify: Literal[True]
    impact = Impact("neutral")


class Destroy(Effect):
    """Destroys these items, wherever in the area they lie or are carried."""

    destroy: tuple[GearId, ...]

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", losses=[Resource("item", kind) for kind in self.destroy])


class Test(Effect):
    test: ScoreId
    modifier: int = 0
    secret: bool = False
    pass_: "Effects" = Field(default=(), alias="pass")
    fail: "Effects" = ()

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", branches=[self.pass_, self.fail], personal=True)


class RollTable(Effect):
    roll: "dict[str, Effects]"
    dice: Quantity = Amount(1, 6)
    about: str = ""  # the roll's name in the dice tray
    secret: bool = False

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
        """Returns those of the row's results that the dice can show."""
        span = _span(key)
        return range(max(span.start, self.dice.least), min(span.stop, self.dice.most + 1))

    def row(self, result: int) -> "Effects":
        return next((row for key, row in self.roll.items() if result in _span(key)), ())

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", branches=[row for key, row in self.roll.items() if self._results(key)])


class Branch(Effect):
    """Runs `then` if its `if` holds, and otherwise `else`."""

    then: "Effects"
    else_: "Effects" = Field(default=(), alias="else")

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", branches=[self.then], otherwise=self.else_)


class MagicPower(Effect):
    """Runs effects as the magic of a scroll, a wand or a monster, which is not a spell."""

    power: "Effects"

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", branches=[self.power])


class SetFlag(Effect):
    set: str

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("flag", self.set)], [Resource("unset", self.set)], undoable=True)


class UnsetFlag(Effect):
    unset: str

    @cached_property
    def impact(self) -> Impact:
        return Impact(
            "neutral", [Resource("unset", self.unset)], [Resource("flag", self.unset)], undoable=True
        )


class Afflict(Effect):
    condition: ConditionId
    for_: Time | None = Field(default=None, alias="for")

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("condition", self.condition)], personal=True)


class Cure(Effect):
    cure: ConditionId

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("cure", self.cure)])


class Spawn(Effect):
    spawn: MonsterId
    count: Quantity = ONE
    at: Annotated[str, MapName("marker", ("afar",))] | None = None  # by default, beside `who`
    ally: bool = False
    surprise: bool = False

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("monster", self.spawn, self.count.mean)], work=50)


class Stance(Effect):
    """Sets a monster's stance. One that surrenders drops its loot; one that flees goes once out of sight."""

    stance: Literal["hostile", "peaceful", "surrendered", "fleeing"]
    surprise: bool = False

    @cached_property
    def impact(self) -> Impact:
        calms = [Resource("truce")] if self.stance in ("peaceful", "surrendered") else []
        return Impact("hostile" if self.stance == "hostile" else "neutral", calms)


class Reveal(Effect):
    reveal: ThingName
    surprise: bool = False

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("revealed", self.reveal)])


class Remove(Effect):
    remove: ThingName

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("removed", self.remove)], [Resource("standing", self.remove)])


class LooksChange(Model):
    name: str | None = None
    description: str | None = None
    sprite: Picture | None = None


class Change(Effect):
    """Changes how `self` looks."""

    change: LooksChange
    impact = Impact("neutral", inert=True)


class OpenScene(Effect):
    scene: SceneId

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("scene", self.scene)], work=10)


class CloseScene(Effect):
    close: Literal[True]
    impact = Impact("neutral", inert=True)


class Move(Effect):
    move: MarkerName

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("marker", self.move)])


class Cross(Effect):
    """Puts the actor on the far side of the water or pit that they last set out over."""

    cross: Literal[True]
    impact = Impact("progress", [Resource("cross")], personal=True)


class Vanish(Effect):
    """Removes a hero for good, with all that they carry but keys, which turn up at `keys_to`."""

    vanish: Literal[True]
    keys_to: MarkerName | None = None
    impact = Impact("risk", losses=[Resource("hero")], personal=True)


class Depart(Effect):
    """Takes the heroes at hand out of the dungeon, which ends the adventure."""

    depart: Literal[True]
    impact = Impact("progress", [Resource("out")])


class Drift(Effect):
    """Sends `self`, an item, on its own way to a marker."""

    drift: MarkerName
    impact = Impact("neutral")


class Wait(Effect):
    wait: Time
    impact = Impact("neutral", losses=[Resource("time")])


class Linger(Effect):
    """Runs the adventure's `on_linger`."""

    linger: Literal[True]
    impact = Impact("neutral")


class Noise(Effect):
    noise: int = Field(ge=1, le=30)  # cells it carries
    impact = Impact("neutral")


class Unlock(Effect):
    unlock: Literal[True]
    forced: bool = False

    @property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("unlocked", self.who)])


class Shine(Effect):
    light: int = Field(ge=1, le=18)
    for_: Time = Field(alias="for")
    impact = Impact("neutral", [Resource("light")])


class Darken(Effect):
    darkness: int = Field(ge=1, le=18)
    for_: Time = Field(alias="for")
    impact = Impact("neutral")


class Dispel(Effect):
    dispel: Literal[True]
    impact = Impact("neutral")


class Learn(Effect):
    learn: SpellId

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("spell", self.learn)], personal=True)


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
Effects = tuple[AnyEffect, ...]
