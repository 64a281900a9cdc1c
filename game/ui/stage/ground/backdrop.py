"""The ground and walls: lit where they are seen, grey where remembered, and black elsewhere."""

from collections.abc import Iterable
from functools import lru_cache

import pygame as pg

from game.content.catalogue import Content
from game.content.floors import Ground
from game.rules.grid import Pos
from game.ui.pictures import Pictures
from game.ui.stage.acting.scene import Scene
from game.ui.stage.ground.fog import Fog
from game.ui.stage.ground.lighting import Lighting
from game.ui.stage.ground.shading import outline_of
from game.ui.stage.ground.survey import Survey, survey
from game.ui.stage.ground.terrain import Terrain
from game.ui.stage.measures import CELL, cells_under, opaque

MARGIN = 4  # cells surveyed beyond the screen: a wall's height, and room to scroll
FIGURE_HEIGHT = 13

Contact = tuple[int, int, int]  # the x and y of a foot, and the width of what stands on it


class Backdrop:
    def __init__(self, content: Content, pictures: Pictures) -> None:
        floors = content.floors
        self.lighting = Lighting(floors, content.adventure.storeys)
        self.fog = Fog()
        self.terrain = lru_cache(2)(lambda number: Terrain(floors[number]))
        self._floors, self._pictures = floors, pictures
        self._survey: Survey | None = None
        self._surveyed: tuple[int, float] = (-1, 0)
        self._owed = 0.0
        self._light = self._greys = opaque((1, 1))

    @property
    def fading(self) -> bool:
        return self.fog.fading or self.lighting.fading

    def advance(self, seconds: float) -> None:
        self._owed += seconds

    def prepare(self, scene: Scene, floor: int, pixels: pg.Rect, brightness: float) -> Survey:
        """Survey again if the scene has changed or the camera has strayed, then let the fades go on."""
        known, needed = self._survey, cells_under(pixels)
        if known is None or known.floor != floor or not known.cells.contains(needed):
            known, self._owed = None, self._owed if self._survey else 1
        if known is None or self._surveyed != (scene.revision, brightness):
            known = self._aim(scene, floor, needed.inflate(2 * MARGIN, 2 * MARGIN), brightness)
        self.fog.advance(self._owed)
        self.lighting.advance(self._owed)
        self._survey, self._surveyed, self._owed = known, (scene.revision, brightness), 0
        return known

    def paint(
        self,
        canvas: pg.Surface,
        pixels: pg.Rect,
        contacts: Iterable[Contact],
        brightness: float,
        seconds: float,
    ) -> None:
        assert self._survey is not None
        if self._light.size != canvas.size:
            self._light, self._greys = opaque(canvas.size), opaque(canvas.size)
        light, greys = self._light, self._greys
        chunks = list(self.terrain(self._survey.floor).under(pixels, self._survey.stand_ins, seconds))
        seen, remembered = self.fog.masks
        corner = self.fog.corner[0] - pixels.x, self.fog.corner[1] - pixels.y

        self.lighting.paint(light, pixels, brightness, seconds)
        canvas.fblits([(chunk.colours, place) for chunk, place in chunks])
        canvas.blit(light, special_flags=pg.BLEND_RGB_MULT)
        # A light map holds half the light, so that it can brighten the art as well as dim it.
        light.blit(canvas)
        canvas.blit(light, special_flags=pg.BLEND_RGB_ADD)
        canvas.fblits([(chunk.glow, place) for chunk, place in chunks if chunk.glow], pg.BLEND_RGB_ADD)
        canvas.blit(seen, corner, special_flags=pg.BLEND_RGB_MULT)

        greys.fblits([(chunk.greys, place) for chunk, place in chunks])
        greys.blit(remembered, corner, special_flags=pg.BLEND_RGB_MULT)
        canvas.blit(greys, special_flags=pg.BLEND_RGB_ADD)
        for x, y, width in contacts:
            shadow = _contact_shadow(width)
            canvas.blit(shadow, shadow.get_rect(center=(x - pixels.x, y - pixels.y - 1)))

    def _aim(self, scene: Scene, floor: int, cells: pg.Rect, brightness: float) -> Survey:
        doors = (thing for thing in scene.things.values() if thing.kind == "door")
        shut = [door.pos for door in doors if door.pos.floor == floor and not door.open]
        known = survey(self._floors[floor], floor, cells, scene.view, shut)
        self.fog.aim(known, brightness)
        self.lighting.aim(scene.view.lights, known, self._heights(scene, known), shut)
        return known

    def _heights(self, scene: Scene, known: Survey) -> dict[Pos, int]:
        """What casts a shadow of its own. Wide things leave that to the obstacle tiles under them."""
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
def _contact_shadow(width: int) -> pg.Surface:
    shadow = pg.Surface((width + 6, min(width // 2, CELL - 4) + 4), pg.SRCALPHA)
    for inset, opacity in ((0, 30), (2, 75), (4, 125)):
        pg.draw.ellipse(shadow, (6, 4, 14, opacity), shadow.get_rect().inflate(-inset * 1.5, -inset))
    return shadow
