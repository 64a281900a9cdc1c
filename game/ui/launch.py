"""Opens the window on content that has been loaded, and plays."""

from collections.abc import Sequence

from game.app.content_loader import LoadedContent
from game.app.launch_options import SOLO, LaunchOptions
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


def launch(
    content: Content | LoadedContent,
    *,
    party: Sequence[str] | None = None,
    seed: int | None = None,
    save: Save | None = None,
    watching: bool = False,
    terms: LaunchOptions = SOLO,
) -> App:
    """Returns the program on its first screen: the title, or the dungeon if there is a party or a save."""
    state, trouble = AppState.at_launch(content, watching, terms, seed)
    app = App(state.settings)
    app.set_state(state)
    app.open(Title(app))
    news = settle_missed_endings()
    if save:
        show_session(app, app.state.resume(save))
    elif party:
        app.follow(app.state.start_request(party))
    elif terms.players > 1:
        app.follow(new_game(app.state, friends=True))
    app.announce(news)
    if party and not save and (idle := house_rules.warnings(state.content)):
        app.follow(Message("House rules", "\n".join(idle)))  # elsewhere the choice of rules says so
    if trouble:
        app.follow(Message("Settings", trouble))
    return app


def play(
    content: Content | LoadedContent,
    *,
    party: Sequence[str] | None,
    seed: int | None,
    save: Save | None = None,
    watching: bool = False,
    terms: LaunchOptions = SOLO,
) -> None:
    """Plays until the player quits. Raises `NoDisplay` if there is no screen."""
    run(lambda: launch(content, party=party, seed=seed, save=save, watching=watching, terms=terms))


def watch(content: Content | LoadedContent, save: Save) -> None:
    def showing() -> App:
        app = launch(content)
        app.open(ReplayScreen(app, save))
        return app

    run(showing)
