"""Lets several players use one shop or counter at once, each with a cursor of their own."""

from collections.abc import Hashable

from game.engine.actions import Action
from game.ui.gameplay.presenter import Presenter
from game.ui.gameplay.seats import Pad
from game.ui.input.devices import Press

BROWSING = ("up", "down", "left", "right", "confirm", "next", "back")


class Customers:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self.cursors: dict[int, Hashable] = {}  # where the focus was when each seat was last served

    def waiting(self, pad: Pad) -> list[int]:
        """Returns the waiting heroes whom a device speaks for."""
        presenter = self._presenter
        waiting, held = presenter.question.waiting if presenter.question else (), presenter.seats.held_by(pad)
        return [hero.id for hero in presenter.view.heroes if hero.id in waiting and hero.seat in held]

    def cutting_in(self, press: Press) -> int | None:
        """Returns the hero whose player has made this press while another is being served."""
        if press.command not in BROWSING or self._presenter.seats.may_answer(press.pad):
            return None
        return next(iter(self.waiting(press.pad)), None)

    def serve(self, hero: int, focus: Hashable) -> Hashable:
        """Turns to a waiting hero, keeping the last customer's `focus`. Returns this one's, if it has one."""
        presenter = self._presenter
        self.cursors[presenter.actor.seat] = focus
        presenter.act(Action("aside", hero), deliberate=False)
        return self.cursors.pop(presenter.actor.seat, None)
