"""Draws wounds, verdicts and the totals of dice, each in the nearest place that covers nobody."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import pygame as pg

from game.ui.render.animation.particles import Callout, FloatingText, Total, Totals
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.coordinates import BONE, CELL, INK, Colour, square_of
from game.ui.render.options import RenderSettings
from game.ui.widgets.text_layout import font

NUMBER, WORD, TOTAL = 7.0, 3.8, 4.6  # sizes of type, in art pixels
SMALLEST_TYPE = 13  # on the screen
RISE = 2  # art pixels
POP = 0.12  # the share of its time for which a number is swollen
ENEMY: Colour = (176, 48, 48)
BEATEN: Colour = (50, 46, 64)
NEARBY = sorted(
    product(range(-3 * CELL, 3 * CELL + 1, 2), repeat=2), key=lambda way: way[0] ** 2 + way[1] ** 2
)


def draw_callouts(screen: pg.Surface, camera: Camera, scene: ShownState, settings: RenderSettings) -> None:
    callouts = [each for each in scene.effects if isinstance(each, Callout) and scene.now >= each.span.start]
    scale = camera.zoom * settings.text_scale**0.5
    for callout in callouts:
        image, progress = _image(callout, scale), callout.span.progress(scene.now)
        if not callout.place:
            size = pg.Vector2(image.size) / camera.zoom + (1, 1)
            callout.place.update(_free_place(callout, size, _obstacles(callout, scene), camera.pixels))
        centre = _on_screen(camera, callout.place.center)
        if isinstance(callout, Totals):
            _draw_pointer(screen, centre, _on_screen(camera, callout.at), camera.zoom, progress)
        elif not settings.reduced_motion:
            centre.y += RISE * camera.zoom * (1 - progress) ** 6
            if progress < POP:
                image = pg.transform.smoothscale_by(image, 1.3 - 0.3 * progress / POP)
        image.set_alpha(min(255, int(255 * 6 * (1 - progress))))
        screen.blit(image, image.get_rect(center=centre))


def _on_screen(camera: Camera, point: Sequence[float] | pg.Vector2) -> pg.Vector2:
    return (pg.Vector2(point) - camera.pixels.topleft) * camera.zoom


def _obstacles(callout: Callout, scene: ShownState) -> list[pg.FRect]:
    """Returns the other callouts, and the cells of all figures but the one whose wound this is."""
    own = callout.cell if isinstance(callout, FloatingText) and callout.change else None
    cells = {actor.pos for actor in scene.actors.values() if actor.stamina or not actor.lying} - {own}
    written = [each.place for each in scene.effects if isinstance(each, Callout) and each.place]
    return [*(pg.FRect(square_of(cell)) for cell in cells), *written]


def _free_place(callout: Callout, size: pg.Vector2, obstacles: list[pg.FRect], seen: pg.Rect) -> pg.FRect:
    wanted = pg.FRect(callout.at - size / 2, size)
    if isinstance(callout, FloatingText) and callout.change:
        # A number that strayed would be read as a neighbour's, so it stays on its own figure.
        own = wanted.clamp(square_of(callout.cell))
        return own if wanted.collidelist(obstacles) >= 0 else wanted
    places = (wanted.move(way) for way in NEARBY)
    return next(
        (place for place in places if place.collidelist(obstacles) < 0 and seen.contains(place)), wanted
    )


def _draw_pointer(
    screen: pg.Surface, start: pg.Vector2, end: pg.Vector2, zoom: float, progress: float
) -> None:
    """Draws a thin tail from some totals to where the blades met."""
    if progress < 0.85 and start != end:
        aside = (end - start).normalize().rotate(90) * zoom * 0.6
        corners = start + aside, end, start - aside
        pg.draw.polygon(screen, BONE, corners)
        pg.draw.aalines(screen, INK, True, corners)


def _image(callout: Callout, scale: float) -> pg.Surface:
    if isinstance(callout, FloatingText):
        size = max(round(scale * (NUMBER if callout.large else WORD)), SMALLEST_TYPE)
        return _lettering(callout.text, callout.colour, size)
    assert isinstance(callout, Totals)
    return _tiles(callout.totals, max(round(scale * TOTAL), SMALLEST_TYPE))


@lru_cache(maxsize=64)
def _lettering(text: str, colour: Colour, size: int) -> pg.Surface:
    face, width = font(size, "Black"), max(size // 10, 1)
    letters, edge = face.render(text, True, colour), face.render(text, True, INK)
    image = pg.Surface(letters.get_rect().inflate(2 * width, 2 * width).size, pg.SRCALPHA)
    image.fblits([(edge, place) for place in product((0, width, 2 * width), repeat=2)])
    image.blit(letters, (width, width))
    return image.subsurface(image.get_bounding_rect()).copy()


@lru_cache(maxsize=64)
def _tiles(totals: tuple[Total, ...], size: int) -> pg.Surface:
    """Returns totals side by side in the colours of their dice. One that is beaten is small and dark."""
    tiles, rim = [_tile(total, size if total.wins else size * 4 // 5) for total in totals], max(size // 10, 1)
    width, height = (
        sum(tile.width + rim for tile in tiles) + rim,
        max(tile.height for tile in tiles) + 2 * rim,
    )
    image, left = pg.Surface((width, height), pg.SRCALPHA), rim
    pg.draw.rect(image, INK, image.get_rect(), border_radius=size // 4)
    for tile in tiles:
        left = image.blit(tile, tile.get_rect(midleft=(left, height // 2))).right + rim
    return image


def _tile(total: Total, size: int) -> pg.Surface:
    ground, ink = (BONE, INK) if total.friendly else (ENEMY, BONE)
    if not total.wins:
        ground, ink = BEATEN, BONE if total.friendly else (255, 150, 130)
    letters = font(size, "Black").render(total.words, True, ink)
    letters = letters.subsurface(letters.get_bounding_rect())
    tile = pg.Surface((max(letters.width + size // 3, size), size * 11 // 10), pg.SRCALPHA)
    pg.draw.rect(tile, ground, tile.get_rect(), border_radius=size // 5)
    tile.blit(letters, letters.get_rect(center=tile.get_rect().center))
    return tile
