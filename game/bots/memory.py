"""What a bot remembers from one question to the next. Kinds of things are only compared, never read."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from game.engine.view import View
from game.rules.grid import Pos

SurveyedCell = tuple[Pos, int, bool]  # a cell, the cost of getting there, and whether it is the map's edge


class Resolve(IntEnum):
    """How far a bot will go. It rises each time that it runs out of things to do."""

    EASY = 0
    FORCE_LOCKS = 1
    SEARCH_AGAIN = 2
    TAKE_RISKS = 4
    STOP_AT_NOTHING = 7
    GIVE_UP = 12


@dataclass(frozen=True, slots=True)
class Chokepoint:
    """A narrow place, who is to hold it, and the ground that it shelters."""

    defender: int
    gate: Pos
    behind: tuple[Pos, ...]


@dataclass
class FightMemory:
    """What a bot remembers of the current fight."""

    round: int = 0
    stamina: dict[int, int] = field(default_factory=dict)  # of each hero as the round began
    worst_round: int = 0  # the most STAMINA that a hero has lost in one
    foe_places: tuple[Pos, ...] = ()
    standoff: int = 0  # rounds in which no foe has moved or been within reach
    post: Chokepoint | None = None
    abandoned: bool = False  # the post is no longer worth holding
    trial: tuple[int, int, float] | None = None  # a weapon on trial, the one before it, and that one's odds
    useless: set[int] = field(default_factory=set)  # weapons that the foes ignore


@dataclass
class Memory:
    """What a bot remembers for a whole game."""

    resolve: int = Resolve.EASY
    leaving: bool = False
    tries: Counter[Hashable] = field(default_factory=Counter)  # since resolve last rose
    done: set[Hashable] = field(default_factory=set)
    strangers: dict[int, Pos] = field(default_factory=dict)  # neutral figures, where last seen
    healing_places: set[int] = field(default_factory=set)  # features that offered recovery
    last_foe: Pos | None = None
    searches: list[Pos] = field(default_factory=list)  # since resolve last rose
    surveys: dict[Pos, Iterator[SurveyedCell]] = field(default_factory=dict)  # from stairs, on other floors
    rechecking: bool = False  # a way has opened out of sight, so those may be out of date
    first_across: int | None = None  # who should lead over the next gap
    gap_odds: dict[int, float] = field(default_factory=dict)  # of each hero who has looked at it
    refused_gap: tuple[Pos, int] | None = None  # where and who, while they stand at the gap
    slept_at: int | None = None  # the clock when the party last lay down
    starting_gear: set[int] = field(default_factory=set)  # what the party set out with
    handled: set[str] = field(default_factory=set)  # kinds of item that have been carried
    remedies: set[str] = field(default_factory=set)  # those of them that heal
    unwieldy: set[tuple[int, str]] = field(default_factory=set)  # weapons that a hero did worse with
    stalemates: Counter[Hashable] = field(default_factory=Counter)  # turns spent on foes that took no harm
    fight: FightMemory = field(default_factory=FightMemory)

    def attempt(self, what: Hashable, most: int = 1) -> bool:
        """Counts a try, and says whether it is still worth making. This is what keeps a bot out of loops."""
        self.tries[what] += 1
        return self.tries[what] <= most

    def try_harder(self) -> None:
        """Raises the resolve, and forgets the tries made so far."""
        self.resolve += 1
        self.refused_gap = None
        self.tries.clear()
        self.searches.clear()

    def observe(self, view: View) -> None:
        """Takes in the view that comes with a question."""
        gear = [item for sheet in view.heroes for item in sheet.gear]
        self.starting_gear = self.starting_gear or {item.id for item in gear}
        self.handled.update(item.kind for item in gear)
        if self.refused_gap and self.refused_gap[0] != view.focus:
            self.refused_gap = None
        floors = {sheet.pos.floor for sheet in view.heroes if sheet.pos}
        self.surveys = {start: rest for start, rest in self.surveys.items() if start.floor not in floors}
        if self.rechecking or view.chart.rechecked is not None:
            self.surveys.clear()
        self.rechecking = view.chart.rechecked is not None
        self.strangers = {id: pos for id, pos in self.strangers.items() if pos not in view.visible}
        for figure in view.figures:
            if figure.side == "neutral":
                self.strangers[figure.id] = figure.pos
            elif figure.side == "foe":
                self.last_foe = figure.pos
        if view.round != self.fight.round:
            self._begin_round(view)

    def _begin_round(self, view: View) -> None:
        if view.round < self.fight.round:
            self.fight = FightMemory()
        fight, stamina = self.fight, {sheet.id: sheet.stamina.now for sheet in view.heroes}
        places = tuple(figure.pos for figure in view.figures if figure.side == "foe")
        standing = (sheet.pos for sheet in view.heroes if sheet.pos and sheet.state != "fallen")
        engaged = any(view.chart.touches(cell, place) for cell in standing for place in places)
        fight.standoff = fight.standoff + 1 if places == fight.foe_places and not engaged else 0
        fight.worst_round = max(
            [fight.worst_round, *(was - stamina[id] for id, was in fight.stamina.items())]
        )
        fight.round, fight.stamina, fight.foe_places = view.round, stamina, places
