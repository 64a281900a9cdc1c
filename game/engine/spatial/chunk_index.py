"""Finds what is near a place, however large the map, by the square chunk that each thing is in."""

from collections.abc import Iterable
from itertools import product

from game.rules.grid import Pos

Chunk = tuple[int, int, int]  # floor, column and row
SIDE = 16


class ChunkIndex:
    """The positions of some entities, grouped by chunk."""

    def __init__(self) -> None:
        self._chunks: dict[Chunk, dict[int, Pos]] = {}
        self._chunk_of: dict[int, dict[int, Pos]] = {}

    def put(self, id: int, pos: Pos) -> None:
        self.discard(id)
        floor, x, y = pos
        chunk = self._chunk_of[id] = self._chunks.setdefault((floor, x // SIDE, y // SIDE), {})
        chunk[id] = pos

    def discard(self, id: int) -> None:
        if id in self._chunk_of:
            del self._chunk_of.pop(id)[id]

    def near(self, centres: Iterable[Pos], steps: int) -> dict[int, Pos]:
        """Returns all that is in any chunk that comes within `steps` of one of the centres."""
        found: dict[int, Pos] = {}
        for block in {((floor,), _span(x, steps), _span(y, steps)) for floor, x, y in centres}:
            for chunk in self._chunks.keys() & product(*block):
                found |= self._chunks[chunk]
        return found


def _span(middle: int, steps: int) -> range:
    return range((middle - steps) // SIDE, (middle + steps) // SIDE + 1)
