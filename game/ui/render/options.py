"""The world renderer's inputs: the player's display settings, and what to mark on the floor."""

from dataclasses import dataclass

from game.rules.grid import Pos


@dataclass(frozen=True, slots=True)
class RenderSettings:
    brightness: float = 1  # 0.5 to 2
    speed: float = 1  # of animation; 0 is none at all
    reduced_motion: bool = False  # no shake, flash, lunge, particle or gliding camera
    flicker: bool = True  # without it, nothing moves while the game waits
    text_scale: float = 1


@dataclass(frozen=True, slots=True)
class PlanMark:
    """What a hero has declared: where they will go, and whom they will then act on."""

    who: int
    path: tuple[Pos, ...] = ()
    target: int | None = None
    colour: tuple[int, int, int] = (252, 214, 96)


@dataclass(frozen=True, slots=True)
class Marks:
    turn: int | None = None  # its ring is lit in gold
    target: int | None = None  # its ring is lit in white, and its cell has corners
    reachable: frozenset[Pos] = frozenset()
    route: tuple[Pos, ...] = ()
    cursor: Pos | None = None
    plans: tuple[PlanMark, ...] = ()
    area: frozenset[Pos] = frozenset()  # what the ability that is being aimed would cover
    landings: tuple[tuple[int, Pos], ...] = ()  # where it would leave each figure that it moves
