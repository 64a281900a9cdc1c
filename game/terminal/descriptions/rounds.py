"""Events as lines, with each round of a fight told as a story and not blow by blow."""

from collections.abc import Sequence

from game.app.narration.narrator import FightNarrator, Story
from game.content.catalogue import Content
from game.engine.events import Event
from game.engine.view import View
from game.terminal.console import Terminal
from game.terminal.descriptions.narration import narrate


class RoundTeller:
    def __init__(self, content: Content, terminal: Terminal) -> None:
        self._narrator, self._terminal = FightNarrator(content), terminal
        self.last_round: list[Event] = []

    def tell(self, events: Sequence[Event], view: View) -> None:
        """Tells one action's events. A round that stops for a question is told in full as far as that."""
        narrator, batch, asides = self._narrator, list[Event](), list[Event]()
        narrator.meet(view)
        for event in events:
            if story := narrator.follow(event):
                self._tell_round(story, batch, asides)
                batch, asides = [], []
            if event.kind == "round":
                self._tell_in_full(batch)
                batch, asides, self.last_round = [], [], []
            batch.append(event)
            if narrator.mid_round:
                self.last_round.append(event)
            if not narrator.retells(event):
                asides.append(event)
        if story := narrator.settle(view):
            self._tell_round(story, batch, asides)
        else:
            self._tell_in_full(batch)

    def _tell_round(self, story: Story, events: list[Event], asides: list[Event]) -> None:
        if self._terminal.tells_blows:
            self._tell_in_full(events)
            return
        heading = [event.text for event in events if event.kind == "round"]
        self._terminal.say(*heading, story.text, *narrate(asides, dice=False), story.warning)

    def _tell_in_full(self, events: list[Event]) -> None:
        self._terminal.say(*narrate(events, dice=self._terminal.tells_dice))
