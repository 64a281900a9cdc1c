"""Builds an adventure's floors from maps that have been given their places, and dresses them."""

from collections.abc import Collection

from game.content import limits
from game.content.field_types import Source
from game.content.floors import Floor
from game.content.packs.reference_index import ReferenceIndex
from game.content.problems import Fault, ProblemReport
from game.content.themes.dressing import DressedFloor, dress
from game.content.themes.plain_layout import MARGIN, needs_theme, ready_for_theme
from game.content.themes.theme_loading import USUAL_THEME, ThemeLoader
from game.content.tiled.object_builder import ObjectPlacer
from game.content.tiled.room_layout import lay_out
from game.content.tiled.rooms import RoomMap
from game.content.tiled.world_files import Placement

PlacedRooms = list[tuple[Placement, RoomMap]]


class DungeonBuilder:
    """`source` is where a fault of the whole is reported. Effects change the `reshaped` markers' ground."""

    def __init__(
        self,
        source: Source,
        index: ReferenceIndex,
        themes: ThemeLoader,
        reshaped: Collection[str],
        report: ProblemReport,
    ) -> None:
        self.source, self.themes, self._reshaped = source, themes, reshaped
        self.placer = ObjectPlacer(index, report, reshaped)
        self.floors: list[Floor] = []
        self.dressed: dict[int, DressedFloor] = {}  # the floors that have a theme
        self.layer_names: dict[str, None] = {}
        self._cells = 0

    def add(self, number: int, placed: PlacedRooms, theme: str | None) -> None:
        """Builds a floor. With no `theme`, it is dressed only if it has plain tiles."""
        themed = bool(theme) or any(needs_theme(room) for _, room in placed)
        layout = ready_for_theme(lay_out(placed, MARGIN)) if themed else lay_out(placed)
        painted = sum(room.bounds.area * max(len(room.patches), 1) for _, room in placed)
        self._cells += max(painted, layout.ground.size * len(layout.layers))
        objects = self.placer.place_objects(layout, number)
        made = Floor(layout.ground, layout.layers, layout.tiles, objects, layout.switches, layout.stacks)
        if themed and (usual := self.themes.get(theme or USUAL_THEME)):
            self.dressed[number] = dress(made, usual, self.themes.of_areas(objects), self._reshaped)
            made = self.dressed[number].floor
        self.floors.append(made)

    def check_size(self, source: Source) -> None:
        if self._cells > limits.ADVENTURE_CELLS:
            raise Fault(
                source,
                f"these floors are over the limit of {limits.ADVENTURE_CELLS:,} cells in all their layers",
            )
