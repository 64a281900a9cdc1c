"""Who is at the screen: whose gamepad is whose, and what each has yet to be told alone."""

from game import Game
from game.engine.events import Event
from game.engine.seating import PrivateMessages, is_bot, is_shared, only_theirs, people
from game.engine.setup import DIRECTOR, Table, name_of
from game.ui.widgets import theme

Pad = int | None  # None is the keyboard and mouse


class Seats:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.pads: dict[int, int] = {}  # by seat; the other seats share every other device
        self.confidences = PrivateMessages(game)
        self.invited: set[int] = set()  # seats that have been offered a new hero

    @property
    def table(self) -> Table:
        return self._game.view().table

    @property
    def shared(self) -> bool:
        return is_shared(self.table)

    @property
    def asked(self) -> int | None:
        return self._game.question.seat if self._game.question else None

    @property
    def bot_is_asked(self) -> bool:
        return self.asked is not None and is_bot(self.table, self.asked)

    def name(self, seat: int) -> str:
        return name_of(self.table, seat) + " (bot)" * is_bot(self.table, seat)

    def colour(self, seat: int) -> theme.Colour:
        return theme.CHALK if seat == DIRECTOR else self.table.players[seat].colour

    def held_by(self, pad: Pad) -> list[int]:
        """The seats that a device speaks for."""
        present = [*people(self.table), DIRECTOR]
        own = [seat for seat in present if pad is not None and self.pads.get(seat) == pad]
        return own or [seat for seat in present if seat not in self.pads]

    def may_answer(self, pad: Pad) -> bool:
        return self.asked is None or self.asked in self.held_by(pad)

    def secrets(self, seat: int) -> list[Event]:
        return only_theirs(self._game.events(seat))
