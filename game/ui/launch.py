"""Opens the window on content that has been loaded, and plays."""

from game.app.content_loader import LoadedContent
from game.app.launch_request import LaunchRequest
from game.app.menu import Message
from game.app.menus.new_game import new_game
from game.app.settlement.recovery import settle_missed_endings
from game.app.state import AppState
from game.content.catalogue import Content
from game.engine import house_rules
from game.storage.saves.reader import Save
from game.ui.application import App
from game.ui.replay.screen import ReplayScreen
from game.ui.screens.game_requests import show_session
from game.ui.screens.title import Title
from game.ui.startup import run


def launch(request: LaunchRequest) -> App:
    """Returns the program on its first screen: the title, or the dungeon if there is a party or a save."""
    party, save = request.party, request.save
    state, trouble = AppState.at_launch(request)
    app = App(state.settings)
    app.set_state(state)
    app.open(Title(app))
    news = settle_missed_endings()
    if save:
        show_session(app, app.state.resume(save))
    elif party:
        app.follow(app.state.start_request(party))
    elif request.options.players > 1:
        app.follow(new_game(app.state, friends=True))
    app.announce(news)
    if party and not save and (idle := house_rules.warnings(state.content)):
        app.follow(Message("House rules", "\n".join(idle)))  # elsewhere the choice of rules says so
    if trouble:
        app.follow(Message("Settings", trouble))
    return app


def play(request: LaunchRequest) -> None:
    """Plays until the player quits. Raises `NoDisplay` if there is no screen."""
    run(lambda: launch(request))


def watch(content: Content | LoadedContent, save: Save) -> None:
    def showing() -> App:
        app = launch(LaunchRequest(content))
        app.open(ReplayScreen(app, save))
        return app

    run(showing)
