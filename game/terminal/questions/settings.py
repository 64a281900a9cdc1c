"""The terminal's settings: the shared ones in one list, and how fully dice and fights are told."""

from collections.abc import Iterator
from functools import partial

from game.app.menu import Item, switch
from game.app.menus.settings import SettingsMenu
from game.app.state import AppState
from game.terminal.console import Terminal


class TerminalSettingsMenu(SettingsMenu):
    def __init__(self, state: AppState, terminal: Terminal) -> None:
        super().__init__(state)
        self._terminal = terminal

    def items(self) -> Iterator[Item]:
        turn = partial(setattr, self._terminal, "tells_dice")
        yield switch("dice", "Dice in full", self._terminal.tells_dice, turn, "Off, only the result is told.")
        turn = partial(setattr, self._terminal, "tells_blows")
        detail = "Off, a round is told in a sentence or two."
        yield switch("blows", "Fights blow by blow", self._terminal.tells_blows, turn, detail)
        yield from self.play_items()
        yield from self.gamebook_items()
