"""Draws wounds, verdicts and the totals of dice, each in the nearest place that covers nobody."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import pygame as pg

from game.ui.render.animation.particles import Callout, CrossedBlades, FloatingText, Total, Totals
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.coordinates import BONE, CELL, GOLD, INK, Colour, square_of
from game.ui.render.drawing.figures import Placed
from game.ui.render.options import RenderSettings
from game.ui.widgets.fonts import font
from game.ui.widgets.text_layout import line as lettered

NUMBER, WORD, TOTAL = 6.2, 3.8, 4.6  # sizes of type, in art pixels
SMALLEST_TYPE = 13  # on the screen
EARLIER = 0.7  # the opacity of totals that others have followed
RISE = 2  # art pixels
POP = 0.12  # the share of its time for which a number is swollen
ENEMY: Colour = (176, 48, 48)
BEATEN: Colour = (50, 46, 64)
BLADE = ((0, -5.5), (0.7, -4.2), (0.6, 4.6), (-0.6, 4.6), (-0.7, -4.2))  # upright, about its middle
HILT = ((-1.8, 2.3), (1.8, 2.3), (1.8, 3.3), (-1.8, 3.3))
NEARBY = sorted(
    product(range(-3 * CELL, 3 * CELL + 1, 2), repeat=2), key=lambda way: way[0] ** 2 + way[1] ** 2
)


def draw_callouts(
    screen: pg.Surface,
    camera: Camera,
    scene: ShownState,
    settings: RenderSettings,
    clear: pg.Rect,
    figures: Sequence[Placed],
) -> None:
    """Draws the callouts within `clear`. Only the newest totals are at full strength, and have a pointer."""
    callouts = [each for each in scene.effects if isinstance(each, Callout) and scene.now >= each.span.start]
    newest = next((each for each in reversed(callouts) if isinstance(each, Totals)), None)
    for callout in callouts:
        image, progress = (
            _image(callout, camera.zoom * settings.text_scale**0.5),
            callout.span.progress(scene.now),
        )
        if not callout.place:
            size = pg.Vector2(image.size) / camera.zoom + (1, 1)
            obstacles = _obstacles(callout, scene, camera, figures)
            callout.place.update(_free_place(callout, size, obstacles, _on_floor(camera, clear)))
        centre, opacity = camera.point(callout.place.center), min(6 * (1 - progress), 1)
        if callout is newest:
            _draw_pointer(screen, centre, camera.point(callout.at), camera.zoom, progress)
        elif isinstance(callout, Totals):
            opacity *= EARLIER
        elif not settings.reduced_motion:
            centre.y += RISE * camera.zoom * (1 - progress) ** 6
            if progress < POP:
                image = pg.transform.smoothscale_by(image, 1.3 - 0.3 * progress / POP)
        image.set_alpha(round(255 * opacity))
        screen.blit(image, image.get_rect(center=centre))
    for parry in scene.effects:
        if isinstance(parry, CrossedBlades) and scene.now >= parry.span.start:
            _draw_blades(screen, camera.point(parry.at), camera.zoom)


def _on_floor(camera: Camera, rect: pg.Rect) -> pg.FRect:
    return pg.FRect(*(side / camera.zoom for side in rect)).move(camera.pixels.topleft)


def _obstacles(
    callout: Callout, scene: ShownState, camera: Camera, figures: Sequence[Placed]
) -> list[pg.FRect]:
    """Returns the other callouts, and all figures and their cells but the one whose wound this is."""
    own = callout.cell if isinstance(callout, FloatingText) and callout.change else None
    obstacles = [each.place for each in scene.effects if isinstance(each, Callout) and each.place]
    for figure in figures:
        if figure.actor and figure.actor.pos != own:
            obstacles += _on_floor(camera, figure.rect), pg.FRect(square_of(figure.actor.pos))
    return obstacles


def _free_place(callout: Callout, size: pg.Vector2, obstacles: list[pg.FRect], seen: pg.FRect) -> pg.FRect:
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
        aside = (end - start).normalize().rotate(90) * zoom * 0.9
        corners = start + aside, end, start - aside
        pg.draw.polygon(screen, BONE, corners)
        pg.draw.aalines(screen, INK, True, corners)


def _draw_blades(screen: pg.Surface, at: pg.Vector2, zoom: float) -> None:
    for side in (-1, 1):
        for outline, colour in ((BLADE, BONE), (HILT, GOLD)):
            corners = [at + pg.Vector2(corner).rotate(45 * side) * zoom for corner in outline]
            pg.draw.polygon(screen, colour, corners)
            pg.draw.aalines(screen, INK, True, corners)


def _image(callout: Callout, scale: float) -> pg.Surface:
    if isinstance(callout, FloatingText):
        size = max(round(scale * (NUMBER if callout.change else WORD)), SMALLEST_TYPE)
        return _lettering(callout.text, callout.colour, size)
    assert isinstance(callout, Totals)
    return _tiles(callout.totals, max(round(scale * TOTAL), SMALLEST_TYPE))


@lru_cache(maxsize=64)
def _lettering(text: str, colour: Colour, size: int) -> pg.Surface:
    width = max(size // 10, 1)
    letters, edge = lettered(text, size, "Black", colour), lettered(text, size, "Black", INK)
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
