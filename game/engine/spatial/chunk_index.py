"""Finding what is near a place, however large the map: by the square chunk of it that each thing is in."""

from functools import lru_cache
from itertools import chain, product

from game.rules.grid import Pos

Chunk = tuple[int, int, int]  # floor, column and row
SIDE = 16
ANSWERS_KEPT = 64


class Chunks:
    def __init__(self) -> None:
        self._chunks: dict[Chunk, dict[int, Pos]] = {}
        self._homes: dict[int, dict[int, Pos]] = {}
        self._answers: dict[frozenset[frozenset[Chunk]], dict[int, Pos]] = {}  # until anything moves

    def put(self, id: int, pos: Pos) -> None:
        self.discard(id)
        floor, x, y = pos
        home = self._homes[id] = self._chunks.setdefault((floor, x // SIDE, y // SIDE), {})
        home[id] = pos
        self._answers.clear()

    def discard(self, id: int) -> None:
        if id in self._homes:
            del self._homes.pop(id)[id]
            self._answers.clear()

    def within(self, blocks: frozenset[frozenset[Chunk]]) -> dict[int, Pos]:
        if blocks not in self._answers:
            if len(self._answers) >= ANSWERS_KEPT:
                self._answers.clear()
            found = self._answers[blocks] = {}
            for chunk in self._chunks.keys() & chain.from_iterable(blocks):
                found |= self._chunks[chunk]
        return self._answers[blocks]


@lru_cache(maxsize=64)
def chunks_round(centre: Pos, steps: int) -> frozenset[Chunk]:
    floor, x, y = centre
    return _block(floor, (x - steps) // SIDE, (y - steps) // SIDE, (x + steps) // SIDE, (y + steps) // SIDE)


@lru_cache(maxsize=256)
def _block(floor: int, left: int, top: int, right: int, bottom: int) -> frozenset[Chunk]:
    return frozenset(product([floor], range(left, right + 1), range(top, bottom + 1)))
