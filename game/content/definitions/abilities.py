"""Abilities: spells, monsters' moves, heroes' talents and the powers of gear."""

from functools import cached_property
from typing import Literal

from pydantic import Field, ValidationInfo, field_validator, model_validator

from game.content.checks import Check
from game.content.definitions.base import PicturedDef, Reach, Score
from game.content.effects.base import CellEffect, Effect, Effects, walk
from game.content.effects.manoeuvres import ChangePlaces
from game.content.effects.scores import Damage
from game.content.field_types import Colour, Model, Picture, SoundId, Time
from game.rules.shapes import DIRECTED, Shape

Target = Literal["foe", "friend", "self", "any", "cell", "direction", "object", "lock", "corpse", "spell"]
THINGS: tuple[Target, ...] = ("object", "lock", "corpse", "spell")
SPELL_PREFIX = "spell:"  # no id can hold a colon
_USUAL_SIZES: dict[Shape, int] = {"one": 0, "line": 6, "cone": 3, "arc": 3, "burst": 1, "wall": 5}
USUAL_TARGETS: dict[str, Target] = {"burst": "cell", "wall": "cell", **dict.fromkeys(DIRECTED, "direction")}
_ARCS = (1, 3, 5, 7, 8)
LARGEST_BURST = 6


class AbilityCost(Model):
    """What an ability takes from its user. A bare number is magic points."""

    magic_points: Score = 0
    stamina: Score = 0
    luck: Score = 0

    @model_validator(mode="before")
    @classmethod
    def _from_a_number(cls, value: object) -> object:
        return {"magic_points": value} if isinstance(value, int) else value


class WeaponAttack(Model):
    """The opposed roll with its user's weapon that an ability must win against each whom it touches."""

    with_: Literal["melee", "missile"] = Field(default="melee", alias="with")
    modifier: int = Field(default=0, ge=-6, le=6)
    times: int = Field(default=1, ge=1, le=4)  # multiplies the weapon's chart

    @property
    def is_shot(self) -> bool:
        return self.with_ == "missile"


class Ability(PicturedDef):
    # Each validator sees only the fields above its own.
    shape: Shape = "one"
    size_: int | None = Field(default=None, alias="size", ge=1, le=18)
    target: Target = "foe"  # loading fills in a shape's from `USUAL_TARGETS`
    range: Reach = 8
    touches: Literal["all", "foes", "friends"] = "all"
    only: Check | None = None  # of each creature that it would touch
    at_most: Score = 0  # of those on its cells, the weakest first. 0 for no limit
    moves: bool = False  # its user goes where it is aimed
    needs_path: bool = False  # it is aimed only where its user could walk
    attack: WeaponAttack | None = None
    swift: bool = False  # a hero's takes effect before the monsters move
    fights_on: bool = False  # its user still strikes in that round's melee
    talent: bool = False  # a made hero may choose it
    if_: Check | None = Field(default=None, alias="if")  # of its user
    price: AbilityCost = Field(default=AbilityCost(), alias="cost")
    uses: Score = 0  # 0 for no limit
    per: Literal["fight", "floor", "day", "never"] = "never"
    again: AbilityCost | None = None  # the price of a use when there are none left
    wind_up: int = Field(default=0, ge=0, le=3)  # rounds
    recharge: Time | None = None
    resist: Literal["luck", "half"] | None = None
    colour: Colour = (154, 92, 240)
    missile: Picture | None = None  # drawn flying to where it is aimed
    sound: SoundId = ""  # in place of the usual one
    do: Effects = ()

    @field_validator("size_")
    @classmethod
    def _size_fits_the_shape(cls, size: int | None, info: ValidationInfo) -> int | None:
        shape = info.data.get("shape")
        if size and shape == "one":
            raise ValueError("only a shape has a size. Add 'shape: line', 'cone', 'arc' or 'burst'")
        if size and shape == "arc" and size not in _ARCS:
            raise ValueError(f"an arc cannot cover {size} of the cells round its user. 3, 5, 7 or 8 would do")
        if size and shape == "wall" and size % 2 == 0:
            raise ValueError("a wall reaches as far to each side of its aim. An odd number would do")
        if size and shape == "burst" and size > LARGEST_BURST:
            raise ValueError(f"a burst's size is its radius. A number up to {LARGEST_BURST} would do")
        return size

    @field_validator("target")
    @classmethod
    def _target_fits_the_shape(cls, target: Target, info: ValidationInfo) -> Target:
        shape = info.data.get("shape")
        if shape == "wall" and target == "self":
            raise ValueError("a wall stands across the way to its aim. Use 'target: cell'")
        if shape in DIRECTED and target == "self":
            raise ValueError(
                f"'self' points this {shape} nowhere. Use 'target: direction', or 'shape: burst'"
            )
        if shape and shape != "one" and target in THINGS:
            raise ValueError(f"this {shape} cannot be aimed at '{target}'. Leave out 'target', or 'shape'")
        if shape and shape not in DIRECTED and target == "direction":
            raise ValueError("only a line, a cone or an arc has a direction. Add a 'shape', or use 'cell'")
        return target

    @field_validator("range")
    @classmethod
    def _has_a_range(cls, cells: int, info: ValidationInfo) -> int:
        if (shape := info.data.get("shape")) in DIRECTED:
            raise ValueError(f"this {shape} starts at its user, so it has no range. Give it a 'size'")
        return cells

    @field_validator("moves")
    @classmethod
    def _has_somewhere_to_go(cls, moves: bool, info: ValidationInfo) -> bool:
        if moves and (
            info.data.get("target") in ("self", *THINGS) or info.data.get("shape") in ("cone", "arc")
        ):
            raise ValueError("this leads nowhere. Use 'target: cell' to leap, or 'shape: line' to dash")
        return moves

    @field_validator("attack")
    @classmethod
    def _has_foes_to_strike(cls, attack: WeaponAttack | None, info: ValidationInfo) -> WeaponAttack | None:
        target, shape = info.data.get("target"), info.data.get("shape")
        if attack and (target in ("friend", *THINGS) or (target == "self" and shape == "one")):
            raise ValueError(f"an attack cannot be aimed at '{target}'. Use 'target: foe', or a 'shape'")
        if attack and attack.is_shot and info.data.get("moves"):
            raise ValueError("no one shoots on the move. Leave out 'moves', or use 'with: melee'")
        return attack

    @field_validator("wind_up")
    @classmethod
    def _has_cells_to_mark(cls, rounds: int, info: ValidationInfo) -> int:
        if rounds and (info.data.get("attack") or info.data.get("fights_on")):
            raise ValueError("a wind-up lands with no blow. Leave out 'wind_up', or 'attack' and 'fights_on'")
        if rounds and (target := info.data.get("target")) in THINGS:
            raise ValueError(
                f"a wind-up marks cells, and '{target}' has none. Aim it at a creature or a cell"
            )
        return rounds

    @field_validator("per", "again")
    @classmethod
    def _has_uses(cls, value: object, info: ValidationInfo) -> object:
        if value not in (None, "never") and info.data.get("uses") == 0:
            raise ValueError("this has no limit on its uses. Add one, such as 'uses: 1'")
        return value

    @cached_property
    def key(self) -> str:
        """Its name in `Content.ability`, which tells a spell from another ability with the same id."""
        return self.id

    @property
    def cost(self) -> int:
        """Its magic points."""
        return self.price.magic_points

    @property
    def size(self) -> int:
        return self.size_ or _USUAL_SIZES[self.shape]

    @property
    def reach(self) -> int:
        """How far from its user it can be aimed."""
        return 1 if self.shape == "arc" else self.size if self.shape in DIRECTED else self.range

    @property
    def takes_cell(self) -> bool:
        return self.target in ("cell", "direction")

    @property
    def strikes(self) -> bool:
        """Whether it is an attack that is settled in the melee."""
        return self.attack is not None and not self.attack.is_shot

    @cached_property
    def changes_places(self) -> bool:
        """Whether its user goes where its target stood."""
        return self.shape == "one" and any(isinstance(each, ChangePlaces) for each in self.on_each)

    @cached_property
    def is_direct(self) -> bool:
        """Whether it goes straight to one target, and has no cells."""
        on_cells = self.shape != "one" or self.takes_cell or self.wind_up or self.moves or self.attack
        return not on_cells and self.resist != "half"

    @cached_property
    def on_each(self) -> Effects:
        """The effects that run for each creature that it touches."""
        return tuple(effect for effect in self.do if not runs_once(effect))


class Spell(Ability):
    """An ability that needs the casting roll."""

    price: AbilityCost = Field(alias="cost")
    active_points: Score | None = None
    time: Time | None = None  # a long casting, which cannot be done in a fight

    @cached_property
    def key(self) -> str:
        return SPELL_PREFIX + self.id

    @cached_property
    def heals(self) -> bool:
        return any(gain.name == "stamina" for each in walk(self.do) for gain in each.impact.gained("score"))


def runs_once(effect: Effect) -> bool:
    """Whether an ability's effect is for its cells or for someone named, and not for each that it touches."""
    return isinstance(effect, CellEffect) or effect.who != "actor"


def kinds_dealt(effect: Effect) -> list[str]:
    """Returns the kinds of damage that an effect may deal, on any of its branches."""
    wounds = (each for each in walk([effect]) if isinstance(each, Damage))
    return list(dict.fromkeys(wound.kind for wound in wounds if wound.kind))
