"""The ground as it looked before something moved, which fades away over the ground as it looks now."""

import pygame as pg

from game.ui.render.animation.timeline import STEP_SECONDS


class Crossfade:
    """Fades out an old picture over one step, so that a lantern's light keeps pace with its bearer."""

    def __init__(self) -> None:
        self._image = pg.Surface((0, 0), pg.SRCALPHA)
        self._area = pg.Rect()
        self._left = 0.0

    @property
    def fading(self) -> bool:
        return self._left > 0

    def outlasts(self, seconds: float) -> bool:
        return self._left > seconds

    def take(self, picture: pg.Surface, area: pg.Rect) -> None:
        """Starts a fade from `picture`, which shows `area`, with what is left of the last fade on it."""
        self.paint(picture, area)
        if self._image.size != area.size:
            self._image = pg.Surface(area.size, pg.SRCALPHA)
        self._image.blit(picture)
        self._area, self._left = area, STEP_SECONDS

    def advance(self, seconds: float) -> None:
        self._left = max(self._left - seconds, 0)

    def paint(self, canvas: pg.Surface, pixels: pg.Rect) -> None:
        if self.fading:
            shown = pixels.move(-self._area.x, -self._area.y).clip(self._image.get_rect())
            # Twice as quick as `set_alpha`.
            opacity = round(255 * self._left / STEP_SECONDS)
            self._image.fill((255, 255, 255, opacity), shown, pg.BLEND_RGBA_MIN)
            canvas.blit(self._image, (self._area.x - pixels.x, self._area.y - pixels.y))
