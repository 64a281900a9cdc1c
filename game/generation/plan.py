"""A floor as a graph of rooms, which each stage of the generator fills in further."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from game.content.definitions.recipes import Pattern, Place
from game.content.drawn_rooms import DrawnRoom
from game.content.floors import Cell, Ground
from game.content.tiled.object_shapes import Box
from game.content.tiled.rooms import PlacedObject

Opening = tuple[Cell, Cell]  # a cell at a room's edge, and the way out from it


class GenerationFailed(Exception):
    """This try at a floor has failed, and another may not."""


@dataclass(eq=False)
class Room:
    """A node of the plan. It becomes either a `drawn` room or a generated `place`.

    Its `danger` says whether it gets monsters: never, if the budget allows, always, or from a deeper floor.
    """

    danger: Literal["none", "chance", "sure", "hard"] = "chance"
    holds: list[str] = field(default_factory=list)  # fixtures that the pattern needs here
    scene: str = ""  # for when the party first enters
    asleep: bool = False
    drawn: DrawnRoom | None = None
    place: Place | None = None
    name: str = ""
    # Until it is laid out, these are counted from its own origin.
    ground: dict[Cell, Ground] = field(default_factory=dict)
    openings: list[Opening] = field(default_factory=list)
    box: Box = field(default=Box(0, 0, 0, 0))
    origin: Cell = (0, 0)
    links: "list[Link]" = field(default_factory=list)
    mouths: list[Cell] = field(default_factory=list)  # its cells that a passage touches
    free: dict[Cell, None] = field(default_factory=dict)  # a place's floor, once it is furnished

    @property
    def is_generated(self) -> bool:
        return self.drawn is None

    def spots(self, role: str) -> list[Cell]:
        spots = self.drawn.spots(role) if self.drawn else []
        return [(x + self.origin[0], y + self.origin[1]) for x, y in spots]


@dataclass(eq=False)
class Link:
    """A passage, whose `cells` run from `near` to `far`. Whatever bars it is at the near end."""

    near: Room
    far: Room
    kind: Literal["plain", "open", "door", "secret", "old way", "new way"] = "plain"
    bars: list[str] = field(default_factory=list)  # fixtures
    cells: list[Cell] = field(default_factory=list)
    ends: tuple[Cell, Cell] = ((0, 0), (0, 0))  # the cell of each room that it leads from

    def other(self, room: Room) -> Room:
        return self.far if room is self.near else self.near

    @property
    def is_free(self) -> bool:
        """Whether it can be walked from the start, with no key and no search."""
        return self.kind in ("plain", "open", "door") and not self.bars


@dataclass(eq=False)
class FloorPlan:
    """`ring` is the main loop, from the entrance. Each of the `spurs` leads from it to a room of its own.

    The `extras` have no place in the graph until they are laid out.
    """

    depth: int  # from 1
    pattern: Pattern
    ring: list[Room]
    goal: Room
    loop: list[Link] = field(default_factory=list)
    spurs: list[Link] = field(default_factory=list)
    extras: list[Room] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)  # every one that has been dug
    passages: dict[Cell, Ground] = field(default_factory=dict)
    objects: list[PlacedObject] = field(default_factory=list)

    @property
    def entrance(self) -> Room:
        return self.ring[0]

    @property
    def rooms(self) -> list[Room]:
        return [*self.ring, *(spur.far for spur in self.spurs), *self.extras]

    def generated(self) -> Iterator[Room]:
        return (room for room in self.rooms if room.is_generated)
