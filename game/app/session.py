"""One game as it is being played, with all that the window and the terminal both keep beside it."""

from collections.abc import Callable
from functools import cached_property

from game.app.autosave import Autosaver
from game.app.private_messages import PrivateMessages
from game.app.rune_guesses import RuneGuesses
from game.app.seating import ONLOOKER, is_bot
from game.app.settings_store import SettingsStore
from game.bots.absent_player import AbsentPlayerBot
from game.engine.actions import Action, Option
from game.engine.events import Event
from game.engine.seat_lookup import human_seats
from game.rules.rulesets import RULESETS
from game.storage import remembered_maps
from game.storage.remembered_maps import RememberedMap

NO_MAP = RememberedMap()


class Session:
    """Applies the players' actions to a game, keeps it saved, and hands out its events."""

    def __init__(self, autosaver: Autosaver, settings: SettingsStore) -> None:
        self.autosaver, self.settings = autosaver, settings
        self.game = game = autosaver.game
        self.rules = RULESETS[game.content.adventure.ruleset]
        self.notes = autosaver.recording.notes
        self.rune_guesses = RuneGuesses(autosaver.recording.pencil)
        self.private_messages = PrivateMessages(game)
        self.pads: dict[int, int] = {}  # gamepads by seat; the other seats share every other device
        self.on_action: Callable[[], None] = lambda: None  # a front end shows `new_events` here
        self.history = game.events(ONLOOKER) if game.actions else []  # of a saved game: it is not shown again
        self.events_read = len(self.history)
        self._invited: set[int] = set()
        self._old_map = remembered_maps.recall(game.content) if self.rules.rolled_scores else NO_MAP

    def apply(self, action: Action | Option) -> None:
        """Applies an action, then declines the offers of LUCK that the settings waive. Raises `Refused`."""
        self.game.always_test_luck = self.settings.current.always_test_luck
        self.game.apply(action)
        while self._luck_is_waived():
            self.game.apply(Action("decline"))
        self.autosaver.note()
        self.on_action()

    def new_events(self) -> list[Event]:
        """Returns the public events since the last call, and adds the others to `private_messages`."""
        events = self.game.events(ONLOOKER, self.events_read)
        self.events_read += len(events)
        self.private_messages.listen()
        return events

    @property
    def asked_seat(self) -> int | None:
        return self.game.question.seat if self.game.question else None

    @property
    def bot_is_asked(self) -> bool:
        return self.asked_seat is not None and is_bot(self.game.view().table, self.asked_seat)

    @cached_property
    def bot(self) -> AbsentPlayerBot:
        """The bot that plays the seats of those who have left."""
        return AbsentPlayerBot(self.game)

    def next_invitation(self) -> int | None:
        """Returns a seat that is due the offer of a new hero. Each seat is offered one once."""
        view = self.game.view()
        for seat in view.may_recruit if self.game.question else ():
            if seat in human_seats(view.table) and seat not in self._invited:
                self._invited.add(seat)
                return seat
        return None

    @property
    def shows_old_map(self) -> bool:
        return bool(self.rules.rolled_scores) and self.settings.current.remember_maps

    @property
    def old_map(self) -> RememberedMap:
        """The map of earlier attempts, as it was when this session began."""
        return self._old_map if self.shows_old_map else NO_MAP

    def forget_old_map(self) -> None:
        """Stops showing the old map, once its file has been deleted."""
        self._old_map = NO_MAP

    def _luck_is_waived(self) -> bool:
        gamble = self.game.question.gamble if self.game.question else None
        return gamble is not None and self.settings.current.waives(gamble.advice) and not self.bot_is_asked
