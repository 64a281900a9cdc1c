"""The components of places and things."""

from dataclasses import dataclass
from typing import Literal

from game.rules.grid import Pos


@dataclass(slots=True)
class Identity:
    """The entity's id, as a save holds it."""

    id: int


@dataclass(slots=True)
class Position:
    pos: Pos


@dataclass(slots=True)
class OffMap:
    """Where something was, or will be once it is revealed."""

    pos: Pos


@dataclass(slots=True)
class Hidden:
    """Not there until an effect reveals it."""


@dataclass(slots=True)
class Looks:
    name: str
    sprite: str = ""
    description: str = ""
    proper: bool = False
    tag: str = ""  # the map object's name, by which effects know it


@dataclass(slots=True)
class Item:
    kind: str
    count: int = 1
    holder: int | None = None
    used: int = 0
    issued: bool = False  # brought into the dungeon, so no treasure
    discarded: bool = False
    wound_up: bool = False  # its `on_tick` is running


@dataclass(slots=True)
class Flame:
    alight: bool = True
    shuttered: bool = False


@dataclass(slots=True)
class Light:
    radius: int
    colour: tuple[int, int, int]
    flicker: bool = True
    until: int | None = None  # a spell's


@dataclass(slots=True)
class Darkness:
    radius: int


@dataclass(slots=True)
class Fixture:
    kind: Literal["door", "feature", "trap", "exit", "stairs", "light"]
    scene: str | None = None
    solid: bool = False
    used: bool = False


@dataclass(slots=True)
class Door:
    open: bool = False
    secret: bool = False  # and not yet found
    catch: bool = False
    plain_from: tuple[int, int] | None = None
    tries: int = 0


@dataclass(slots=True)
class Lock:
    key: str
    locked: bool = True
    forced: bool = False


@dataclass(slots=True)
class Trap:
    cells: tuple[Pos, ...]
    once: bool
    spotted: bool = False
    sprung: bool = False


@dataclass(slots=True)
class Aura:
    strong: bool


@dataclass(slots=True)
class Stairs:
    to: str


@dataclass(slots=True)
class Corpse:
    kind: str


@dataclass(slots=True)
class Drifting:
    path: list[Pos]
