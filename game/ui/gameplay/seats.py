"""Says which seats each device speaks for, and how each seat is shown."""

from game.app.seating import is_bot
from game.app.session import Session
from game.engine.seat_lookup import human_seats
from game.engine.setup import DIRECTOR, Table, name_of
from game.ui.widgets import theme

Pad = int | None  # None is the keyboard and mouse


class Seats:
    def __init__(self, session: Session) -> None:
        self._session, self._game, self._pads = session, session.game, session.pads

    @property
    def table(self) -> Table:
        return self._game.view().table

    @property
    def shared(self) -> bool:
        return self.table.is_shared

    @property
    def asked(self) -> int | None:
        return self._session.asked_seat

    def name(self, seat: int) -> str:
        return name_of(self.table, seat) + (" (bot)" if is_bot(self.table, seat) else "")

    def colour(self, seat: int) -> theme.Colour:
        return theme.CHALK if seat == DIRECTOR else self.table.players[seat].colour

    def held_by(self, pad: Pad) -> list[int]:
        """Returns the seats that a device speaks for."""
        present = [*human_seats(self.table), DIRECTOR]
        own = [seat for seat in present if pad is not None and self._pads.get(seat) == pad]
        return own or [seat for seat in present if seat not in self._pads]

    def may_answer(self, pad: Pad) -> bool:
        return self.asked is None or self.asked in self.held_by(pad)
