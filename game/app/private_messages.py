"""Keeps what each player must be told alone until they have the screen."""

from game.engine.events import Event
from game.engine.game import Game


class PrivateMessages:
    """Queues what each person has yet to be told alone. What a bot's hero notices is told to no one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.unread: dict[int, list[Event]] = {}
        seats = range(len(game.view().table.players)) if game.actions else ()
        self._heard = {seat: len(game.events(seat)) for seat in seats}

    def listen(self) -> None:
        """Queues the private events that are new since the last call."""
        for seat, player in enumerate(self._game.view().table.players):
            news = self._game.events(seat, self._heard.get(seat, 0))
            self._heard[seat] = self._heard.get(seat, 0) + len(news)
            if not player.away and (private := private_events(news)):
                self.unread.setdefault(seat, []).extend(private)

    def next(self) -> tuple[int, list[Event]]:
        """Removes and returns the first seat that has unread events, with those events."""
        seat = min(self.unread)
        return seat, self.unread.pop(seat)


def private_events(events: list[Event]) -> list[Event]:
    """Returns those of a seat's events that have words which the table has not heard."""
    return [event for event in events if event.seats and event.text]
