"""One floor as Tiled shows it: its tiles, unlit, with everything that stands on them."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil

import numpy as np
import pygame as pg

from game.content import map_objects
from game.content.catalogue import Content
from game.content.floors import Floor, Ground
from game.content.grid_geometry import SOLID
from game.rules.grid import Pos
from game.ui.render.coordinates import CELL, FOOT
from game.ui.render.ground.tiles import TileArt
from game.ui.render.surfaces import pools
from game.ui.render.surfaces.style import style_of
from game.ui.sprite_cache import SpriteCache

BAND = 64  # rows that are painted at a time, so that a vast floor is never held at full size
VEILED = 150  # the opacity of what is hidden at first


class FloorArt:
    def __init__(self, content: Content, floor: Floor, pictures: SpriteCache) -> None:
        self._content, self._floor, self._pictures = content, floor, pictures
        self._tiles = TileArt(floor.tiles)
        spills = (max(tile.size) + max(map(abs, tile.offset)) for tile in floor.tiles if tile)
        self._overhang = ceil(max(spills, default=1))

    def picture(self, cell: int, things: bool = True) -> pg.Surface:
        """Draws the floor at `cell` pixels to a cell. It is transparent where there is no tile."""
        rows, columns = self._floor.ground.shape
        whole = pg.Surface((columns * cell, rows * cell), pg.SRCALPHA)
        sprites = sorted(self._sprites(), key=lambda sprite: sprite[1].bottom) if things else []
        if things:
            sprites[:0] = self._surfaces()
        resize = pg.transform.scale if cell >= CELL else pg.transform.smoothscale
        for top in range(0, rows, BAND):
            band = self._band(top, min(BAND, rows - top))
            band.blits([(image, rect.move(0, -top * CELL)) for image, rect in sprites], False)
            whole.blit(resize(band, (whole.width, band.height // CELL * cell)), (0, top * cell))
        return whole

    def _band(self, top: int, rows: int) -> pg.Surface:
        band = pg.Surface((self._floor.ground.shape[1] * CELL, rows * CELL), pg.SRCALPHA)
        first = max(top - self._overhang, 0)
        for layer in self._floor.layers:
            part = layer[first : top + rows + self._overhang]
            ys, xs = np.nonzero(part)
            for x, y, index in zip(xs.tolist(), ys.tolist(), part[ys, xs].tolist(), strict=True):
                image, (across, down) = self._tiles.get(index, 0)
                band.blit(image, (x * CELL + across, (y + first - top) * CELL + down))
        self._add_hidden_layers(band, top)
        return band

    def _add_hidden_layers(self, band: pg.Surface, top: int) -> None:
        """Draws, veiled, the layers that begin hidden and that an effect can show."""
        floor = self._floor
        for (x, y), stack in floor.stacks.items():
            for each in stack if -self._overhang <= y - top < BAND + self._overhang else ():
                if not all(floor.switches[name] for name in each.switches):
                    image, (across, down) = self._tiles.get(each.tile, 0)
                    band.blit(_veiled(image), (x * CELL + across, (y - top) * CELL + down))

    def _surfaces(self) -> Iterator[tuple[pg.Surface, pg.Rect]]:
        """Yields each cell of the painted surfaces, lying flat and still."""
        covered: defaultdict[str, set[Pos]] = defaultdict(set)
        for thing in self._floor.objects:
            if isinstance(thing, map_objects.SurfaceObject):
                covered[thing.surface].update(thing.cells)
        for surface, cells in covered.items():
            style = style_of(self._content.surfaces[surface], self._pictures)
            for cell in cells:
                joins = tuple(cell.shifted(*way) in cells for way in pools.AROUND)
                image = pools.floor_tile(style, joins, (cell.x % pools.REPEAT, cell.y % pools.REPEAT))
                yield image, image.get_rect(topleft=(cell.x * CELL, cell.y * CELL))

    def _sprites(self) -> Iterator[tuple[pg.Surface, pg.Rect]]:
        for thing in self._floor.objects:
            if key := self._key(thing):
                image = self._pictures.get(key)
                if thing.hidden:
                    image = _veiled(image)
                _, x, y = thing.pos
                in_wall = isinstance(thing, map_objects.DoorObject) or self._floor.ground[y, x] == Ground.WALL
                yield (
                    image,
                    image.get_rect(midbottom=(x * CELL + CELL // 2, y * CELL + (CELL if in_wall else FOOT))),
                )

    def _key(self, thing: map_objects.MapObject) -> str:
        match thing:
            case map_objects.MonsterObject():
                return self._content.monsters[thing.monster].sprite
            case map_objects.ItemObject():
                return self._content.gear(thing.item).sprite
            case map_objects.DoorObject() if (
                not self._between_walls(thing) and f"{thing.sprite}_side" in self._pictures
            ):
                return f"{thing.sprite}_side"
            case map_objects.TrapObject() if not thing.once:
                return thing.sprite or "props/trap"
            case map_objects.Prop():
                return thing.sprite
        return ""

    def _between_walls(self, door: map_objects.DoorObject) -> bool:
        _, x, y = door.pos
        row = self._floor.ground[y]
        return all(row[beside] in SOLID for beside in (x - 1, x + 1) if 0 <= beside < len(row))


def _veiled(image: pg.Surface) -> pg.Surface:
    veiled = image.copy()
    veiled.set_alpha(VEILED)
    return veiled
