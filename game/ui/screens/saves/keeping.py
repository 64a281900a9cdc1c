"""Keeps whatever game is on the screen saved, and puts saved ones there."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import pygame as pg

from game import Game, Refused
from game.app.autosave import Autosaver
from game.app.settlement.settling import Settlement, unsettled
from game.engine.setup import Setup
from game.storage import remembered_maps
from game.storage.heroes import HeroIsOut
from game.storage.saves import Save, SaveError, read_save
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
        self._app = app
        self.keeper: Autosaver | None = None  # of the game in play, or else of the last one
        self.revision = 0  # rises when a list of saves would be out of date
        self._dungeon: DungeonScreen | None = None
        self._photograph: pg.Surface | None = None
        self._warned = self._resting = False

    @property
    def playing(self) -> bool:
        return self._dungeon in self._app.stack

    def begin(self, game: Game) -> DungeonScreen:
        game.rehearsal = self._app.modding.reloading is not None
        return self._enter(Autosaver(game))

    def set_out(self, setup: Setup, pads: Mapping[int, int]) -> None:
        """Begins a new game, or shows why its party cannot go."""
        app = self._app
        try:
            keeper = Autosaver.setting_out(app.content, setup, rehearsal=app.modding.reloading is not None)
        except HeroIsOut as out:
            app.open(AbsentHero(app, out.member, out.absence, partial(self.set_out, setup, pads)))
        except Refused as refusal:
            app.open(Notice(app, "They cannot set out", str(refusal)))
        else:
            self._enter(keeper).session.seats.pads.update(pads)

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
        self._enter(Autosaver.resuming(save))

    def load(self, path: Path, *, going_back: bool = False) -> None:
        try:
            with busy_indicator(self._app):
                self.flush()
                save, keeper = read_save(path), self.keeper
                self._enter(keeper.go_back(save) if going_back and keeper else Autosaver.resuming(save))
        except SaveError as error:
            self._app.open(Notice(self._app, "It cannot be opened", str(error)))

    def update(self) -> None:
        """After any input, so that no screen that acts need remember to save."""
        app, keeper, dungeon = self._app, self.keeper, self._dungeon
        if not (keeper and dungeon):
            return
        rested = self._resting and keeper.recording.noted == len(keeper.game.actions)
        self._resting = dungeon.session.at_rest and not dungeon.controller.walk
        keeper.note()
        if dungeon not in app.stack:
            self.flush()
            self._dungeon = None
        elif rested and self._resting:  # a frame that takes an order or ends an animation has enough to do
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
            self._dungeon.session.recalled = remembered_maps.RememberedMap()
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

    def _enter(self, keeper: Autosaver) -> DungeonScreen:
        self._dungeon = dungeon = DungeonScreen(self._app, keeper.game)
        self.keeper, self._photograph = keeper, None
        dungeon.session.notes = keeper.recording.notes
        dungeon.session.pencil.letters = keeper.recording.pencil
        keeper.recording.photographer = self._thumbnail
        self._app.start_over(dungeon)
        if keeper.game.outcome:
            dungeon.finish()
        if keeper.notice:
            self._app.open(Notice(self._app, "This game and your heroes", keeper.notice))
        garbage_collection.catch_up()
        return dungeon
