"""The ground of a fight, as the party knows it: reach, distance, and the ways that are safe."""

from collections.abc import Collection, Iterable
from functools import cache

from game.content.floors import Ground
from game.content.grid_geometry import SOLID, neighbours
from game.engine.spatial.known_map import KnownMap
from game.rules.grid import Pos
from game.rules.step_and_reach import can_reach


class FightGround:
    """Good for as long as it `suits` the map."""

    def __init__(self, chart: KnownMap) -> None:
        self._ground, self._solid = chart.ground, chart.solid_cells()
        self._shut = {each.pos for each in chart.things.values() if each.kind == "door" and not each.open}
        self.hazards, self._revision = chart.hazards(), chart.revision
        self.around = cache(self._around)

    def suits(self, chart: KnownMap) -> bool:
        return chart.ground is self._ground and (chart.revision, chart.hazards()) == (
            self._revision,
            self.hazards,
        )

    def _around(self, cell: Pos) -> frozenset[Pos]:
        """Returns the floor from which a cell can be struck. Ground not yet seen counts as floor."""
        return frozenset(
            near
            for near, sides in neighbours(cell)
            if self._ground.get(near, Ground.FLOOR) is Ground.FLOOR
            and near not in self._solid
            and (not sides or can_reach(cell, near, self._is_opaque))
        )

    def steps_from(self, starts: Iterable[Pos], limit: int, barred: Collection[Pos] = ()) -> dict[Pos, int]:
        """Returns how many steps each known cell is from the nearest start."""
        steps = dict.fromkeys(starts, 0)
        rim = set(steps)
        for taken in range(1, limit + 1):
            found = set[Pos]().union(*map(self.around, rim)).difference(steps, barred)
            rim = {cell for cell in found if cell in self._ground}
            steps |= dict.fromkeys(rim, taken)
        return steps

    def _is_opaque(self, cell: Pos) -> bool:
        return self._ground.get(cell, Ground.FLOOR) in SOLID or cell in self._shut
