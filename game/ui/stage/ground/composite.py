"""Tiles, light and fog, put together on a picture that is a little larger than the screen."""

import pygame as pg

from game.ui.stage.ground.fog import Fog
from game.ui.stage.ground.lighting import Lighting
from game.ui.stage.ground.survey import StandIns
from game.ui.stage.ground.terrain import Chunk, Terrain
from game.ui.stage.measures import Cell, opaque


class Composite:
    def __init__(self, lighting: Lighting) -> None:
        self.picture = self._light = self._colours = opaque((0, 0))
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
        """What is only remembered is left alone, unless it has changed."""
        if self.area.size != area.size:
            self.picture, self._light, self._colours = (opaque(area.size) for _ in range(3))
        made_from, lit = (area, terrain, stand_ins, fog), fog.lit.clip(area)
        unchanged = made_from == self._made_from
        if not unchanged or any(chunk.animated for chunk, _ in self._chunks):
            before, self._chunks = self._chunks, list(terrain.under(area, stand_ins, seconds))
            unchanged = unchanged and before == self._chunks
        self.area, self._made_from = area, made_from
        self.picture.set_clip(lit.move(-area.x, -area.y) if unchanged else None)
        self.picture.fblits([(chunk.greys, place) for chunk, place in self._chunks])
        self.picture.blit(fog.remembered, _within(fog.area, area), special_flags=pg.BLEND_RGB_MULT)
        self.picture.set_clip(None)
        if lit:
            self._add_colours(lit, fog, brightness, seconds)

    def _add_colours(self, lit: pg.Rect, fog: Fog, brightness: float, seconds: float) -> None:
        light, colours = (each.subsurface((0, 0), lit.size) for each in (self._light, self._colours))
        left, top = _within(lit, self.area)
        chunks = [(chunk, (x - left, y - top)) for chunk, (x, y) in self._chunks]
        self._lighting.paint(light, colours, lit, brightness, seconds)
        colours.fblits([(chunk.colours, place) for chunk, place in chunks])
        colours.blit(light, special_flags=pg.BLEND_RGB_MULT)
        # A light map holds half the light, so that it can brighten the art as well as dim it.
        light.blit(colours)
        colours.blit(light, special_flags=pg.BLEND_RGB_ADD)
        colours.fblits([(chunk.glow, place) for chunk, place in chunks if chunk.glow], pg.BLEND_RGB_ADD)
        colours.blit(fog.seen, _within(fog.area, lit), special_flags=pg.BLEND_RGB_MULT)
        self.picture.blit(colours, (left, top), special_flags=pg.BLEND_RGB_ADD)


def _within(part: pg.Rect, whole: pg.Rect) -> Cell:
    return part.x - whole.x, part.y - whole.y
