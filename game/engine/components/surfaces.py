"""Components of things that surfaces act on."""

from game.engine.model.stored_names import component
from game.rules.grid import Pos


@component("Flammable")
class Flammable:
    scene: str | None = None  # run as it burns away


@component("Heading")
class WalkDirection:
    """The way that a creature has just come onto a surface. It is kept until the surface has acted."""

    at: Pos
    way: tuple[int, int]
    forced: bool = False
    slid: int = 0  # cells so far
