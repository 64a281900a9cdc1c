"""Decides when the player has finished with a hint."""

from collections import defaultdict

from game.ui.gameplay.lessons import Hint
from game.ui.gameplay.presenter import Presenter

MOST_OFFERS = 3  # rounds or steps in which a lesson is passed over, before it is dropped


class HintTracker:
    """Follows the lessons that have been shown, until they are done or have been passed over enough."""

    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._actions_read = len(presenter.game.actions)
        self._open: dict[str, Hint] = {}
        self._shown_at: defaultdict[str, set[int]] = defaultdict(set)

    def note_shown(self, hint: Hint) -> None:
        if hint.done:
            self._open[hint.id] = hint
            self._shown_at[hint.id].add(self._presenter.view.clock)

    def finished(self) -> list[str]:
        """Returns the ids of the lessons that the actions since the last call have ended."""
        actions, view = self._presenter.game.actions, self._presenter.view
        fresh, self._actions_read = actions[self._actions_read :], len(actions)
        ended = [
            id
            for id, hint in self._open.items()
            if len(self._shown_at[id] - {view.clock}) >= MOST_OFFERS
            or any(hint.done and hint.done(action, view) for action in fresh)
        ]
        for id in ended:
            del self._open[id], self._shown_at[id]
        return ended
