"""What the screens for the party menu and the lobby share."""

from collections.abc import Callable
from dataclasses import replace

from game.app.menu import Entry, Item, Next, Selector
from game.app.menus.game_setup import GameSetupMenu
from game.app.requests import StartGame
from game.ui.screens.intro import IntroScreen
from game.ui.screens.menu import MenuScreen
from game.ui.widgets.blocks import Block
from game.ui.widgets.screen import Host


class GameSetupScreen(MenuScreen):
    """Shows the adventure's introduction before the game starts."""

    menu: GameSetupMenu

    def __init__(self, app: Host, menu: GameSetupMenu) -> None:
        super().__init__(app, menu)
        self.content, self.refusal = menu.content, menu.warning
        menu.start = None  # the focus is there now

    def uncover(self) -> None:
        super().uncover()
        self.content = self.menu.content

    def block(self, item: Item) -> Block:
        """Leaves out the notes that only the terminal has room for."""
        if isinstance(item, Entry | Selector) and (
            item.key == "difficulty" or (item.key == "house" and not self.menu.content.house)
        ):
            item = replace(item, detail="")
        return super().block(item)

    def run(self, choose: Callable[..., Next], *given: object) -> None:
        def introduced() -> Next:
            result = choose(*given)
            if not isinstance(result, StartGame):
                return result
            self.app.open(IntroScreen(self.app, result))
            return None

        super().run(introduced)
