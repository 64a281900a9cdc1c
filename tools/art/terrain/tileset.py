"""Lays pictures out as a sheet of tiles, and describes the sheet to Tiled."""

from dataclasses import dataclass, field
from itertools import product
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import pygame as pg

CELL, COLUMNS = 16, 16

Ground = Literal["wall", "water", "pit", "obstacle"]
WangKind = Literal["mixed", "edge"]


@dataclass
class TilesetBuilder:
    """A sheet of tiles. Maps hold tile numbers, which follow the order of `add`: put new pictures last."""

    name: str
    stamps: dict[str, list[list[int]]] = field(default_factory=dict)  # each picture's tiles, row by row
    tiles: dict[int, pg.Surface] = field(default_factory=dict)
    grounds: dict[int, Ground] = field(default_factory=dict)
    animations: dict[int, list[tuple[int, int]]] = field(default_factory=dict)  # tile, milliseconds
    terrains: dict[tuple[str, WangKind], dict[int, list[bool]]] = field(default_factory=dict)
    role: Literal["", "plain", "ornament"] = ""  # what its tiles are to a theme

    def add(
        self, name: str, picture: pg.Surface, ground: Ground | None = None, overhang: int = 0
    ) -> list[int]:
        """Adds a picture in one piece, to be a stamp. Its top `overhang` rows are not `ground`."""
        columns, rows = picture.width // CELL, picture.height // CELL
        self.stamps[name] = self._room_for(columns, rows)
        for row, column in product(range(rows), range(columns)):
            tile = self.stamps[name][row][column]
            self.tiles[tile] = picture.subsurface(column * CELL, row * CELL, CELL, CELL)
            if ground and row >= overhang:
                self.grounds[tile] = ground
        return [tile for row_of_tiles in self.stamps[name] for tile in row_of_tiles]

    def join(self, terrain: str, kind: WangKind, tile: int, sides: list[bool]) -> None:
        """Tells Tiled's terrain brush which of its eight sides, clockwise from north, a tile carries on."""
        self.terrains.setdefault((terrain, kind), {})[tile] = sides

    def picture(self) -> pg.Surface:
        sheet = pg.Surface((COLUMNS * CELL, self._rows() * CELL), pg.SRCALPHA)
        for tile, picture in self.tiles.items():
            sheet.blit(picture, (tile % COLUMNS * CELL, tile // COLUMNS * CELL))
        return sheet

    def tsx(self) -> str:
        root = tileset_element(self.name, CELL, CELL, self._rows() * COLUMNS, COLUMNS)
        if self.role:
            child(child(root, "properties"), "property", name=self.role, type="bool", value="true")
        child(root, "image", source=f"{self.name}.png", width=COLUMNS * CELL, height=self._rows() * CELL)
        pieces = self._pieces()
        for tile in sorted({*self.grounds, *self.animations, *pieces}):
            entry = child(root, "tile", id=tile)
            if tile in self.grounds or tile in pieces:
                held = child(entry, "properties")
            if tile in self.grounds:
                child(held, "property", name=self.grounds[tile], type="bool", value="true")
            for name, value in pieces.get(tile, {}).items():
                child(held, "property", name=name, type="string" if name == "piece" else "int", value=value)
            if tile in self.animations:
                animation = child(entry, "animation")
                for frame, milliseconds in self.animations[tile]:
                    child(animation, "frame", tileid=frame, duration=milliseconds)
        if self.terrains:
            self._describe_terrains(child(root, "wangsets"))
        return document(root)

    def _pieces(self) -> dict[int, dict[str, object]]:
        """Returns the properties by which themes find each stamp, on its top left tile."""
        joined = {tile for tiles in self.terrains.values() for tile in tiles}
        frames = {frame for each in self.animations.values() for frame, _ in each} - self.animations.keys()
        pieces: dict[int, dict[str, object]] = {}
        for name, rows in self.stamps.items():
            if rows[0][0] not in joined | frames:
                sizes = {"wide": len(rows[0]), "tall": len(rows)}
                pieces[rows[0][0]] = {"piece": name, **{side: n for side, n in sizes.items() if n > 1}}
        for (name, _), tiles in self.terrains.items():
            pieces |= {tile: {"piece": f"{name} alone"} for tile, sides in tiles.items() if not any(sides)}
        return pieces

    def _describe_terrains(self, parent: Element) -> None:
        for (name, kind), tiles in self.terrains.items():
            wangset = child(parent, "wangset", name=name, type=kind, tile=min(tiles))
            child(wangset, "wangcolor", name=name, color="#ffaa38", tile=-1, probability=1)
            for tile, sides in sorted(tiles.items()):
                if any(sides):
                    child(wangset, "wangtile", tileid=tile, wangid=",".join(str(int(side)) for side in sides))

    def _rows(self) -> int:
        return max(self.tiles) // COLUMNS + 1

    def _room_for(self, columns: int, rows: int) -> list[list[int]]:
        corner = 0
        while True:
            room = [[corner + row * COLUMNS + column for column in range(columns)] for row in range(rows)]
            fits = corner % COLUMNS + columns <= COLUMNS
            if fits and not any(tile in self.tiles for row in room for tile in row):
                return room
            corner += 1


def tileset_element(name: str, width: int, height: int, count: int, columns: int) -> Element:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return Element("tileset", {"version": "1.10", "name": name} | {key: str(n) for key, n in sizes.items()})


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def document(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
