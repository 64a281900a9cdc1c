"""Sets of cells as the bits of one number, for sight and light, which join hundreds at each step."""

from bisect import bisect
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, count
from operator import sub

from game.engine.memo import memoised
from game.rules.fov import circle
from game.rules.grid import Pos, cell_at

NOWHERE = -(2**62)


class Layout:
    """Gives each cell a place: row after row, and floor under floor, each with a border one cell wide."""

    def __init__(self, shapes: Sequence[tuple[int, int]]) -> None:
        self.shapes = shapes  # each floor's rows and columns
        self.width = max(columns for _, columns in shapes) + 2
        self._tops = list(accumulate((rows + 2 for rows, _ in shapes), initial=0))
        self.place, self.cell = memoised(self._place), memoised(self._cell)
        self.block = memoised(self._block)
        self.nothing = Cells(self, 0, 0)

    def holds(self, cell: Pos, border: int = 0) -> bool:
        if not 0 <= cell.floor < len(self.shapes):
            return False
        rows, columns = self.shapes[cell.floor]
        return -border <= cell.x < columns + border and -border <= cell.y < rows + border

    def cells(self, cells: Collection[Pos]) -> "Cells":
        """Those beyond the borders are left out."""
        if isinstance(cells, Cells):
            return cells
        if not (places := cells and set(map(self.place, cells)) - {NOWHERE}):
            return self.nothing
        first = min(places)
        marks = bytearray((max(places) - first) // 8 + 1)
        for place in places:
            marks[(place - first) // 8] |= 1 << (place - first) % 8
        return Cells(self, first, int.from_bytes(marks, "little"))

    def circle(self, centre: Pos, radius: int) -> "Cells":
        """Past a border, it runs on into other rows and floors."""
        if not self.holds(centre):
            return self.nothing
        corner, bits = circle(self.width, radius)
        return Cells(self, self.place(centre) + corner, bits)

    def union(self, parts: Iterable["Cells"]) -> "Cells":
        first = bits = 0
        for part in parts:
            if not bits:
                first, bits = part.first, part.bits
            elif part.first >= first:
                bits |= part.bits << (part.first - first)
            elif part.bits:
                first, bits = part.first, part.bits | bits << (first - part.first)
        return Cells(self, first, bits)

    def _block(self, cell: Pos) -> "Cells":
        return self.circle(cell, 1)

    def _place(self, cell: Pos) -> int:
        if not self.holds(cell, border=1):
            return NOWHERE
        return (self._tops[cell.floor] + cell.y + 1) * self.width + cell.x + 1

    def _cell(self, place: int) -> Pos:
        row, column = divmod(place, self.width)
        floor = bisect(self._tops, row) - 1
        return cell_at(floor, column - 1, row - self._tops[floor] - 1)


class Cells:
    """It never changes. The lowest bit stands for place `first`, so a vast map makes no vast numbers."""

    __slots__ = ("_members", "bits", "first", "layout")

    def __init__(self, layout: Layout, first: int, bits: int) -> None:
        self.layout, self.first, self.bits = layout, first, bits
        self._members: frozenset[Pos] | None = None

    @property
    def members(self) -> frozenset[Pos]:
        if self._members is None:
            self._members = frozenset(self)
        return self._members

    def meets(self, other: "Cells") -> bool:
        gap = other.first - self.first
        return (self.bits >> gap & other.bits if gap >= 0 else other.bits >> -gap & self.bits) != 0

    def covered(self, places: dict[int, Pos]) -> list[int]:
        """The keys of those that are among these cells."""
        place, first, bits = self.layout.place, self.first, self.bits
        return [key for key, cell in places.items() if (bit := place(cell) - first) >= 0 and bits >> bit & 1]

    def widened(self) -> "Cells":
        """With the eight neighbours of each. Past a border, they are cells of another border."""
        bits, width = self.bits, self.layout.width
        bits |= bits << 1 | bits << 2
        return Cells(self.layout, self.first - width - 1, bits | bits << width | bits << 2 * width)

    def __and__(self, other: "Cells") -> "Cells":
        gap = other.first - self.first
        if gap >= 0:
            return Cells(self.layout, other.first, self.bits >> gap & other.bits)
        return Cells(self.layout, self.first, other.bits >> -gap & self.bits)

    def __or__(self, other: "Cells") -> "Cells":
        return self.layout.union((self, other))

    def __xor__(self, other: "Cells") -> "Cells":
        if not (self.bits and other.bits):
            return self if self.bits else other
        first = min(self.first, other.first)
        return Cells(
            self.layout, first, self.bits << (self.first - first) ^ other.bits << (other.first - first)
        )

    def __sub__(self, other: "Cells") -> "Cells":
        if not other.bits:
            return self
        shared = self & other
        return Cells(self.layout, self.first, self.bits ^ shared.bits << (shared.first - self.first))

    def __contains__(self, cell: object) -> bool:
        bit = self.layout.place(cell) - self.first  # type: ignore[arg-type]
        return bit >= 0 and self.bits >> bit & 1 == 1

    def __iter__(self) -> Iterator[Pos]:
        """Last first. Each lies as many places short of the last as there are ones and noughts before it."""
        noughts = accumulate(map(len, f"{self.bits:b}".split("1")[:-1]))
        return map(self.layout.cell, map(sub, count(self.first + self.bits.bit_length() - 1, -1), noughts))

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Cells):
            return self.members == other
        return self.bits == other.bits if self.first == other.first else not self ^ other
