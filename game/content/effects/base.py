"""What every effect has, and the table of them all by verb."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Annotated, ClassVar, NamedTuple

from pydantic import BeforeValidator, ConfigDict, Field, SerializeAsAny

from game.content.checks import Check
from game.content.effect_resources import Resource, ResourceKind
from game.content.field_types import (
    Intent,
    MarkerName,
    Model,
    ThingName,
    Time,
    map_names,
)
from game.content.subjects import ANYTHING, Subjects
from game.rules.rolls import Amount

ONE = Amount(bonus=1)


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
    doubt: str = ""  # what its gains hang on that the proof cannot follow, such as "where the boulder stops"

    def gained(self, kind: ResourceKind) -> list[Resource]:
        return [each for each in self.gains if each.kind == kind]

    def lost(self, kind: ResourceKind) -> list[Resource]:
        return [each for each in self.losses if each.kind == kind]


class Effect(Model):
    """One instruction of a script. A subclass's first field is its verb, and it must declare two things.

    `impact` is what it can do, and `touches` is what it can do it to.
    """

    model_config = ConfigDict(ignored_types=(Impact,))
    reads_the_game = True

    touches: ClassVar[Subjects]  # what its `who` must be for it to do anything
    also_touches: ClassVar[tuple[tuple[str, Subjects], ...]] = ()  # the same, for other fields that name one
    needs_self: ClassVar[Subjects | None] = None  # what `self` must be, if it acts on that

    who: ThingName = "actor"
    after: Time | None = None
    if_: Check | None = Field(default=None, alias="if")

    def __init_subclass__(cls, abstract: bool = False) -> None:
        if abstract:
            return
        if "impact" not in vars(cls):
            raise TypeError(f"the effect {cls.__name__} must declare its impact")
        if not hasattr(cls, "touches"):
            raise TypeError(f"the effect {cls.__name__} must declare what it touches")
        VERBS[next(iter(cls.__annotations__))] = cls

    @property
    def impact(self) -> Impact:
        """What it can do. A subclass sets a constant, or a property if that depends on its fields."""
        raise NotImplementedError

    @property
    def is_local(self) -> bool:
        """Whether it acts on one dungeon's places or story, and so would mean nothing in another."""
        names_place = any(mark.kind in ("marker", "layer") for _, _, mark in map_names(self))
        reads_counter = any(each.is_counter for each in self.readings) or bool(
            self.if_ and self.if_.reads_a_counter
        )
        local_gain = any(gain.kind in ("flag", "revealed", "counter", "table") for gain in self.impact.gains)
        return names_place or reads_counter or local_gain


class CellEffect(Effect, abstract=True):
    """An effect that falls on cells, and not on whoever stands there."""

    touches = ANYTHING

    at: MarkerName | None = None
    radius: int = Field(default=0, ge=0, le=6)


VERBS: dict[str, type[Effect]] = {}


def effect_class(keys: Collection[str]) -> type[Effect] | None:
    """Returns the effect that has these fields. One effect's verb may be a plain field of another."""
    kinds = [VERBS[key] for key in keys if key in VERBS]
    return max(kinds, key=lambda kind: len(_field_names(kind).intersection(keys)), default=None)


def _field_names(kind: type[Effect]) -> set[str]:
    return {field.alias or name for name, field in kind.model_fields.items()}


def read_effect(value: object) -> Effect:
    """Builds an effect from its fields, as a save holds them."""
    if isinstance(value, Effect):
        return value
    if not (isinstance(value, dict) and (kind := effect_class(value))):
        raise ValueError(f"{value!r} is not an effect")
    return kind.model_validate(value)


Effects = tuple[Annotated[Effect, BeforeValidator(read_effect), SerializeAsAny()], ...]


def walk(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Yields each effect, and every effect on each of its branches."""
    for effect in effects:
        yield effect
        impact = effect.impact
        for children in (*impact.branches, impact.otherwise or ()):
            yield from walk(children)
