"""Plays the bots' seats, slowly enough to be followed."""

from game.ui.gameplay.narration import NARRATED
from game.ui.gameplay.presenter import Presenter

BEAT = 0.6  # seconds before each answer, at normal speed
HURRIED = 4  # the speed that stands for instant
LETTERS_A_SECOND, LONGEST_READ = 35, 7


class BotDriver:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._waited = 0.0

    def update(self, dt: float, speed: float) -> bool:
        """Lets the bot who is asked answer, once it has waited long enough. Returns whether it did."""
        presenter = self._presenter
        letters = sum(len(event.text) for event in presenter.latest if event.kind in NARRATED)
        self._waited += dt
        if self._waited < BEAT / (speed or HURRIED) + min(letters / LETTERS_A_SECOND, LONGEST_READ):
            return False
        self._waited = 0
        if presenter.narration.overflow:
            presenter.narration.turn_page()
        else:
            presenter.act(presenter.session.bot.choose(), deliberate=presenter.exploring)
        return True
