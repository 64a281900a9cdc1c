"""How a game's ground differs from its map's."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.content.floors import CellChange, Floor, Ground
from game.rules.grid import Pos


@dataclass(slots=True)
class GroundChanges:
    flipped: set[str] = field(default_factory=set)  # layers that are not shown or hidden as they began
    reshaped: dict[Pos, Ground] = field(default_factory=dict)
    unseen: set[Pos] = field(default_factory=set)  # changed since the party last saw them
    opened: set[Pos] = field(default_factory=set)  # those of them that the party's map wrongly shows barred

    def at(self, floors: Sequence[Floor], cell: Pos) -> CellChange:
        over = floors[cell.floor].layers_over((cell.x, cell.y))
        return CellChange(tuple(sorted(over & self.flipped)), self.reshaped.get(cell, Ground.NOTHING))

    def ground_at(self, floors: Sequence[Floor], cell: Pos) -> Ground:
        return floors[cell.floor].ground_at((cell.x, cell.y), self.at(floors, cell))

    def cells(self, floors: Sequence[Floor]) -> list[Pos]:
        """Returns every cell that may differ from the map."""
        return sorted(
            {*self.reshaped, *(cell for name in self.flipped for cell in layer_cells(floors, name))}
        )

    def grounds(self, floors: Sequence[Floor]) -> dict[Pos, Ground]:
        return {cell: self.ground_at(floors, cell) for cell in self.cells(floors)}


def layer_cells(floors: Sequence[Floor], name: str) -> list[Pos]:
    """Returns the cells on which the layers of this name have tiles, on every floor."""
    return [Pos(number, *xy) for number, floor in enumerate(floors) for xy in floor.covered.get(name, ())]
