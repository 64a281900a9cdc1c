"""An adventure's floors, from its `map` or `floors` and its `rooms`, or from its `recipe`."""

from dataclasses import replace
from pathlib import Path

from game.content.changeable_ground import Changeable
from game.content.definitions.adventures import Adventure
from game.content.drawn_room_loading import read_drawn_rooms
from game.content.dungeon_builder import DungeonBuilder
from game.content.loaded_recipe import LoadedRecipe
from game.content.packs.entries import Entries
from game.content.packs.folders import folder_holding
from game.content.packs.yaml_nodes import Node
from game.content.paths import AllowedPaths
from game.content.problems import Fault, ProblemReport, spelling_hint
from game.content.recipe_catalogue import catalogue_floor
from game.content.text_normalisation import as_id
from game.content.themes.theme_loading import USUAL_THEME, ThemeLoader
from game.content.tiled.layer_tree import Switch
from game.content.tiled.normaliser import check_layer_cells
from game.content.tiled.rooms import RoomMap, RoomReader
from game.content.tiled.world_files import Placement, placements
from game.content.tiled.xml_elements import number


class FloorLoader(DungeonBuilder):
    """Loads an adventure's floors from its nodes, so that they are checked even if it has faults.

    `whole` is whether every map could be read. If not, nothing can be said to be missing from them.
    An adventure with a recipe gets that loaded as `recipe`, and its one floor is the recipe's catalogue.
    """

    def __init__(self, id: str, entries: Entries, report: ProblemReport, changeable: Changeable) -> None:
        adventure = entries.merged["adventures"][id].node
        super().__init__(
            adventure.source, entries.index, ThemeLoader(entries, report), changeable.markers, report
        )
        self._folders, self._report = entries.folders, report
        self._entry: Adventure | None = entries.built["adventures"].get(id)
        self._usual_theme = USUAL_THEME if adventure.get("theme") else None  # for one that has faults
        self._rooms = RoomReader(report, changeable.layers)
        self._switches: dict[str, Switch] = {}
        self.recipe: LoadedRecipe | None = None
        self.whole = False
        if adventure.get("recipe"):
            self._read_recipe(entries, changeable)
        else:
            self._read_floors(adventure)

    def _read_floors(self, adventure: Node) -> None:
        errors = self._report.errors
        plans = self._plans(adventure)
        self.whole = bool(plans) and self._report.errors == errors
        for floor, plan in enumerate(plans):
            with self._report.catching():
                self._read_floor(floor, plan)
            self.check_size(adventure.source)
        self.whole &= len(self.floors) == len(plans)

    def _read_recipe(self, entries: Entries, changeable: Changeable) -> None:
        recipe = entries.built["recipes"].get(self._entry.recipe or "") if self._entry else None
        if not (self._entry and recipe):
            return
        mentions = entries.validators["recipes", recipe.id].mentions
        if any(id not in entries.built[section] for section, id in mentions if section == "fixtures"):
            return  # its fault has been reported
        errors = self._report.errors
        rooms = tuple(read_drawn_rooms(recipe, entries, self._rooms, self._report))
        for room in rooms:
            self._note_layers(room.map)
        self.whole = self._report.errors == errors
        self.recipe = LoadedRecipe(self._entry, recipe, rooms, entries, self.themes, changeable.markers)
        self.add(0, catalogue_floor(self.recipe), self._entry.theme or USUAL_THEME)

    def _plans(self, adventure: Node) -> list[list[Placement]]:
        one, several = adventure.get("map"), adventure.get("floors")
        links = [
            link
            for node in (one, several)
            if node
            for link in ((node,) if node.items is None else node.items)
        ]
        if not links or (one and len(links) > 1):
            self._report.error(
                adventure.source,
                "an adventure needs either a 'map' or a list of 'floors', or else a 'recipe'",
            )
            return []
        plans = []
        for link in links:
            with self._report.catching():
                plans.append(placements(*self._follow(link), link.source, self._report))
        rooms = adventure.get("rooms")
        if rooms and len(plans) == len(links):
            stems = [[as_id(place.path.stem) for place in plan] for plan in plans]
            for stem, room in rooms.pairs or ():
                with self._report.catching():
                    self._change_room(plans, stems, stem, room)
        return plans

    def _change_room(
        self, plans: list[list[Placement]], stems: list[list[str]], stem: str, room: Node
    ) -> None:
        """Replaces the room with this stem, wherever it is used, or adds one to the first floor."""
        if not (link := room.get("map")):
            raise Fault(room.source, f"the room '{stem}' needs a 'map'")
        path, allowed = self._follow(link)
        moved = {
            axis: number(node.text or "", axis, node.source) for axis in "xy" if (node := room.get(axis))
        }
        same = [
            (floor, at)
            for floor, each in enumerate(stems)
            for at, old in enumerate(each)
            if old == as_id(stem)
        ]
        for floor, at in same:
            old = plans[floor][at]
            x, y = moved.get("x", old.x), moved.get("y", old.y)
            plans[floor][at] = replace(old, path=path, allowed=allowed, x=x, y=y, source=room.source)
        if not same and len(moved) < 2:
            hint = spelling_hint(stem, [old for each in stems for old in each])
            raise Fault(
                room.source, f"there is no room '{stem}' to replace, and a new one needs x and y{hint}"
            )
        if not same:
            plans[0].append(Placement(path, allowed, moved["x"], moved["y"], room.source))

    def _follow(self, link: Node) -> tuple[Path, AllowedPaths]:
        if link.text is None:
            raise Fault(link.source, f"a map is the name of a .tmx, .tmj, .json or .world file, not {link}")
        folder = folder_holding(link.source, self._folders)
        if folder is None or link.text == link.source.file:  # a lone map, which may link anywhere
            return Path(link.source.file), AllowedPaths(None)
        return folder.follow(link.text, link.source, "map"), folder.allowed

    def _read_floor(self, floor: int, plan: list[Placement]) -> None:
        placed = []
        errors, cells = self._report.errors, 0
        for place in plan:
            with self._report.catching():
                room = self._rooms.read(place.path, place.allowed)
                self._note_layers(room)
                placed.append((place, room))
                cells += room.bounds.area * max(len(room.patches), 1)
            check_layer_cells(cells, place.source)
        self.whole &= self._report.errors == errors
        if placed:
            self.source = self.source if floor else placed[0][1].source
            self.add(floor, placed, self._entry.theme_of(floor) if self._entry else self._usual_theme)

    def _note_layers(self, room: RoomMap) -> None:
        """Notes a room's layers. Those of one name are switched as one, so they must begin alike."""
        self.layer_names |= dict.fromkeys(room.layer_names)
        for switch in room.switches:
            first = self._switches.setdefault(switch.name, switch)
            if first.shown != switch.shown:
                here, there = ("visible", "hidden") if switch.shown else ("hidden", "visible")
                raise Fault(
                    switch.source,
                    f"the layer '{switch.name}' is {here} here, but {there} at "
                    f"{self._report.place(first.source)}. Layers of one name are shown and hidden together. "
                    "Make them alike, or rename one",
                )
