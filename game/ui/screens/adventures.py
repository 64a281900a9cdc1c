"""Shows the choice of adventure, and loads the one that is chosen."""

from game.app.content_loader import load_with_mods
from game.app.menus.new_game import setup_menu
from game.app.menus.problems import unplayable
from game.app.requests import PlayAdventure
from game.content.problems import ContentError
from game.ui.screens.menu import MenuScreen
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.screen import Host


class AdventureScreen(MenuScreen):
    card_width = 680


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
