"""A floor cut into places: stretches within which one can walk anywhere."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from game.content.floors import Ground
from game.content.grid_geometry import BARRIERS, GAPS, SOLID, WIDEST_CROSSING, block
from game.rules.grid import Pos
from game.rules.step_and_reach import can_reach
from game.validation.proof.zones import Zone

Cells = NDArray[np.int64]
NOWHERE = -1
_STEPS = ((1, 0), (0, 1), (1, 1), (-1, 1))  # each once, since every step can be taken back


class Regions:
    """Applies `can_step` to all cells at once. Each door or blocked cell is a place of its own.

    A zone that can be floor counts as floor, and no place lies partly in it.

    Cells are numbered row by row on a grid with a rim of nothing, so that no step leaves the array.
    """

    def __init__(
        self,
        ground: NDArray[np.uint8],
        doors: Collection[Pos],
        blocked: Collection[Pos],
        first: int,
        zones: Sequence[Zone] = (),
    ) -> None:
        """Cuts the floor into places, which are numbered from `first` and stay below `first + size`."""
        self._ground = np.pad(ground, 1).ravel()
        self._width, self.size = ground.shape[1] + 2, self._ground.size
        self._doors, self._gates = np.zeros((2, self.size), bool)
        self._doors[self.numbers(doors)] = self._gates[self.numbers([*doors, *blocked])] = True
        self._ground[self._doors] = Ground.FLOOR
        self._opaque = np.isin(self._ground, SOLID) | self._doors
        self._zones = np.zeros(self.size, np.int32)
        for zone in zones:
            cells = self.numbers(zone.cells)
            self._zones[cells], self._opaque[cells] = zone.number + 1, not zone.grounds.isdisjoint(SOLID)
            self._ground[cells] = Ground.FLOOR if Ground.FLOOR in zone.grounds else Ground.NOTHING
        floor = self._ground == Ground.FLOOR
        here, there = np.concatenate([self._steps(floor, *step) for step in _STEPS], axis=1)
        gated = self._gates[here] | self._gates[there] | (self._zones[here] != self._zones[there])
        self._places = np.where(floor, first + _joined(self.size, here[~gated], there[~gated]), NOWHERE)
        self._gateways = here[gated], there[gated]

    @property
    def grid(self) -> Cells:
        """The place of each cell, indexed [y, x]."""
        return self._places.reshape(-1, self._width)[1:-1, 1:-1]

    def numbers(self, cells: Collection[Pos]) -> Cells:
        return np.fromiter(((y + 1) * self._width + x + 1 for _, x, y in cells), np.int64, len(cells))

    def places(self, cells: Cells | Sequence[int]) -> list[int]:
        return sorted(set(self._places[cells].tolist()) - {NOWHERE})

    def within_reach(self, cell: Pos) -> list[int]:
        """Returns the places from which an arm reaches this cell.

        Every door counts as shut: one who could reach past an open door could as well stand in it.
        """
        near = [each for each in block(cell) if can_reach(each, cell, self._is_opaque)]
        return self.places(self.numbers(near))

    def gateways(self) -> set[tuple[int, int]]:
        """Returns every step from one place to another."""
        here, there = (self._places[cells].tolist() for cells in self._gateways)
        return {*zip(here, there, strict=True), *zip(there, here, strict=True)}

    def crossings(self) -> Iterator[tuple[int, int, int, bool]]:
        """Yields each way over a gap: the two places, the gap's first cell, and whether that is water.

        Those that touch a zone are left out.
        """
        fixed = np.where(self._zones, np.uint8(Ground.NOTHING), self._ground)
        yield from self._crossings(fixed, fixed)
        # Opposite a door that will not open or something solid, one lands beside it.
        if self._gates.any():
            yield from self._crossings(fixed, np.where(self._gates, np.uint8(Ground.OBSTACLE), fixed))

    def _crossings(
        self, fixed: NDArray[np.uint8], ground: NDArray[np.uint8]
    ) -> Iterator[tuple[int, int, int, bool]]:
        gap, floor = np.isin(fixed, GAPS), ground == Ground.FLOOR
        barrier, width = np.isin(ground, BARRIERS), self._width
        for stride, aside in ((1, width), (-1, -width), (width, 1), (-width, -1)):
            banks = np.flatnonzero(fixed == Ground.FLOOR)
            banks = banks[gap[banks + stride]]
            ends = banks + stride
            for _ in range(WIDEST_CROSSING):
                ends += stride * gap[ends]
            for way in (aside, -aside):  # as in `landing`
                barred = np.flatnonzero(barrier[ends])
                beside = ends[barred] + way
                on_the_bank = floor[beside] & gap[beside - stride]
                ends[barred[on_the_bank]] = beside[on_the_bank]
            landed = floor[ends]
            first = banks[landed] + stride
            columns = self._places[banks[landed]], self._places[ends[landed]], first
            wet = self._ground[first] == Ground.WATER
            yield from zip(*(column.tolist() for column in (*columns, wet)), strict=True)

    def _is_opaque(self, cell: Pos) -> bool:
        return bool(self._opaque[self.numbers([cell])[0]])

    def _steps(self, floor: NDArray[np.bool], dx: int, dy: int) -> Cells:
        here = np.flatnonzero(floor)
        there = here + dx + dy * self._width
        free = floor[there]
        if dx and dy:
            free &= ~(
                self._opaque[here + dx] | self._opaque[there - dx] | self._doors[here] | self._doors[there]
            )
        return np.stack([here[free], there[free]])


def _joined(size: int, here: Cells, there: Cells) -> Cells:
    """Returns, for each cell, the lowest cell that these steps join it to."""
    lowest = np.arange(size)
    while here.size:
        np.minimum.at(lowest, np.maximum(here, there), np.minimum(here, there))
        while not np.array_equal(lowest, onward := lowest[lowest]):
            lowest = onward
        here, there = lowest[here], lowest[there]
        here, there = here[here != there], there[here != there]
    return lowest
