"""Puts a place's fixtures in it, in pairs where the room is symmetrical, and never across a way."""

from collections import Counter
from collections.abc import Callable, Iterable

from game.content.definitions.recipes import FixtureDef, Place
from game.content.floors import Cell, Ground
from game.content.loaded_recipe import LoadedRecipe
from game.generation.plan import FloorPlan, GenerationFailed, Room
from game.generation.rng import Rng
from game.generation.shapes import ASYMMETRICAL
from game.rules.grid import SIDES

CELLS_TRIED = 12


def steps(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in SIDES]


class Furnisher:
    """Furnishes one room. Every fixture counts as solid, so a way with no fire or trap on it is left."""

    def __init__(self, room: Room, place: Place, plan: FloorPlan, recipe: LoadedRecipe, rng: Rng) -> None:
        self._room, self._place, self._recipe, self._rng = room, place, recipe, rng
        self._objects, self._passages = plan.objects, plan.passages
        room.free = dict.fromkeys(room.ground)
        self._kept_clear = {cell for cell in room.ground for mouth in room.mouths if steps(cell, mouth) <= 1}
        self._standing: list[Cell] = []  # objects, each of which must stay within reach
        left, top, right, bottom = room.box
        self._middle = (left + right) // 2, (top + bottom) // 2

    def reserve(self) -> Cell:
        """Returns a cell near the middle, with space round it, for stairs or the like."""
        cell = min(self._room.free, key=lambda cell: (cell in self._kept_clear, self._off_centre(cell)))
        self._kept_clear |= {each for each in self._room.ground if steps(each, cell) <= 1}
        return cell

    def furnish(self) -> None:
        for id in self._room.holds:
            if not self._put(id, paired=False):
                raise GenerationFailed(f"there was no place for '{id}' in {self._place.name}")
        for id, count in Counter(self._place.fixtures).items():
            left = count
            while left > 0:
                paired = left > 1 and self._place.shape not in ASYMMETRICAL and self._put(id, paired=True)
                left -= 2 if paired else 1
                if not paired:
                    self._put(id, paired=False)

    def _put(self, id: str, paired: bool) -> bool:
        fixture = self._recipe.fixture(id)
        candidates = self._candidates(fixture, paired)
        for start in candidates[:CELLS_TRIED]:
            cells = self._patch(start, fixture.spread)
            if paired:
                cells = list(dict.fromkeys((*cells, *map(self._opposite, cells))))
            if all(map(self._is_usable, cells)) and self._leaves_ways(cells, fixture):
                for cell in cells:
                    del self._room.free[cell]
                    if fixture.ground:
                        self._room.ground[cell] = Ground[fixture.ground.upper()]
                    else:
                        self._objects.append(self._recipe.fixture_object(id, cell))
                self._standing += cells if fixture.spread == 1 and fixture.class_ else ()
                return True
        return False

    def _candidates(self, fixture: FixtureDef, paired: bool) -> list[Cell]:
        """Returns the cells where a fixture would look right, best first."""
        ground, (middle_x, middle_y) = self._room.ground, self._middle

        def walls(cell: Cell) -> int:
            return sum(each not in ground for each in _beside(cell))

        def backs_north(cell: Cell) -> bool:
            above = [(cell[0] + dx, cell[1] - 1) for dx in (-1, 0, 1)]
            return above[1] not in ground and not any(map(self._passages.__contains__, above))

        tests: dict[str, Callable[[Cell], bool]] = {
            "open": lambda cell: not walls(cell),
            "middle": lambda cell: not walls(cell),
            "rows": lambda cell: (
                not walls(cell) and abs(cell[0] - middle_x) % 3 == 2 and abs(cell[1] - middle_y) in (1, 2)
            ),
            "wall": backs_north,
            "side": lambda cell: walls(cell) > 0,
            "corner": lambda cell: walls(cell) > 1,
        }
        usable = [
            cell
            for cell in self._room.free
            if self._is_usable(cell) and not (paired and cell[0] >= middle_x - 1)
        ]
        suited = self._rng.shuffled(filter(tests[fixture.at], usable)) or self._rng.shuffled(usable)
        if fixture.at == "middle":
            return sorted(suited, key=self._off_centre)
        if fixture.at == "rows":
            return sorted(
                suited,
                key=lambda cell: (self._is_crowded(cell), -abs(cell[1] - middle_y), abs(cell[0] - middle_x)),
            )
        lone_feature = fixture.at == "wall" and not paired and self._place.shape not in ASYMMETRICAL
        return sorted(suited, key=lambda cell: (self._is_crowded(cell), lone_feature and cell[0] != middle_x))

    def _patch(self, start: Cell, size: int) -> list[Cell]:
        """Returns a rounded patch of free cells."""
        cells = [start]
        while len(cells) < size:
            edge = Counter(
                each
                for cell in cells
                for each in _beside(cell)
                if each not in cells and self._is_usable(each)
            )
            if not edge:
                break
            cells.append(max(self._rng.shuffled(edge), key=lambda cell: (edge[cell], -steps(cell, start))))
        return cells

    def _leaves_ways(self, cells: list[Cell], fixture: FixtureDef) -> bool:
        free = self._room.free.keys() - cells
        reached, frontier = {self._room.mouths[0]}, [self._room.mouths[0]]
        while frontier:
            found = [each for each in _beside(frontier.pop()) if each in free and each not in reached]
            reached.update(found)
            frontier += found
        standing: Iterable[Cell] = (*self._standing, *(cells if fixture.spread == 1 else ()))
        return reached == free and all(not free.isdisjoint(_beside(cell)) for cell in standing)

    def _is_usable(self, cell: Cell) -> bool:
        return cell in self._room.free and cell not in self._kept_clear

    def _is_crowded(self, cell: Cell) -> bool:
        return any(steps(cell, each) <= 1 for each in self._standing)

    def _opposite(self, cell: Cell) -> Cell:
        return 2 * self._middle[0] - cell[0], cell[1]

    def _off_centre(self, cell: Cell) -> int:
        return (cell[0] - self._middle[0]) ** 2 + (cell[1] - self._middle[1]) ** 2
