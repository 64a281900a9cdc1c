"""The components of features that move, and of traps that more than heroes can spring."""

from dataclasses import field

from game.engine.model.stored_names import component
from game.rules.grid import Pos


@component("Movable")
class Movable:
    """A feature that can be pushed, pulled and launched, and the scenes that it opens on its way."""

    hit_scene: str | None = None
    stop_scene: str | None = None
    fall_scene: str | None = None
    precious: bool = False  # it holds something that may be needed, so it never falls


@component("Rolling")
class Rolling:
    """A feature that travels of its own accord."""

    route: list[Pos]  # the cells still to come
    speed: int  # cells a round
    began: int
    by: int  # who set it going
    travelled: int = 0
    announced: bool = False


@component("MonsterTrap")
class MonsterTrap:
    """Marks a trap that monsters spring."""

    seen_by: list[int] = field(default_factory=list)  # the monsters that have seen it sprung


@component("Pressed")
class Pressed:
    """Marks a pressure plate that has a weight on it."""

    by: int
