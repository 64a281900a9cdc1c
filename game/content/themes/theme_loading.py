"""Turns each theme's entry into the tiles that it names."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.definitions.themes import ThemeDef
from game.content.field_types import Source
from game.content.map_objects import Area, MapObject
from game.content.packs.entries import Entries
from game.content.packs.folders import folder_holding
from game.content.packs.yaml_nodes import Node
from game.content.paths import ASSETS
from game.content.problems import Fault, ProblemReport, spelling_hint
from game.content.themes.theme_tileset import (
    BLOBS,
    FACES,
    THIN,
    Piece,
    TerrainSet,
    ThemeTileset,
    built_in_sheet,
)
from game.content.themes.wall_shapes import WallPart

TILESETS = ASSETS / "tilesets"
USUAL_THEME = "masonry"
LARGEST_ORNAMENT = (4, 3)
CLUTTER_DROP = 0.5  # of a cell: clutter is drawn on the foot of a wall, and stands out from it
# By the direction in which the floor lies.
BEVELS = {(1, 1): "north west", (-1, 1): "north east", (1, -1): "south west", (-1, -1): "south east"}
ORNAMENTS = ("stains", "litter", "hangings", "cobwebs", "clutter", "canopy")
_SUFFIXES = (".tsx", ".tsj", ".json")


@dataclass(frozen=True, eq=False)
class WallTiles:
    """The tiles of a wall. One with no `faces` is seen only from above."""

    tops: TerrainSet
    faces: TerrainSet | None
    thin: TerrainSet | None
    bevels: dict[tuple[int, int], Piece]

    def terrain(self, part: WallPart) -> TerrainSet:
        return (
            self.thin if part is WallPart.THIN_WALL else self.faces if part > WallPart.TOP else None
        ) or self.tops


@dataclass(frozen=True, eq=False)
class Theme:
    entry: ThemeDef
    walls: WallTiles
    floor: Piece
    water: TerrainSet
    pit: TerrainSet
    ornaments: dict[str, tuple[Piece, ...]]  # by their field
    sheets: tuple[ThemeTileset, ...]


def wall_tiles(sheet: ThemeTileset, source: Source) -> WallTiles:
    """Returns the walls of a tileset that has the terrain sets 'Wall top' and 'Wall face'."""
    tops, faces = sheet.terrain("Wall top", BLOBS, source), sheet.terrain("Wall face", FACES, source)
    thin = sheet.terrain("Thin wall", THIN, source) if sheet.has_terrain("Thin wall") else faces
    names = {way: f"bevel {corner}" for way, corner in BEVELS.items()}
    bevels = {way: sheet.piece(name, source) for way, name in names.items() if sheet.has_piece(name)}
    for (_, dy), piece in bevels.items():
        if (piece.wide, piece.tall) != (1, 3 if dy > 0 else 1):
            sizes = "A north bevel is 1 x 3 tiles, and a south one is 1 x 1"
            raise Fault(source, f"a bevel in '{sheet.path.name}' is the wrong size. {sizes}")
    return WallTiles(tops, faces, thin, bevels)


class ThemeLoader:
    """Resolves the themes of one load. A mod's are all resolved at once, so that their faults are known."""

    def __init__(self, entries: Entries, report: ProblemReport) -> None:
        self._entries, self._report = entries, report
        self._sheets: dict[Path, ThemeTileset] = {}
        self._themes: dict[str, Theme | None] = {}
        for folder in (folder for folder in entries.folders if not folder.built_in):
            for id in folder.entries["themes"]:
                self.get(id)

    def get(self, id: str) -> Theme | None:
        """Returns a theme, or None if it has faults, which have been reported."""
        if id not in self._themes:
            self._themes[id] = None
            if entry := self._entries.built["themes"].get(id):
                try:
                    self._themes[id] = self._resolve(entry, self._entries.merged["themes"][id].node)
                except Fault as fault:
                    self._report.error(fault.source, f"{id}: {fault.message}")
        return self._themes[id]

    def of_areas(self, objects: Iterable[MapObject]) -> dict[str, Theme]:
        """Returns the themes that these areas name."""
        ids = (each.theme for each in objects if isinstance(each, Area) and each.theme)
        return {id: theme for id in ids if (theme := self.get(id))}

    def _resolve(self, entry: ThemeDef, node: Node) -> Theme:
        sheets: dict[ThemeTileset, None] = {}

        def named(field: str, text: str, at: int = 0) -> tuple[ThemeTileset, str, Source]:
            written = node.get(field) or node
            source = (written.items[at] if written.items and at < len(written.items) else written).source
            sheet, name = self._split(text, source, field)
            sheets[sheet] = None
            return sheet, name, source

        def terrain(field: str) -> TerrainSet:
            sheet, name, source = named(field, getattr(entry, field))
            return sheet.terrain(name, BLOBS, source)

        def piece(field: str, text: str, at: int = 0) -> Piece:
            sheet, name, source = named(field, text, at)
            found, (wide, tall) = sheet.piece(name, source), LARGEST_ORNAMENT
            if field in ORNAMENTS and (found.wide > wide or found.tall > tall):
                raise Fault(source, f"{field}: '{name}' is over the limit of {wide} x {tall} tiles")
            return found.lowered(CLUTTER_DROP) if field == "clutter" else found

        sheet, name, source = named("walls", entry.walls)
        walls = WallTiles(terrain("walls"), None, None, {}) if name else wall_tiles(sheet, source)
        ornaments = {
            field: tuple(piece(field, text, at) for at, text in enumerate(getattr(entry, field)))
            for field in ORNAMENTS
        }
        floor, water, pit = piece("floor", entry.floor), terrain("water"), terrain("pit")
        return Theme(entry, walls, floor, water, pit, ornaments, tuple(sheets))

    def _split(self, text: str, source: Source, field: str) -> tuple[ThemeTileset, str]:
        """Returns the tileset that a text names, and the name of the piece. Walls need no piece."""
        if field == "walls" and (whole := self._sheet(text, source)):
            return whole, ""
        link, slash, name = text.rpartition("/")
        if not slash and field != "walls":
            raise Fault(source, f"{field}: '{text}' needs its tileset before it, as in 'litter/moss'")
        if sheet := self._sheet(link, source):
            return sheet, name
        folder = folder_holding(source, self._entries.folders)
        own = [path.relative_to(folder.root).with_suffix("") for path in folder.files] if folder else []
        known = [*(path.stem for path in sorted(TILESETS.glob("*.tsx"))), *(path.as_posix() for path in own)]
        raise Fault(
            source, f"{field}: there is no tileset '{link or text}'{spelling_hint(link or text, known)}"
        )

    def _sheet(self, link: str, source: Source) -> ThemeTileset | None:
        """Returns a tileset of the pack's own or, failing that, the built-in one of that name."""
        folder = folder_holding(source, self._entries.folders)
        names = [link] if link.lower().endswith(_SUFFIXES) else [link + suffix for suffix in _SUFFIXES]
        for name in names if link and folder and not folder.built_in else ():
            path = None
            with suppress(Fault):
                path = folder.follow(name, source, "tileset") if folder else None
            if path and folder:
                if path not in self._sheets:
                    self._sheets[path] = ThemeTileset(path, folder.allowed)
                return self._sheets[path]
        path = TILESETS / names[0].lower()
        return built_in_sheet(path) if path.parent == TILESETS and path.is_file() else None
