"""Recipes, from which a delve's floors are generated, and the fixtures that they furnish rooms with."""

from typing import Annotated, Literal, get_args

from pydantic import Field, model_validator

from game.content.definitions.base import Definition
from game.content.field_types import (
    AmbienceId,
    Model,
    MonsterId,
    Picture,
    Refers,
    SceneId,
    TableId,
    ThemeId,
    Words,
)

MOST_FLOORS, MOST_ROOMS, MOST_DRAWN_ROOMS = 12, 100, 500

FixtureId = Annotated[str, Refers(("fixtures",))]
FloorNumber = Annotated[int, Field(ge=1, le=MOST_FLOORS)]
RoomShape = Literal["hall", "cross", "round", "apse", "ell", "gallery", "cave"]
Pattern = Literal[
    "short_and_long", "lock_and_key", "two_keys", "patrol", "short_cut", "guarded_prize", "changed_way_back"
]
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)


class FixtureDef(Definition):
    """A map object, or a patch of water or pit, for the generator to place."""

    class_: str = Field(default="", alias="class")
    name: str = ""
    properties: dict[str, str] = Field(default_factory=dict)
    ground: Literal["water", "pit"] | None = None
    at: Literal["open", "wall", "side", "corner", "middle", "rows"] = "open"
    spread: int = Field(default=1, ge=1, le=24)  # cells

    @model_validator(mode="after")
    def _is_one_thing(self) -> "FixtureDef":
        if bool(self.class_) == bool(self.ground):
            raise ValueError("a fixture needs either a 'class', such as feature, or a 'ground'")
        return self


class ByDepth(Model):
    """Something that belongs on some floors only."""

    from_floor: FloorNumber = 1
    to_floor: FloorNumber = MOST_FLOORS

    def suits(self, depth: int) -> bool:
        return self.from_floor <= depth <= self.to_floor


class Place(ByDepth):
    """A room whose shape is generated."""

    name: str = Field(min_length=1)
    text: str
    shape: RoomShape = "hall"
    theme: ThemeId | None = None
    ambience: AmbienceId = ""
    fixtures: tuple[FixtureId, ...] = Field(default=(), max_length=24)


class MonsterGroup(ByDepth):
    front: tuple[MonsterId, ...] = Field(default=(), max_length=6)
    back: tuple[MonsterId, ...] = Field(default=(), max_length=6)
    likes: tuple[FixtureId, ...] = ()
    asleep: int = Field(default=15, ge=0, le=100)  # percent of the time

    @model_validator(mode="after")
    def _has_a_member(self) -> "MonsterGroup":
        if not self.members:
            raise ValueError("a group needs a monster, at the 'front' or the 'back'")
        return self

    @property
    def members(self) -> tuple[str, ...]:
        return self.front + self.back


class Obstacle(Model):
    """What bars a passage, and what gets past it."""

    bar: FixtureId
    answer: FixtureId
    optional: bool = False  # the answer can be wasted, so it bars only a side room


class FloorRecipe(Model):
    rooms: int = Field(default=8, ge=6, le=MOST_ROOMS)
    budget: int = Field(default=0, ge=0, le=9999)
    rank: int = Field(default=0, ge=0, le=9)
    drawn: Words = Field(default=(), max_length=MOST_ROOMS)  # a tag for each drawn room
    patterns: tuple[Pattern, ...] = ()
    loot: TableId | None = None

    @model_validator(mode="after")
    def _has_room(self) -> "FloorRecipe":
        if len(self.drawn) > self.rooms - 3:
            raise ValueError(f"a floor of {self.rooms} rooms can have {self.rooms - 3} drawn ones at most")
        return self


class Recipe(Definition):
    floors: tuple[FloorRecipe, ...] = Field(min_length=1, max_length=MOST_FLOORS)
    rooms: str | None = None  # a folder of maps
    places: tuple[Place, ...] = Field(min_length=1, max_length=MOST_DRAWN_ROOMS)
    groups: tuple[MonsterGroup, ...] = Field(default=(), max_length=MOST_DRAWN_ROOMS)
    obstacles: tuple[Obstacle, ...] = Field(default=(), max_length=MOST_ROOMS)
    arrival: tuple[FixtureId, ...] = Field(default=(), max_length=6)  # in each entrance that is not drawn
    prize: FixtureId | None = None
    door: FixtureId | None = None
    collapse: SceneId | None = None
    stairs: Picture = "props/stairs"
