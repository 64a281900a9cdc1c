"""Carries out the requests that put a game on the screen: starting, loading, ending and watching one."""

from collections.abc import Callable
from pathlib import Path

from game import Game, export
from game.app.content_loader import load_with_mods
from game.app.menu import Message, Next
from game.app.menus.content_errors import unplayable
from game.app.menus.hero_in_saved_game import start_or_explain
from game.app.menus.new_game import setup_menu
from game.app.requests import LoadGame, PlayAdventure, ShowEnding, StartGame, WatchReplay, WriteStory
from game.app.session import Session
from game.content.problems import ContentError
from game.storage.saves.errors import SaveError
from game.storage.saves.reader import Save, read_save
from game.ui import garbage_collection
from game.ui.replay.screen import ReplayScreen
from game.ui.replay.story_images import StoryImages
from game.ui.screens.dungeon import DungeonScreen
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.screen import Host


def start_game(app: Host, request: StartGame) -> None:
    """Begins a new game, or shows why its party cannot go."""
    with busy_indicator(app):
        started = start_or_explain(app.state, request)
        if isinstance(started, Session):
            show_session(app, started)
        else:
            app.follow(started)


def load_game(app: Host, request: LoadGame) -> None:
    try:
        with busy_indicator(app):
            show_session(app, app.state.load(request))
    except SaveError as error:
        app.follow(Message("It cannot be opened", str(error)))


def play_game(app: Host, game: Game) -> DungeonScreen:
    """Shows a game that has been made already, and keeps it saved from now on."""
    return show_session(app, app.state.adopt(game))


def show_session(app: Host, session: Session) -> DungeonScreen:
    """Opens the dungeon in place of all but the title. A game that is over goes on to its ending."""
    app.start_over(dungeon := DungeonScreen(app, session))
    if session.game.outcome:
        dungeon.finish()
    if session.autosaver.notice:
        app.follow(Message("This game and your heroes", session.autosaver.notice))
    garbage_collection.collect_deferred()
    return dungeon


def show_ending(app: Host, _: ShowEnding) -> None:
    next(screen for screen in app.stack if isinstance(screen, DungeonScreen)).finish()


def watch_replay(app: Host, request: WatchReplay) -> None:
    with busy_indicator(app):
        app.follow(_using_save(request.path, lambda save: app.open(ReplayScreen(app, save))))


def write_story(app: Host, request: WriteStory) -> None:
    def write(save: Save) -> Next:
        words = "It is one file, which opens in any browser and can be sent to anyone:"
        path = export.write_story(save, StoryImages(save.content), progress=advance)
        return Message("The story is written", f"{words} {path}")

    with busy_indicator(app) as advance:
        app.follow(_using_save(request.path, write))


def _using_save(path: Path, use: Callable[[Save], Next]) -> Next:
    """Reads a save and passes it to `use`. Returns a message if either raises `SaveError`."""
    try:
        return use(read_save(path))
    except SaveError as error:
        return Message("It cannot be done", str(error))


def play_adventure(app: Host, request: PlayAdventure) -> None:
    """Loads an adventure and opens the choice of heroes, under any warnings about its mods."""
    try:
        with busy_indicator(app):
            loaded = load_with_mods(request.load_request)
    except ContentError as error:
        app.follow(unplayable(error))
    else:
        for menu in setup_menu(app.state, loaded.content, request.friends), *app.state.mods.warnings(loaded):
            app.follow(menu)
