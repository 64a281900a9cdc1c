"""The text on the narration panel. No passage leaves it before there has been time to read it."""

from dataclasses import dataclass

from game.app.narration.narrator import FightNarrator, Story
from game.content.catalogue import Content
from game.engine.events import Event
from game.engine.view import View

NARRATED = ("told", "entered", "hint", "recap", "clue")
CHANGED_ORDERS = ("redirected", "lapsed")
EARLIER = "Earlier: "
NOTED = "Noted on your sheet."
LETTERS_A_SECOND = 60  # a glance: enough to tell a player who has looked from one who has not
LONGEST_GLANCE = 3
FRESH = 30  # seconds of the game's time


@dataclass
class Passage:
    text: str
    narrated: bool  # else it is news: a line of the log, which may give way when there is no room
    continued: bool = False
    weight: int = 2  # of news: 3 for an order that changed
    clue: bool = False
    warning: bool = False  # of a wind-up that has yet to land
    gain: bool = False  # news of an ambition or of something new in a pack, which nothing else would tell
    dated: bool = False  # it has been given the EARLIER prefix
    passing: bool = False  # narration of what happened, which the next thing to happen outdates
    in_a_round: bool = False
    past: bool = False  # the player has done something since
    read: bool = False
    age: float = 0

    def outlasts(self, event: Event) -> bool:
        """Returns whether this stays up when `event` is told. Once read, only description and advice do."""
        if not self.read:
            return True
        return self.narrated and not self.passing and event.kind not in (*NARRATED, "peace")


class Narration:
    def __init__(self, content: Content) -> None:
        self._narrator = FightNarrator(content)
        self._story: list[Passage] = []  # of the last round
        self.passages: list[Passage] = []
        self.overflow: list[Passage] = []  # what the parchment last had no room for
        self.area = ""  # where the last passage was told
        self._fighting = False  # a round has been fought, and peace has not come

    def expect(self, view: View) -> None:
        """Learns who is who from the view that the coming events lead to."""
        self._narrator.meet(view)

    def settle(self, view: View, area: str = "") -> None:
        """Tells the story of the round, if it is over now that the picture has reached this view."""
        self._tell(self._narrator.settle(view), area)

    def add(self, event: Event, area: str = "") -> None:
        self._tell(self._narrator.follow(event), area)
        if self._narrator.retells(event) and event.kind != "round":
            return
        if warning := self._narrator.warning_of(event):
            self.passages.append(Passage(warning, narrated=True, warning=True, passing=True, in_a_round=True))
        else:
            self._put_up(event, area)

    def _tell(self, story: Story | None, area: str) -> None:
        """Puts up a round's story before what else the round said, and its warning after."""
        if story is None:
            return
        told = Event("told")
        kept = [old for old in self.passages if old.outlasts(told) and old not in self._story]
        self._story = [
            Passage(words, narrated=True, warning=warning, passing=True, in_a_round=True)
            for words, warning in ((story.text, False), (story.warning, True))
        ]
        earlier, fresh = [old for old in kept if old.past], [old for old in kept if not old.past]
        text, warning = self._story
        self.passages, self.area = [each for each in (*earlier, text, *fresh, warning) if each.text], area

    def _put_up(self, event: Event, area: str) -> None:
        if event.kind in ("round", "peace"):
            self._fighting = event.kind == "round"
        if event.kind == "round":
            self.passages = [old for old in self.passages if old.outlasts(event)]
        if event.text and event.kind not in ("halted", "round", "blow", "ended", "rolled_up"):
            if area != self.area:
                self.passages, self.area = [old for old in self.passages if not old.read], area
            self.passages = [old for old in self.passages if old.outlasts(event)]
            self._date_what_is_past()
            weight = 3 if event.what in CHANGED_ORDERS else 2
            clue = event.kind == "clue"
            text = NOTED if clue and self._has_just_quoted(event.text) else event.text
            passage = Passage(
                text,
                event.kind in NARRATED,
                weight=weight,
                clue=clue,
                gain=event.kind == "got" or event.what == "ambition",
            )
            passage.passing = event.kind == "told"
            passage.in_a_round = passage.passing and self._fighting
            # What one action tells several times is put up once. Each line of news counts, though.
            if not (passage.narrated and any(old.text == text and not old.past for old in self.passages)):
                self.passages.append(passage)

    def _date_what_is_past(self) -> None:
        """Prefixes what was hurried past, so that it is not taken for the latest news."""
        for old in self.passages:
            if old.passing and old.past and not old.dated:
                old.text, old.dated = EARLIER + old.text, True

    def recall(self, past: list[Event], area: str, clock: int) -> None:
        """Puts up a loaded game's last passage if it is fresh, or else the description of this place."""
        told = {*NARRATED, "peace"} - {"hint"}
        fresh = [event for event in past if event.kind in told and clock - event.clock <= FRESH]
        place = [event for event in past if event.kind == "entered" and event.what == area]
        for event in (fresh or place)[-1:]:
            self.add(event, area)
        self.update(LONGEST_GLANCE)

    def _has_just_quoted(self, clue: str) -> bool:
        return any(last.text.endswith(clue.rpartition(": ")[2]) for last in self.passages[-1:])

    def update(self, dt: float) -> None:
        for passage in self.passages:
            passage.age += dt

    def move_on(self) -> None:
        """Marks as read whatever has been up long enough, now that the player has acted."""
        for passage in self.passages:
            glance = min(len(passage.text) / LETTERS_A_SECOND, LONGEST_GLANCE)
            passage.read |= not passage.narrated or passage.in_a_round or passage.age >= glance
            passage.past = True

    def dismiss_answer(self) -> None:
        """Lets what was last told give way to the next thing, since the player has asked for another."""
        for passage in self.passages:
            passage.read = True

    def turn_page(self) -> None:
        self.passages, self.overflow = self.overflow, []
