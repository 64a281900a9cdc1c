"""The components of places and things."""

from typing import Literal

from game.content.field_types import Duration
from game.engine.model.stored_names import component
from game.rules.grid import Pos


@component("Identity")
class Identity:
    """The entity's id, as a save holds it."""

    id: int


@component("Position")
class Position:
    pos: Pos


@component("OffMap")
class OffMap:
    """Where something was, or will be once it is revealed."""

    pos: Pos


@component("Hidden")
class Hidden:
    """Marks something that is not on the map until an effect reveals it."""


@component("Looks")
class Looks:
    name: str
    sprite: str = ""
    description: str = ""
    proper: bool = False
    tag: str = ""  # the map object's name, by which effects know it


@component("Item")
class Item:
    kind: str
    count: int = 1
    holder: int | None = None
    used: int = 0
    issued: bool = False  # brought into the dungeon, so no treasure
    discarded: bool = False
    claimed: bool = False  # the table has had its chance to share it out
    wound_up: bool = False  # its `on_tick` is running
    curse: Literal["waiting", "bound", "lifted"] = "waiting"  # if its kind is cursed


@component("Flame")
class Flame:
    alight: bool = True
    shuttered: bool = False
    low: bool = False


@component("Light")
class Light:
    radius: int
    colour: tuple[int, int, int]
    flicker: bool = True
    until: int | None = None  # a spell's


@component("Darkness")
class Darkness:
    radius: int


@component("Fixture")
class Fixture:
    kind: Literal["door", "feature", "trap", "exit", "stairs", "light"]
    scene: str | None = None
    solid: bool = False
    used: bool = False
    cells: tuple[Pos, ...] = ()  # of a solid one that is larger than a cell, and so never moves


@component("Ticker")
class Ticker:
    """Opens a feature's scene every so often, while a hero is near."""

    scene: str
    every: Duration | None  # by default, each round
    running: bool = False


@component("Door")
class Door:
    open: bool = False
    secret: bool = False  # and not yet found
    catch: bool = False
    plain_from: tuple[int, int] | None = None
    tries: int = 0


@component("Lock")
class Lock:
    key: str
    locked: bool = True
    forced: bool = False


@component("Trap")
class Trap:
    cells: tuple[Pos, ...]
    once: bool
    spotted: bool = False
    sprung: bool = False
    features: bool = False  # they spring it
    harmless: bool = False
    leave_scene: str | None = None


@component("Aura")
class Aura:
    strong: bool


@component("Stairs")
class Stairs:
    to: str


@component("Corpse")
class Corpse:
    kind: str


@component("Drifting")
class Drifting:
    path: list[Pos]
