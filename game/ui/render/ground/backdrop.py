"""The ground and walls: lit where they are seen, grey where remembered, and black elsewhere."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import inf

import pygame as pg

from game.content.catalogue import Content
from game.content.floors import Ground
from game.rules.grid import Pos
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.coordinates import CELL, cells_under
from game.ui.render.ground.composite import Composite
from game.ui.render.ground.crossfade import Crossfade
from game.ui.render.ground.fog import Fog
from game.ui.render.ground.lighting import LightRenderer
from game.ui.render.ground.sprite_shading import outline_of
from game.ui.render.ground.tile_chunks import TileChunks
from game.ui.render.ground.visibility import VisibleArea, survey
from game.ui.render.surfaces.layers import SurfaceLayers
from game.ui.sprite_cache import SpriteCache

MARGIN = 2  # cells surveyed beyond what is painted: a wall's height, and room to scroll
SLACK = 24  # pixels painted beyond the screen, so that a scrolling frame need only copy
FIGURE_HEIGHT = 13

Contact = tuple[int, int, int]  # the x and y of a foot, and the width of what stands on it


class Backdrop:
    def __init__(self, content: Content, pictures: SpriteCache) -> None:
        floors = content.floors
        self.lighting = LightRenderer(floors, content.adventure.storeys)
        self.surfaces = SurfaceLayers(content.surfaces, pictures, self.lighting)
        self.terrain = lru_cache(2)(lambda number: TileChunks(floors[number]))
        self._floors, self._pictures = floors, pictures
        self._survey: VisibleArea | None = None
        self._surveyed: tuple[int, float] = (-1, 0)
        self._fog: Fog | None = None
        self._crossfade = Crossfade()
        self._unspent = 0.0
        self._sights: object = None
        self._composite = Composite(self.lighting)
        self._painted_at: float | None = None
        self._baking: Iterator[None] = iter(())
        self._put_off_at: float | None = None  # the scene's time, if the last frame left its light undone

    @property
    def fading(self) -> bool:
        return self._crossfade.fading or self._put_off_at is not None

    @property
    def changed_area(self) -> pg.Rect:
        return self._composite.changed_area

    def in_mid_fade(self, scene: ShownState, *, more_to_come: bool) -> bool:
        """Returns whether the next frame continues a fade. One that ends it counts, if more may follow."""
        going_on = self._crossfade.outlasts(0 if more_to_come else self._unspent)
        return going_on and self._surveyed[0] == scene.revision

    def advance(self, seconds: float) -> None:
        self._unspent += seconds

    def prepare(
        self, scene: ShownState, floor: int, pixels: pg.Rect, brightness: float, *, hurried: bool = False
    ) -> VisibleArea:
        """Surveys again if the scene has changed or the camera has strayed, and advances the fade.

        A `hurried` frame leaves a change of light to the next, but for no longer.
        """
        known, needed = self._survey, cells_under(pixels.inflate(2 * SLACK, 2 * SLACK))
        elsewhere = known is None or known.floor != floor
        may_wait, self._put_off_at = hurried and self._put_off_at in (None, scene.now), None
        if known is None or elsewhere or not known.cells.contains(needed):
            known = self._aim(scene, floor, needed.inflate(2 * MARGIN, 2 * MARGIN), brightness)
        elif may_wait and self._surveyed[0] != scene.revision:
            self._put_off_at = scene.now
            return known
        elif self._surveyed != (scene.revision, brightness):
            in_place = known.cells.contains(needed.inflate(2, 2))
            cells = known.cells if in_place else needed.inflate(2 * MARGIN, 2 * MARGIN)
            known = self._aim(scene, floor, cells, brightness)
        elif self.surfaces.survey(scene.surfaces, known):
            self._painted_at = None
        self._crossfade.advance(inf if elsewhere else self._unspent)
        self._survey, self._surveyed, self._unspent = known, (scene.revision, brightness), 0
        return known

    def paint(
        self,
        canvas: pg.Surface,
        pixels: pg.Rect,
        contacts: Iterable[Contact],
        brightness: float,
        seconds: float,
    ) -> None:
        composite, known = self._composite, self._survey
        assert known and self._fog
        if seconds != self._painted_at or not composite.area.contains(pixels):
            area, terrain = pixels.inflate(2 * SLACK, 2 * SLACK), self.terrain(known.floor)
            if area != composite.area:
                self._baking = terrain.bake_ahead(area, known.stand_ins, seconds)
            composite.paint(
                area, terrain, known.stand_ins, self.surfaces.decals, self._fog, brightness, seconds
            )
            self._painted_at = seconds
        else:
            next(self._baking, None)  # this frame has time to spare
        canvas.blit(composite.picture, (composite.area.x - pixels.x, composite.area.y - pixels.y))
        self._crossfade.paint(canvas, pixels)
        left, top = pixels.topleft
        for x, y, width in contacts:
            shadow, across, down = _contact_shadow(width)
            canvas.blit(shadow, (x - left - across, y - top - down))

    def _aim(self, scene: ShownState, floor: int, cells: pg.Rect, brightness: float) -> VisibleArea:
        doors = (thing for thing in scene.things.values() if thing.kind == "door")
        shut = [door.pos for door in doors if door.pos.floor == floor and not door.open]
        view, known, fog = scene.view, self._survey, self._fog
        sights = floor, cells, shut, view.chart.revision, view.visible, view.lit, view.darkness, scene.ground
        if known is None or sights != self._sights:
            known, self._sights = survey(self._floors[floor], floor, cells, view, shut, scene.ground), sights
        if not (fog and fog.suits(known, brightness)):
            self._fog = Fog(known, brightness)
        relaid = self.surfaces.survey(scene.surfaces, known)
        # A surface's light has a negative id. One in sight is made again from what has been shown so far.
        glows = [glow for glow in view.lights if glow.id >= 0 or glow.pos not in view.visible]
        relit = self.lighting.aim(glows, known, self._heights(scene, known), shut, self.surfaces.lights)
        if relaid or relit or self._fog is not fog or known is not self._survey:
            self._crossfade.take(self._composite.picture, self._composite.area)
            self._painted_at = None
        return known

    def _heights(self, scene: ShownState, known: VisibleArea) -> dict[Pos, int]:
        """Returns the height of each thing that casts a shadow. Wide ones leave that to their tiles."""
        heights = {a.pos: FIGURE_HEIGHT for a in scene.actors.values() if not (a.lying or a.leaving)}
        for thing in scene.things.values():
            stands = thing.solid or (
                thing.kind == "feature" and known.ground_at(thing.pos) == Ground.OBSTACLE
            )
            if stands and thing.sprite and thing.kind != "door":
                outline = outline_of(self._pictures.get(thing.sprite))
                if outline.width <= CELL + 4:
                    heights[thing.pos] = outline.height * 3 // 4
        return {pos: height for pos, height in heights.items() if pos.floor == known.floor}


@lru_cache(maxsize=64)
def _contact_shadow(width: int) -> tuple[pg.Surface, int, int]:
    """Returns the shadow under a foot, and the foot's place in it."""
    shadow = pg.Surface((width + 6, min(width // 2, CELL - 4) + 4), pg.SRCALPHA)
    for inset, opacity in ((0, 30), (2, 75), (4, 125)):
        pg.draw.ellipse(shadow, (6, 4, 14, opacity), shadow.get_rect().inflate(-inset * 1.5, -inset))
    return shadow, shadow.width // 2, shadow.height // 2 + 1
