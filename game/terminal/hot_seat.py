"""Going round the table: whose turn it is, what each is told alone, and the bots' seats."""

from game.bots.absent_player import AbsentPlayerBot
from game.engine.seating import PrivateMessages, is_bot, is_shared, people
from game.engine.setup import name_of
from game.terminal.context import Errand, PlayContext
from game.terminal.questions.seats import invite


class HotSeat:
    def __init__(self, table: PlayContext) -> None:
        self._table, self._game = table, table.game
        self._bot, self.confidences = AbsentPlayerBot(table.game), PrivateMessages(table.game)
        self._announced: int | None = None
        self._invited: set[int] = set()

    def confide(self) -> None:
        while self.confidences.unread:
            seat, events = self.confidences.next()
            self._table.confide(seat, [event.text for event in events])

    def errand(self) -> Errand | None:
        """An answer that comes before the asked player's menu, or in place of it."""
        view, seat = self._table.view, self._table.question.seat
        for idle in view.may_recruit:
            if idle in people(view.table) and idle not in self._invited:
                self._invited.add(idle)
                return invite(self._table, idle)
        if is_bot(view.table, seat):
            self._announce(seat, "A bot plays for {}.")
            return (self._bot.choose(),)
        self._announce(seat, "{}, it is your turn.")
        return None

    def _announce(self, seat: int, words: str) -> None:
        seating = self._table.view.table
        if seat != self._announced and (is_shared(seating) or seating.director):
            self._table.terminal.gap()
            self._table.terminal.say(words.format(name_of(seating, seat)))
            self._table.scene_told = None
        self._announced = seat
