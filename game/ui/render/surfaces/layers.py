"""Sorts the surfaces near the camera into what lies flat, what stands among figures, and what drifts over."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import cos, dist, sin
from statistics import fmean
from typing import NamedTuple

import pygame as pg

from game.content.definitions.surfaces import Surface
from game.engine.view import Glow
from game.rules.grid import Pos
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.animation.shown_surfaces import ShownSurfaces
from game.ui.render.coordinates import CELL, FOOT, Cell, Colour, scaled
from game.ui.render.glow import orb
from game.ui.render.ground.lighting import LightRenderer
from game.ui.render.ground.sprite_shading import shaded, tint_for
from game.ui.render.ground.tile_chunks import Chunk
from game.ui.render.ground.visibility import SightLevel, VisibleArea
from game.ui.render.options import RenderSettings
from game.ui.render.surfaces import clouds, flames, pools
from game.ui.render.surfaces.style import SCORCH, Style, scatter, style_of
from game.ui.sprite_cache import SpriteCache

FRAME_RATE = 15
LIGHT_BLOCK = 5  # cells a side that share one light
KINDLING, DYING = (0.4, 0.9, 1.45, 1.45, 1.2), (0.8, 0.6, 0.45, 0.25)  # the size of flames, over time
GATHERING, THINNING = (0.25, 0.5, 0.75), (0.75, 0.5, 0.25)
LOW_FLAMES = 0.6  # in front of a figure, so as not to hide its face
HALO = 20
REMEMBERED_FLAME = (0.36, 0.33, 0.5)
GLINT_FRAMES = 45

Blit = tuple[pg.Surface, Cell]


class SurfaceCell(NamedTuple):
    pos: Pos
    surface: str
    style: Style
    joins: pools.Joins
    sight: SightLevel
    variant: int

    @property
    def seen(self) -> bool:
        return self.sight > SightLevel.DARKENED


class SurfaceFrame(NamedTuple):
    """What moves in one frame, placed on the canvas."""

    flat: list[Blit]
    standing: list[tuple[float, Blit]]  # each with its depth
    over: list[Blit]
    halos: list[Blit]


class SurfaceLayers:
    """Still pictures go in `decals`, which are lit with the ground. `frame` gives the rest."""

    def __init__(self, rows: Mapping[str, Surface], pictures: SpriteCache, lighting: LightRenderer) -> None:
        self.decals: tuple[tuple[Chunk, Cell], ...] = ()  # placed on the floor
        self.lights: list[Glow] = []
        self.moving_area = pg.Rect()  # of the floor
        self.blazing = False
        self._rows, self._lighting = rows, lighting
        self._styles = {name: style_of(row, pictures) for name, row in rows.items()}
        self._cells: list[SurfaceCell] = []
        self._made_from: object = None

    def survey(self, shown: ShownSurfaces, area: VisibleArea) -> bool:
        """Finds the surfaces in an area. Returns whether the decals have changed."""
        if self._made_from == (shown.revision, area):
            return False
        self._made_from, before = (shown.revision, area), self.decals
        groups: dict[str, set[Pos]] = defaultdict(set)
        for pos, name in shown.within(area.floor, area.cells):
            groups[name].add(pos)
        self._cells = sorted(
            (
                cell
                for name, group in groups.items()
                for cell in _joined(name, self._styles[name], group, area)
            ),
            key=lambda cell: cell[:2],
        )
        scorched = {pos for pos in shown.scorched if area.sight_at(pos)}
        lying = (
            cell for cell in self._cells if cell.style.look not in ("flames", "cloud") and not cell.style.air
        )
        self.decals = tuple(map(_decal, (*_joined("", SCORCH, scorched, area), *lying)))
        self.blazing = any(cell.seen and cell.style.look == "flames" for cell in self._cells)
        self.lights = list(self._lights(shown))
        squares = [
            pg.Rect(cell.pos.x * CELL, cell.pos.y * CELL, CELL, CELL) for cell in self._cells if cell.seen
        ]
        self.moving_area = squares[0].unionall(squares).inflate(2 * CELL, 5 * CELL) if squares else pg.Rect()
        return self.decals != before

    def frame(
        self, scene: ShownState, pixels: pg.Rect, settings: RenderSettings, idle: float
    ) -> SurfaceFrame:
        frame, tick = SurfaceFrame([], [], [], []), int(idle * FRAME_RATE + 0.01)
        lively, near = settings.flicker and not settings.reduced_motion, pixels.inflate(4 * CELL, 6 * CELL)
        shown, now = scene.surfaces, scene.now
        before_figures = {actor.pos.shifted(0, 1) for actor in scene.actors.values()} if self.blazing else ()
        for cell in self._cells:
            x, y = cell.pos.x * CELL, cell.pos.y * CELL
            if not near.collidepoint(x, y):
                continue
            x, y = x - pixels.x, y - pixels.y
            if cell.style.look == "flames":
                if size := shown.stage(cell.pos, cell.surface, now, KINDLING, DYING):
                    tallest = LOW_FLAMES if cell.pos in before_figures else size if lively else 1
                    self._add_flames(frame, cell, (x, y), tick, min(size, tallest), settings)
            elif cell.style.air or cell.style.look == "cloud":
                if share := shown.stage(cell.pos, cell.surface, now, GATHERING, THINNING):
                    turn = (idle if lively and cell.seen else 0) * 0.9 + cell.variant
                    image = self._shaded(
                        clouds.puff(cell.style, cell.variant % clouds.VARIANTS, share), cell, settings
                    )
                    frame.over.append(
                        (image, (x - 6 + round(3 * sin(turn)), y - 9 + round(2 * cos(turn * 0.7))))
                    )
            elif lively and (glint := _glint_on(cell, tick)):
                frame.flat.append((glint, (x + 1 + cell.variant % 4, y + 3 + cell.variant % 5)))
        return frame

    def _add_flames(
        self,
        frame: SurfaceFrame,
        cell: SurfaceCell,
        at: Cell,
        tick: int,
        size: float,
        settings: RenderSettings,
    ) -> None:
        (x, y), colour, variant = at, cell.style.colour, cell.variant % flames.VARIANTS
        sparks = cell.seen and settings.flicker and not settings.reduced_motion
        if not cell.seen:
            tick = 0
        elif size > 0.5:
            bed = pools.ember_bed(colour, cell.joins, _place(cell.pos), tick // 3 % pools.BED_FRAMES)
            frame.flat.append((bed, at))
            frame.halos.append((orb(HALO, _halo_colour(colour, size)), (x + CELL // 2 - HALO, y + 4 - HALO)))
        # Amid other flames, the next cell's stand in front, and smoke would only smudge those behind.
        north, south = (cell.joins[pools.AROUND.index((0, down))] for down in (-1, 1))
        for front, foot in ((False, 10),) if south else ((False, 10), (True, FOOT + 3)):
            row = flames.flame_row(colour, front, variant, tick % flames.FRAMES, size, sparks and not north)
            place = x + (CELL - flames.WIDTH) // 2, y + foot - flames.HEIGHT
            image = row if cell.seen else shaded(row, REMEMBERED_FLAME)
            frame.standing.append((cell.pos.y * CELL + foot, (image, place)))

    def _shaded(self, image: pg.Surface, cell: SurfaceCell, settings: RenderSettings) -> pg.Surface:
        light = self._lighting.tint_at(cell.pos)
        tint = tint_for(self._lighting.ambient, light, cell.sight, cell.seen, settings.brightness)
        return shaded(image, tint, not cell.seen)

    def _lights(self, shown: ShownSurfaces) -> Iterator[Glow]:
        """Yields one light for each block of a shining surface, since a light for each cell would be slow."""
        blocks: dict[tuple[str, int, int], list[Pos]] = defaultdict(list)
        for cell in self._cells:
            if cell.seen and self._rows[cell.surface].light and cell.surface in shown.at(cell.pos):
                blocks[cell.surface, cell.pos.x // LIGHT_BLOCK, cell.pos.y // LIGHT_BLOCK].append(cell.pos)
        for (name, across, down), cells in blocks.items():
            row, middle = self._rows[name], (fmean(pos.x for pos in cells), fmean(pos.y for pos in cells))
            pos = min(cells, key=lambda pos: dist(pos[1:], middle))
            colour = pg.Color(row.colour).lerp("white", 0.08)
            radius = row.light + min(len(cells) // 3, 2)
            yield Glow(
                scatter(across, down, 997), pos, radius, scaled(colour[:3], 0.62), row.look == "flames", None
            )


def _joined(name: str, style: Style, group: set[Pos], area: VisibleArea) -> Iterator[SurfaceCell]:
    for pos in sorted(group):
        if sight := area.sight_at(pos):
            floor, x, y = pos
            joins = tuple((floor, x + dx, y + dy) in group for dx, dy in pools.AROUND)
            yield SurfaceCell(pos, name, style, joins, sight, scatter(x, y, 9973))


def _place(pos: Pos) -> Cell:
    return pos.x % pools.REPEAT, pos.y % pools.REPEAT


def _decal(cell: SurfaceCell) -> tuple[Chunk, Cell]:
    tile = pools.floor_tile(cell.style, cell.joins, _place(cell.pos))
    return _as_chunk(tile), (cell.pos.x * CELL, cell.pos.y * CELL)


@lru_cache(maxsize=2048)
def _as_chunk(tile: pg.Surface) -> Chunk:
    return Chunk(tile, pg.transform.grayscale(tile), None, animated=False)


@lru_cache(maxsize=64)
def _halo_colour(colour: Colour, size: float) -> Colour:
    return scaled(flames.heat_ramp(colour)[0], 0.14 * size**3)


def _glint_on(cell: SurfaceCell, tick: int) -> pg.Surface | None:
    age = (tick + cell.variant) % GLINT_FRAMES // 2
    shiny = cell.sight == SightLevel.LIT and cell.style.look != "strands"
    return _glint(cell.style, age) if shiny and age < 5 else None


@lru_cache(maxsize=64)
def _glint(style: Style, age: int) -> pg.Surface:
    """Returns a ring that spreads on a clear liquid, or a twinkle on anything else."""
    image = pg.Surface((11, 7), pg.SRCALPHA)
    if style.look == "pool" and not style.dark:
        ring = pg.Rect(5, 3, 1, 1).inflate(2 + 2 * age, 2 + age // 2 * 2)
        pg.draw.ellipse(image, (235, 245, 255, 170 - 30 * age), ring, 1)
    else:
        arm = (2 - abs(age - 2)) // (2 if style.dark else 1)
        for line in ((5 - arm, 3, 2 * arm + 1, 1), (5, 3 - arm, 1, 2 * arm + 1)):
            image.fill((255, 255, 255, 110 if style.dark else 220), line)
    return image
