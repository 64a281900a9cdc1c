"""Adventures, with their floors, rooms and endings."""

from typing import Literal

from pydantic import Field

from game.content.checks import Check
from game.content.definitions.base import Definition
from game.content.definitions.loot import Loot
from game.content.effects.base import Effects
from game.content.field_types import (
    Colour,
    HouseRuleId,
    Model,
    Money,
    MusicId,
    Picture,
)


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


class Adventure(Definition):
    name: str
    description: str = ""
    map: str | None = None
    floors: tuple[str, ...] = ()
    storeys: tuple[FloorDef, ...] = ()  # in the order of `floors`
    rooms: dict[str, RoomDef] = Field(default_factory=dict)
    ruleset: str = "aff"
    recommends: tuple[HouseRuleId, ...] = ()
    scale_monsters: bool = True
    goal: dict[str, str] = Field(default_factory=dict)  # flag: words for the player
    intro: str = ""
    painting: Picture | None = None  # behind the intro
    rests_only: bool = False  # meals are eaten only where a scene offers one
    supplies: tuple[Loot, ...] = ()  # one for the whole party
    treasure: Money = 0  # all there is to find
    retreat_warning: str = ""
    endings: tuple[Ending, ...] = ()
    on_linger: Effects = ()  # when a search or a lock is tried again
    on_sleep: Effects = ()
