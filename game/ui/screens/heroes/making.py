"""Opens the menu for making a hero from a screen that is not yet a menu."""

from collections.abc import Callable
from typing import Any

from game.app.menus.hero_creation import HeroCreationMenu
from game.ui.screens.heroes.screens import HeroCreationScreen
from game.ui.widgets.screen import Host, Screen


def Making(app: Host, made: Callable[..., Any]) -> Screen:
    return HeroCreationScreen(app, HeroCreationMenu(app.content, made))
