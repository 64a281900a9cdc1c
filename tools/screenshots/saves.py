"""The screens for saving, loading and watching."""

from collections.abc import Callable, Iterator

from game import Game
from game.bots import BOTS
from game.storage.saves.save_folder import SUFFIX, saves_folder
from game.ui.application import App
from game.ui.crash_handler import CrashScreen
from game.ui.replay.screen import ReplayScreen
from game.ui.screens.game_requests import play_game
from game.ui.screens.pause import PauseScreen
from game.ui.screens.saved_games import SavedGamesScreen
from tools.screenshots.areas import SEED

MISHAP = (
    "Lanternfall has met an unexpected error (KeyError).\nYour game is saved in /home/ann/" + "saves/" * 20
)


def saves(app: App, choose: Callable[..., None]) -> Iterator[str]:
    """Leaves the program on each of these screens in turn, and yields its name."""
    del app.stack[1:]
    dungeon, bot = play_game(app, game := Game.start(app.content, seed=SEED)), BOTS["sensible"](SEED)
    while game.question and not any(event.kind == "blow" for event in dungeon.presenter.log):
        dungeon.presenter.act(bot.choose(game.question, game.view()))
        dungeon.presenter.skip()
        app.step([], 0)
    app.paint()
    app.open(PauseScreen(dungeon))
    choose("saving", "bookmark", "name")
    app.screen.typed("Before it all went wrong")
    choose("done")
    yield "save and load"
    (saves_folder() / f"torn{SUFFIX}").write_bytes(b"Lantern")
    choose("library")
    yield "saved games"
    library = app.screen
    assert isinstance(library, SavedGamesScreen)
    choose(("entry", saves_folder() / f"torn{SUFFIX}"))
    yield "a damaged save"
    library.chosen = None
    choose("watch")
    watch = app.screen
    assert isinstance(watch, ReplayScreen)
    watch.showing.seek(watch.showing.last)
    app.touch()
    yield "watching"
    app.close(dungeon)
    app.step([], 0)
    yield "title, with a game to continue"
    app.open(mishap := CrashScreen(app, MISHAP))
    yield "an unexpected error"
    app.close(mishap)
