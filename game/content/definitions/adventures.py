"""Adventures, with their floors, rooms and endings."""

from typing import Literal

from pydantic import Field, model_validator

from game.content.checks import Check
from game.content.definitions.base import Definition
from game.content.definitions.loot import Loot
from game.content.effects.base import Effects
from game.content.field_types import (
    UNIT_SECONDS,
    AbilityId,
    Colour,
    HouseRuleId,
    Model,
    Money,
    MonsterId,
    MusicId,
    Picture,
    RecipeId,
    TableId,
    ThemeId,
    Time,
    read_duration,
)
from game.rules.ruleset import Difficulty

MOST_TIMERS = 20


class RoomDef(Model):
    map: str
    x: int | None = None
    y: int | None = None


class Ending(Model):
    """One way that an adventure ends. `score` is the least grade that earns it, out of 100."""

    result: Literal["won", "retreat", "lost"]
    score: int = Field(default=0, ge=0, le=100)
    if_: Check | None = Field(default=None, alias="if")
    name: str
    text: str = ""
    painting: Picture | None = None


class FloorDef(Model):
    """What sets one floor apart, besides its tiles."""

    name: str = ""
    ambient: Colour | None = None  # the light where no lamp reaches
    music: MusicId = ""
    theme: ThemeId | None = None


class Timer(Model):
    """Effects that the clock runs: once `after` a time, `every` so often, or the one and then the other."""

    after: Time | None = None
    every: Time | None = None
    do: Effects

    @model_validator(mode="after")
    def _has_a_time(self) -> "Timer":
        if not (self.after or self.every):
            raise ValueError("a timer needs 'after' or 'every', such as 'every: 20 minutes'")
        if self.every and self.every.amount.most * self.every.unit_seconds < UNIT_SECONDS["round"]:
            raise ValueError(f"every cannot be '{self.every}'. A time from 1 round up would do")
        return self


class Wanderers(Model):
    """The bands of monsters that come as time passes."""

    tables: tuple[TableId, ...] = Field(min_length=1)  # by floor. The last holds for all below it
    every: Time = read_duration("2d6+8 minutes")
    most: int = Field(default=2, ge=1, le=20)  # bands on each floor
    tell: str = "Somewhere behind you, something has found your trail."

    def table_on(self, floor: int) -> str:
        return self.tables[min(floor, len(self.tables) - 1)]


class Adventure(Definition):
    name: str
    description: str = ""
    map: str | None = None
    floors: tuple[str, ...] = ()
    recipe: RecipeId | None = None
    storeys: tuple[FloorDef, ...] = ()  # in the order of `floors`
    rooms: dict[str, RoomDef] = Field(default_factory=dict)
    theme: ThemeId | None = None
    ruleset: str = "aff"
    recommends: tuple[HouseRuleId, ...] = ()
    scale_monsters: bool = True
    goal: dict[str, str] = Field(default_factory=dict)  # flag: words for the player
    intro: str = ""
    painting: Picture | None = None  # behind the intro
    delve: bool = False  # it has omens and deeds, sleep costs oil, and experience is by depth
    rests_only: bool = False  # meals are eaten only where a scene offers one
    oil: int = Field(default=0, ge=0, le=9999)  # measures in the party's store. With 0 it never runs out
    moves: dict[MonsterId, tuple[AbilityId, ...]] = Field(default_factory=dict)
    moves_from: Difficulty = "deadly"  # the easiest at which monsters have their `moves`
    supplies: tuple[Loot, ...] = ()  # one for the whole party
    outfit: tuple[Loot, ...] = ()  # lent to each ready-made hero
    wanderers: Wanderers | None = None
    treasure: Money = 0  # all there is to find
    retreat_warning: str = ""
    endings: tuple[Ending, ...] = ()
    on_linger: Effects = ()  # when a search or a lock is tried again
    on_sleep: Effects = ()
    on_start: Effects = ()
    on_fight_start: Effects = ()
    on_fight_end: Effects = ()
    timers: tuple[Timer, ...] = Field(default=(), max_length=MOST_TIMERS)

    @model_validator(mode="after")
    def _has_one_source_of_floors(self) -> "Adventure":
        if self.recipe and (self.map or self.floors or self.rooms):
            raise ValueError("an adventure with a 'recipe' can have no 'map', 'floors' or 'rooms'")
        return self

    def theme_of(self, floor: int) -> str | None:
        return (self.storeys[floor].theme if floor < len(self.storeys) else None) or self.theme

    @property
    def triggers(self) -> dict[str, Effects]:
        return super().triggers | {f"timer {n}": timer.do for n, timer in enumerate(self.timers, start=1)}
