"""Real games for the rows to measure: a bot decides, and the real window shows it."""

from collections.abc import Iterator
from dataclasses import replace

import pygame as pg

from game import Action, Game
from game.bots import BOTS
from game.storage.settings import Settings
from game.ui.gameplay.party_controller import PacedWalk
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.game_requests import play_game
from tools.benchmark.meters import Laps, Size
from tools.screenshots.tour import open_app

SEED = 3
FRAME = 1 / 60


def choices(game: Game) -> Iterator[Action]:
    """Yields the sensible bot's actions to the end of the game. Apply each before asking for the next."""
    bot = BOTS["sensible"](SEED)
    while question := game.question:
        yield bot.choose(question, game.view(question.seat))


def answer(game: Game, action: Action) -> None:
    """Applies an action, and gets the question and view that a client needs before it can go on."""
    game.apply(action)
    _ = game.question, game.view()


class WindowedGame:
    """A game in the window, with the usual settings: sound, hints, flicker and autosaves are all on."""

    def __init__(self, game: Game, size: Size) -> None:
        self.app = open_app(game.content, size, Settings())
        self.dungeon: DungeonScreen = play_game(self.app, game)
        self.dungeon.presenter.skip()
        self.watch(Laps())

    def act(self, action: Action) -> None:
        self._uncover()
        self.dungeon.presenter.act(action)
        self.app.touch()

    def walk(self, journey: Action, frames: Laps) -> None:
        """Sets off, and times each whole frame until the window has taken the last step."""
        self._uncover()
        self.dungeon.presenter.act(replace(journey, paced=True))
        self.dungeon.controller.walk = None if self.dungeon.presenter.halts() else PacedWalk()
        self.app.touch()
        while self.dungeon.controller.walk and self.app.screen is self.dungeon:
            self._frame(frames)
        self.dungeon.controller.stop()

    def _uncover(self) -> None:
        for screen in self.app.stack[2:]:  # a list of choices closes when one is taken
            self.app.close(screen)
        # A page that was left unread would open again, and stop a walk at every step.
        pages = self.dungeon.presenter.pages
        while pages.current and pages.current.ended:
            pages.close()

    def watch(self, frames: Laps) -> None:
        """Times each whole frame until nothing moves, and one more, which takes the autosave's snapshot."""
        self._frame(frames)
        while not self.app.rest:
            self._frame(frames)
        self._frame(frames)

    def _frame(self, frames: Laps) -> None:
        with frames.lap():
            self.app.step(pg.event.get(), FRAME)
            self.app.paint()

    def close(self) -> None:
        self.app.state.flush()
        self.app.display.close()
