"""The entries that both front ends offer during a game, beside their own."""

from collections.abc import Iterator
from functools import partial

from game.app.menu import Confirm, Entry, Menu, Next
from game.app.menus.main_menu import OpenMenu
from game.app.menus.save_game import SaveGameMenu
from game.app.requests import CopyText, LeaveGame, ShowEnding
from game.app.roster.descriptions import absence_warning
from game.app.session import Session
from game.app.state import AppState
from game.engine.actions import Action


class PauseMenu(Menu):
    def __init__(self, state: AppState, session: Session) -> None:
        self._state, self._session = state, session
        self.title = session.game.content.adventure.name
        self._staying_out = absence_warning(session.autosaver.recording.id)

    def items(self) -> Iterator[Entry]:
        game, autosaver = self._session.game, self._session.autosaver
        if not game.rehearsal:
            yield Entry(
                "saving", "Save and load", partial(SaveGameMenu, self._state, autosaver), "icons/note"
            )
        yield Entry("settings", "Settings", partial(OpenMenu, "settings"), "icons/settings")
        seed = str(game.seed)
        yield Entry("seed", "Copy the seed", partial(CopyText, seed), "icons/dice", cost=seed)
        if game.question:
            words = "The adventure will end here, and count as lost."
            confirm = partial(Confirm, "Give up?", words, "Give up", self._give_up)
            yield Entry("give up", "Give up", confirm, "icons/skull")
        leave = "Leave" if game.rehearsal else "Save and leave"
        yield Entry("quit", leave, self._leave_game, "icons/leave", self._staying_out)

    def _give_up(self) -> Next:
        self._session.apply(Action("quit"))
        return ShowEnding()

    def _leave_game(self) -> Next:
        """Saves the game and leaves it, asking first if it could not be saved."""
        if trouble := self._session.autosaver.flush():
            return Confirm("Not saved", trouble, "Leave all the same", LeaveGame)
        return LeaveGame()
