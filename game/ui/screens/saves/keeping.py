"""Keeps whatever game is on the screen saved, and puts saved ones there."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame as pg

from game import Game, Refused
from game.app.autosave import Autosaver
from game.app.requests import LoadGame, StartGame
from game.app.session import Session
from game.app.settlement.settling import Settlement, unsettled
from game.storage import remembered_maps
from game.storage.heroes import HeroIsOut
from game.storage.saves import Save, SaveError
from game.storage.saves.listing import HEIGHT, WIDTH
from game.storage.saves.thumbnail import Thumbnail
from game.ui import garbage_collection
from game.ui.render.camera import zoom_for
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.heroes.absence import AbsentHero
from game.ui.screens.notice import Notice
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host


class Keeping:
    def __init__(self, app: Host) -> None:
        self._app, self._state = app, app.state
        self.revision = 0  # rises when a list of saves would be out of date
        self._dungeon: DungeonScreen | None = None
        self._photograph: pg.Surface | None = None
        self._warned = False
        self._resting_at: int | None = None  # the count of actions, if the last frame was at rest

    @property
    def keeper(self) -> Autosaver | None:
        return self._state.session.autosaver if self._state.session else None

    @property
    def playing(self) -> bool:
        return self._dungeon in self._app.stack

    def begin(self, game: Game) -> DungeonScreen:
        return self._enter(self._state.adopt(game))

    def start(self, request: StartGame) -> None:
        """Begins a new game, or shows why its party cannot go."""
        app = self._app
        try:
            session = self._state.start(request)
        except HeroIsOut as out:
            app.open(AbsentHero(app, out.member, out.absence, partial(self.start, request)))
        except Refused as refusal:
            app.open(Notice(app, "They cannot set out", str(refusal)))
        else:
            self._enter(session)

    def announce(self, news: Sequence[str]) -> None:
        """Tells of the games that were settled at launch."""
        if news:
            self._app.open(Notice(self._app, "Since you last played", "\n".join(news)))

    def settlement_of(self, game: Game) -> Settlement:
        if self.keeper and self.keeper.game is game:
            return self.keeper.settle()
        return unsettled(game, "This game is not being kept, so nothing is recorded.")

    def resume(self, save: Save) -> None:
        """Raises `SaveError`."""
        self._enter(self._state.resume(save))

    def load(self, path: Path, *, going_back: bool = False) -> None:
        try:
            with busy_indicator(self._app):
                self._enter(self._state.load(LoadGame(path, going_back)))
        except SaveError as error:
            self._app.open(Notice(self._app, "It cannot be opened", str(error)))

    def update(self) -> None:
        """After any input, so that no screen that acts need remember to save."""
        app, keeper, dungeon = self._app, self.keeper, self._dungeon
        if not (keeper and dungeon):
            return
        rested_at, resting = self._resting_at, dungeon.session.at_rest and not dungeon.controller.walk
        self._resting_at = len(keeper.game.actions) if resting else None
        keeper.note()
        if dungeon not in app.stack:
            self.flush()
            self._dungeon = None
        elif resting and rested_at == self._resting_at:
            # A frame that takes an order or ends an animation has enough to do.
            keeper.rest()
        if keeper.trouble and not self._warned:
            app.open(Notice(app, "Not saved", f"{keeper.trouble} It will be tried again as you play."))
        self._warned = bool(keeper.trouble)

    def flush(self) -> str:
        """Returns why the game could not be saved, if it could not."""
        self.revision += 1
        return self.keeper.flush() if self.keeper and self._dungeon else ""

    def forget_maps(self) -> str:
        """Returns why they could not all be forgotten, if they could not."""
        trouble = remembered_maps.forget()
        if self._dungeon and not trouble:
            self._dungeon.session.session.forget_old_map()
        return trouble

    def let_go(self) -> Autosaver | None:
        """After an error: the keeper of the game in play, which is touched no more from here."""
        keeper, self._dungeon = self.keeper if self._dungeon else None, None
        return keeper

    def photograph(self, surface: pg.Surface) -> None:
        """`surface` shows a screen's backdrop, with no panel yet over it."""
        if self._dungeon and self.playing and not any(isinstance(screen, Page) for screen in self._app.stack):
            zoom = zoom_for(surface.size)
            part = pg.Rect(0, 0, WIDTH * zoom, HEIGHT * zoom).move_to(
                center=self._dungeon.panels.clear.center
            )
            part = part.clamp(surface.get_rect()).clip(surface.get_rect())
            self._photograph = pg.transform.scale(surface.subsurface(part), (WIDTH, HEIGHT))

    def _thumbnail(self) -> Thumbnail | None:
        return Thumbnail(pg.image.tobytes(self._photograph, "RGB")) if self._photograph else None

    def _enter(self, session: Session) -> DungeonScreen:
        self._dungeon = dungeon = DungeonScreen(self._app, session)
        keeper, self._photograph = session.autosaver, None
        self.revision += 1
        keeper.recording.photographer = self._thumbnail
        self._app.start_over(dungeon)
        if keeper.game.outcome:
            dungeon.finish()
        if keeper.notice:
            self._app.open(Notice(self._app, "This game and your heroes", keeper.notice))
        garbage_collection.catch_up()
        return dungeon
