"""Tiles, light and fog, put together on a picture that is a little larger than the screen."""

import pygame as pg

from game.ui.kit.blitting import opaque
from game.ui.stage.grids import flood
from game.ui.stage.ground.fog import Fog
from game.ui.stage.ground.lighting import Lighting
from game.ui.stage.ground.survey import StandIns
from game.ui.stage.ground.terrain import Chunk, Terrain
from game.ui.stage.measures import Cell


class Composite:
    def __init__(self, lighting: Lighting) -> None:
        self.picture = self._light = self._scratch = self._colours = self._unlit = opaque((0, 0))
        self.area = pg.Rect()  # of the floor, in pixels
        self._lighting = lighting
        self._made_from: object = None
        self._chunks: list[tuple[Chunk, Cell]] = []

    def paint(
        self,
        area: pg.Rect,
        terrain: Terrain,
        stand_ins: StandIns,
        fog: Fog,
        brightness: float,
        seconds: float,
    ) -> None:
        """While nothing changes but the light, only what it falls on is painted again."""
        if self.area.size != area.size:
            layers = (opaque(area.size) for _ in range(5))
            self.picture, self._light, self._scratch, self._colours, self._unlit = layers
        made_from, lit = (area, terrain, stand_ins, fog), fog.lit.clip(area)
        unchanged = made_from == self._made_from
        if not unchanged or any(chunk.animated for chunk, _ in self._chunks):
            before, self._chunks = self._chunks, list(terrain.under(area, stand_ins, seconds))
            unchanged = unchanged and before == self._chunks
        self.area, self._made_from = area, made_from
        if unchanged:
            self.picture.blit(self._unlit, _within(lit, area), ((0, 0), lit.size))
        else:
            self.picture.fblits([(chunk.greys, place) for chunk, place in self._chunks])
            self.picture.blit(fog.remembered, _within(fog.area, area), special_flags=pg.BLEND_RGB_MULT)
            if lit:
                self._lay_out(lit, fog)
        if lit:
            self._shine(lit, brightness, seconds)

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

    def _shine(self, lit: pg.Rect, brightness: float, seconds: float) -> None:
        light, scratch = (each.subsurface((0, 0), lit.size) for each in (self._light, self._scratch))
        self._lighting.paint(light, scratch, lit, brightness, seconds)
        light.blit(self._colours, special_flags=pg.BLEND_RGB_MULT)
        # A light map holds half the light, so that it can brighten the art as well as dim it.
        self.picture.fblits([(light, _within(lit, self.area))] * 2, pg.BLEND_RGB_ADD)


def _within(part: pg.Rect, whole: pg.Rect) -> Cell:
    return part.x - whole.x, part.y - whole.y
