"""The game's one stream of dice."""

from collections.abc import Iterable
from dataclasses import dataclass, field

_MASK = 2**64 - 1
Mark = tuple[int, int, tuple[int, ...]]


class DiceNeeded(Exception):
    """Raised when the table rolls its own dice, and must be asked for these."""

    def __init__(self, count: int, sides: int) -> None:
        super().__init__(f"{count}d{sides}")
        self.count, self.sides = count, sides


@dataclass
class Dice:
    """Seeded dice. The generator is SplitMix64, so a seed gives the same faces on every Python.

    Faces in `script` come up first. With `typed`, open rolls take only faces from `script`,
    and raise `DiceNeeded` when it runs out; secret rolls stay with the generator.
    """

    state: int
    script: list[int] = field(default_factory=list)
    typed: bool = False
    scripted_so_far: int = 0
    loaded: list[int] = field(default_factory=list)  # come up next, as nearly as each die allows

    def roll(self, count: int = 1, sides: int = 6, *, secret: bool = False) -> tuple[int, ...]:
        if self.typed and secret:
            return tuple(self._generate(sides) for _ in range(count))
        start = self.scripted_so_far
        faces = self.script[start : start + count]
        if self.typed and len(faces) < count:
            raise DiceNeeded(count, sides)
        if any(not 1 <= face <= sides for face in faces):
            raise ValueError(f"a d{sides} cannot show {faces}")
        self.scripted_so_far += len(faces)
        return (*faces, *(self._generate(sides) for _ in range(count - len(faces))))

    def force(self, faces: Iterable[int]) -> None:
        """Makes these the next faces, after any that are already waiting."""
        self.script = [*self.script[self.scripted_so_far :], *faces]
        self.scripted_so_far = 0

    def mark(self) -> Mark:
        return self.state, self.scripted_so_far, tuple(self.loaded)

    def rewind(self, mark: Mark) -> None:
        self.state, self.scripted_so_far, self.loaded[:] = mark

    def _generate(self, sides: int) -> int:
        if self.loaded and not self.typed:
            return min(self.loaded.pop(0), sides)
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ (mixed >> 31)) % sides + 1
