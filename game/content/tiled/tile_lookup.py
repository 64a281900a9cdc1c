"""What each of pytmx's gids looks like, and what it is underfoot."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.content.floors import Ground, Tile
from game.content.tiled.layer_tree import colour
from game.content.tiled.xml_elements import OWN, Element

_path = lru_cache(maxsize=256)(Path)


def restyled(tile: Tile, change: Callable[[Tile], Tile]) -> Tile:
    """Applies one change to a tile and to each of its frames."""
    frames = tuple((change(frame), time) for frame, time in tile.frames)
    return replace(change(tile), frames=frames) if frames else change(tile)


class TileLookup:
    def __init__(self, tmx: Any, root: Element) -> None:
        self._tmx, self._root = tmx, root
        self._facts = {tmx.tiledgidmap[gid]: facts for gid, facts in tmx.tile_properties.items()}

    def ground(self, gid: int) -> Ground:
        return Ground[self._facts_of(gid).get(OWN + "ground", "FLOOR")]

    def tile(self, gid: int) -> Tile:
        flags = dict(self._tmx.gidmap[self._tmx.tiledgidmap[gid]])[gid]
        frames = self._facts_of(gid).get("frames", ())
        moving = tuple((self._still(frame.gid, flags), frame.duration) for frame in frames if frame.duration)
        still = self._still(gid, flags)
        if OWN + "flammable" in self._facts_of(gid):
            still = replace(still, flammable=True)
        if role := self._tmx.get_tileset_from_gid(gid).role:
            plain = role == "plain"
            still = replace(
                still, stands_for=self.ground(gid) if plain else Ground.NOTHING, ornament=not plain
            )
        return replace(still, frames=moving) if moving else still

    def _facts_of(self, gid: int) -> Any:
        return self._facts.get(self._tmx.tiledgidmap[gid], {})

    def _still(self, gid: int, flags: Any) -> Tile:
        tileset, facts = self._tmx.get_tileset_from_gid(gid), self._facts_of(gid)
        if tileset.source:
            image, rect, _ = self._tmx.images[gid]
            transparent = tileset.trans
        else:
            image, transparent = facts["source"], facts["trans"]
            rect = tuple(map(int, facts[OWN + "rect"].split()))
        flip_x, flip_y, diagonal = map(bool, flags)
        width, height = (rect[3], rect[2]) if diagonal else rect[2:]
        size = width / self._tmx.tilewidth, height / self._tmx.tileheight
        x, y = float(tileset.offset[0]) / self._tmx.tilewidth, float(tileset.offset[1]) / self._tmx.tileheight
        if tileset.tilerendersize == "grid":
            longer = max(*size, 1e-6)
            size = (
                (size[0] / longer, size[1] / longer) if tileset.fillmode == "preserve-aspect-fit" else (1, 1)
            )
            x, y = x + (1 - size[0]) / 2, y - (1 - size[1]) / 2
        key = colour(transparent, self._root) if transparent else None
        return Tile(_path(image), rect, size, (x, y), flip_x, flip_y, diagonal, transparent=key)
