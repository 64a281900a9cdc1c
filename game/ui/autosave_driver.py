"""Keeps the window's running game saved, with a picture of the dungeon."""

from functools import partial

import pygame as pg

from game.app.menu import Message
from game.storage.saves.listing import HEIGHT, WIDTH
from game.storage.saves.thumbnail import Thumbnail
from game.ui.render.zoom import zoom_for
from game.ui.screens.dungeon import DungeonScreen
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host


class AutosaveDriver:
    """Saves whenever the picture is at rest, and closes the session once its dungeon has left the screen."""

    def __init__(self, app: Host) -> None:
        self._app, self._warned = app, False
        self._resting_at: int | None = None  # the count of actions, if the last frame was at rest
        self._actions = 0  # their count in the last frame

    @property
    def _dungeon(self) -> DungeonScreen | None:
        return next((screen for screen in self._app.stack if isinstance(screen, DungeonScreen)), None)

    def update(self) -> None:
        """Call it once a frame, after the input."""
        state, dungeon = self._app.state, self._dungeon
        if not state.session:
            return
        autosaver = state.session.autosaver
        resting = dungeon and dungeon.presenter.at_rest and not dungeon.controller.walk
        rested_at, self._resting_at = self._resting_at, len(autosaver.game.actions) if resting else None
        if not dungeon:
            state.close()
        elif resting and rested_at == self._resting_at:
            # Not before: a frame that takes an order or ends an animation has enough to do.
            autosaver.rest()
        elif self._actions == len(autosaver.game.actions) and not dungeon.presenter.fighting:
            autosaver.save_ahead()
        self._actions = len(autosaver.game.actions)
        if autosaver.trouble and not self._warned:
            self._app.follow(Message("Not saved", f"{autosaver.trouble} It will be tried again as you play."))
        self._warned = bool(autosaver.trouble)

    def photograph(self, surface: pg.Surface) -> None:
        """Takes the thumbnail from `surface`, which shows a screen's backdrop with no panel yet over it."""
        if (dungeon := self._dungeon) and not any(isinstance(screen, Page) for screen in self._app.stack):
            zoom = zoom_for(surface.size)
            part = pg.Rect(0, 0, WIDTH * zoom, HEIGHT * zoom).move_to(center=dungeon.panels.clear.center)
            part = part.clamp(surface.get_rect()).clip(surface.get_rect())
            picture = pg.transform.scale(surface.subsurface(part), (WIDTH, HEIGHT))
            dungeon.presenter.session.autosaver.recording.take_thumbnail = partial(_thumbnail, picture)


def _thumbnail(picture: pg.Surface) -> Thumbnail:
    return Thumbnail(pg.image.tobytes(picture, "RGB"))
