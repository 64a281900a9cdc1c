"""Positions and distances. One cell is one metre."""

from functools import lru_cache
from typing import NamedTuple

COMPASS = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
    "north-east": (1, -1),
    "south-east": (1, 1),
    "south-west": (-1, 1),
    "north-west": (-1, -1),
}
SIDES: tuple[tuple[int, int], ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
FAR = 10**6


class Pos(NamedTuple):
    floor: int
    x: int
    y: int

    def shifted(self, dx: int, dy: int) -> "Pos":
        return cell_at(self.floor, self.x + dx, self.y + dy)


@lru_cache(maxsize=2**16)
def cell_at(floor: int, x: int, y: int) -> Pos:
    """Returns the same `Pos` object each time, which sets and dictionaries find sooner than an equal one."""
    return Pos(int(floor), int(x), int(y))


def steps_between(a: Pos, b: Pos) -> int:
    """Moves needed over open ground, where a diagonal is one move."""
    across, down = abs(a.x - b.x), abs(a.y - b.y)
    return FAR if a.floor != b.floor else across if across > down else down


def within(a: Pos, b: Pos, radius: int) -> bool:
    """Returns whether `b` lies in the circle round `a`. The extra half cell keeps the rim round."""
    return a.floor == b.floor and (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= radius * (radius + 1)


def bearing(origin: Pos, to: Pos) -> str:
    """Returns the compass point nearest to the line from `origin`, or "here"."""
    dx, dy = to.x - origin.x, to.y - origin.y
    across = 0 if 2 * abs(dx) < abs(dy) else (dx > 0) - (dx < 0)
    down = 0 if 2 * abs(dy) < abs(dx) else (dy > 0) - (dy < 0)
    return next((name for name, step in COMPASS.items() if step == (across, down)), "here")
