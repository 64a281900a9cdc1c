"""Follows a game's events, and gives the story of each round as it ends."""

from functools import cached_property
from typing import NamedTuple

from game.app.narration.known_creatures import KnownCreatures
from game.app.narration.phrasebook import Phrasebook
from game.app.narration.round_highlights import Moment, MomentFinder
from game.content.catalogue import Content
from game.engine.events import Event
from game.engine.view import View
from game.rules.rulesets import RULESETS

# What a round's story stands in for. Any other event of the round is still told in its own words.
RETOLD = frozenset(
    {"round", "clash", "shot", "blow", "roll", "hurt", "healed", "fell", "died", "halted"}
    | {"spell", "ability", "wind_up", "condition", "recovered", "surface", "collided", "plunged"}
)
RETOLD_NOTES = ("spoiled", "forced", "coins")
NEVER_LEFT_OUT = ("died", "fell")
MOST_SENTENCES = 2


class Story(NamedTuple):
    """A round in words. `warning` tells of the foes' wind-ups that have yet to land."""

    text: str
    warning: str


class FightNarrator:
    """Give it each view with `meet` before that view's events, then each event, then `settle`."""

    def __init__(self, content: Content) -> None:
        self._content, self._cast = content, KnownCreatures(content)
        self._round: list[Event] = []

    def meet(self, view: View) -> None:
        self._cast.meet(view)

    @property
    def mid_round(self) -> bool:
        return bool(self._round)

    def follow(self, event: Event) -> Story | None:
        """Takes the next event. Returns the story of the round before it, if it shows that one is over."""
        story = self._finish() if event.kind in ("round", "peace", "ended") else None
        if self._round or event.kind == "round":
            self._round.append(event)
        return story

    def retells(self, event: Event) -> bool:
        """Returns whether the story will stand in for the event that was just followed."""
        noted = event.kind == "note" and event.what in RETOLD_NOTES
        return self.mid_round and (event.kind in RETOLD or noted or _is_routine_test(event))

    def settle(self, view: View) -> Story | None:
        """Returns the round's story, unless the view shows that a question has stopped it half way."""
        return self._finish() if self._round and view.round != self._round[0].amount else None

    def warning_of(self, event: Event) -> str:
        """Returns the warning for a foe's wind-up that is begun before any round, or else nothing."""
        found = MomentFinder(self._content, self._cast, [event]).moments() if event.kind == "wind_up" else []
        return " ".join(self._phrasebook.words(each, self._turn(event), set()) for each in _threats(found))

    def _turn(self, event: Event) -> int:
        return event.clock // RULESETS[self._content.adventure.ruleset].round_seconds

    @cached_property
    def _phrasebook(self) -> Phrasebook:
        return Phrasebook(self._content)

    def _finish(self) -> Story | None:
        events, self._round = self._round, []
        if not events:
            return None
        moments = MomentFinder(self._content, self._cast, events).moments()
        threats = _threats(moments)
        chosen = _most_important([each for each in moments if each not in threats])
        order = {id(event): place for place, event in enumerate(events)}
        # Blows in a melee land together, so the dying are heard from before their deaths are told.
        chosen.sort(key=lambda each: (each.events[-1].kind in NEVER_LEFT_OUT, order[id(each.events[-1])]))

        turn = self._turn(events[0])
        used: set[str] = set()
        sentences = [self._phrasebook.words(moment, turn, used) for moment in chosen]
        warnings = [self._phrasebook.words(moment, turn, used) for moment in threats]
        told = {event.who for moment in chosen for event in moment.events if event.kind in NEVER_LEFT_OUT}
        last_words = {event.who: event.text for event in events if event.kind in NEVER_LEFT_OUT}
        sentences += [words for who, words in last_words.items() if who not in told]
        if not sentences:
            sentences = [event.text for event in events if event.kind == "hurt"][:MOST_SENTENCES]
        warnings += [e.text for e in events if e.kind == "wind_up" and not self._cast.get(e.who)]
        return Story(" ".join(filter(None, sentences)), " ".join(warnings))


def _is_routine_test(event: Event) -> bool:
    """Returns whether an event is a foe's test, or a casting that worked. What follows tells of either."""
    return event.kind == "test" and all(
        not throw.friendly or (event.what and throw.roll.passed) for throw in event.throws
    )


def _threats(moments: list[Moment]) -> list[Moment]:
    return [each for each in moments if each.situation == "wind_up" and each.monster]


def _most_important(moments: list[Moment]) -> list[Moment]:
    """Returns the moments to tell: no two of one creature, and none but deaths of one situation."""
    chosen: list[Moment] = []
    for moment in sorted(moments, key=lambda moment: moment.rank):
        grave = moment.events[-1].kind in NEVER_LEFT_OUT
        alike = (
            each.who is moment.who or (each.situation == moment.situation and not grave) for each in chosen
        )
        if len(chosen) < MOST_SENTENCES and not any(alike):
            chosen.append(moment)
    return chosen
