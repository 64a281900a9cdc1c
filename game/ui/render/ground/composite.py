"""Tiles, light and fog, put together on a picture that is a little larger than the screen."""

from collections.abc import Sequence

import pygame as pg

from game.ui.render.array_ops import bounds_of, flood, pixels_of
from game.ui.render.coordinates import Cell
from game.ui.render.ground.fog import Fog
from game.ui.render.ground.lighting import LightMap, LightRenderer
from game.ui.render.ground.tile_chunks import Chunk, TileChunks
from game.ui.render.ground.tile_overrides import StandIns
from game.ui.widgets.blitting import opaque


class Composite:
    def __init__(self, lighting: LightRenderer) -> None:
        self.picture = self._light = self._scratch = self._colours = self._unlit = opaque((0, 0))
        self.area = pg.Rect()  # of the floor, in pixels
        self.changed_area = pg.Rect()  # the part of the floor that may have changed when it was last painted
        self._lighting = lighting
        self._made_from: object = None
        self._lit_by: object = None
        self._steady: LightMap | None = None
        self._chunks: list[tuple[Chunk, Cell]] = []

    def paint(
        self,
        area: pg.Rect,
        terrain: TileChunks,
        stand_ins: StandIns,
        decals: Sequence[tuple[Chunk, Cell]],
        fog: Fog,
        brightness: float,
        seconds: float,
    ) -> None:
        """Paints `area`, with `decals` on its tiles. If only light changes, only the lit part is redone."""
        if self.area.size != area.size:
            layers = (opaque(area.size) for _ in range(5))
            self.picture, self._light, self._scratch, self._colours, self._unlit = layers
        made_from, lit = (area, terrain, stand_ins, decals, fog), fog.lit.clip(area)
        unchanged = made_from == self._made_from
        if not unchanged or any(chunk.animated for chunk, _ in self._chunks):
            before, self._chunks = self._chunks, list(terrain.under(area, stand_ins, seconds))
            self._chunks += [(decal, (x - area.x, y - area.y)) for decal, (x, y) in decals]
            unchanged = unchanged and before == self._chunks
        self.area, self._made_from, self.changed_area = area, made_from, lit if unchanged else area
        if not unchanged:
            self.picture.fblits([(chunk.greys, place) for chunk, place in self._chunks])
            self.picture.blit(fog.remembered, _within(fog.area, area), special_flags=pg.BLEND_RGB_MULT)
            if lit:
                self._lay_out(lit, fog)
        lit_by = brightness, self._lighting.revision, self._lighting.ambient
        if unchanged and lit_by == self._lit_by:
            self._steady = self._steady or self._keep_steady(lit, brightness)
        else:
            self._lit_by, self._steady = lit_by, None
        if part := self._steady.pixels if self._steady else lit:
            if unchanged:
                self.picture.blit(self._unlit, _within(part, area), (_within(part, lit), part.size))
            self._shine(part, lit, brightness, seconds)

    def _lay_out(self, lit: pg.Rect, fog: Fog) -> None:
        """Keeps the colours that light would show in `lit`, and that part of the picture with no light."""
        colours, glow = (each.subsurface((0, 0), lit.size) for each in (self._colours, self._scratch))
        left, top = _within(lit, self.area)
        chunks = [(chunk, (x - left, y - top)) for chunk, (x, y) in self._chunks]
        colours.fblits([(chunk.colours, place) for chunk, place in chunks])
        colours.blit(fog.seen, _within(fog.area, lit), special_flags=pg.BLEND_RGB_MULT)
        if glowing := [(chunk.glow, place) for chunk, place in chunks if chunk.glow]:
            flood(glow, glow.get_rect(), (0, 0, 0))
            glow.fblits(glowing)
            glow.blit(fog.seen, _within(fog.area, lit), special_flags=pg.BLEND_RGB_MULT)
            self.picture.blit(glow, (left, top), special_flags=pg.BLEND_RGB_ADD)
        self._unlit.blit(self.picture, (0, 0), ((left, top), lit.size))

    def _keep_steady(self, lit: pg.Rect, brightness: float) -> LightMap:
        """Returns the light that does not flicker, on just the part of `lit` that has any colour."""
        colours = pixels_of(self._colours)[: lit.height, : lit.width] & sum(self._colours.get_masks()[:3])
        part = bounds_of(colours).move(lit.topleft)
        steady = LightMap(opaque(part.size), self._scratch, part)
        if part:
            self._lighting.paint_steady(steady, brightness)
        return steady

    def _shine(self, part: pg.Rect, lit: pg.Rect, brightness: float, seconds: float) -> None:
        light = self._light.subsurface((0, 0), part.size)
        onto = LightMap(light, self._scratch, part)
        if self._steady:
            light.blit(self._steady.light)
        else:
            self._lighting.paint_steady(onto, brightness)
        self._lighting.add_flames(onto, brightness, seconds)
        light.blit(self._colours, (0, 0), (_within(part, lit), part.size), pg.BLEND_RGB_MULT)
        # A light map holds half the light, so that it can brighten the art as well as dim it.
        self.picture.fblits([(light, _within(part, self.area))] * 2, pg.BLEND_RGB_ADD)


def _within(part: pg.Rect, whole: pg.Rect) -> Cell:
    return part.x - whole.x, part.y - whole.y
