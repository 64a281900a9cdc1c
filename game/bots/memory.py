"""What a bot remembers from one question to the next. Kinds of things are only compared, never read."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from game.bots.valuation.fight_terrain import FightGround
from game.bots.valuation.plans import CandidatePlan, Deliberation
from game.engine.view import View
from game.rules.grid import Pos

SurveyedCell = tuple[Pos, int, bool]  # a cell, the cost of getting there, and whether it is the map's edge
BAD_LUCK = 3  # rounds
TRICK = 0.7  # STAMINA a round, for one that shows no harm
LANDS = 0.3  # the share of a trick's harm that is felt in an average round


class Resolve(IntEnum):
    """How far a bot will go. It rises each time that it runs out of things to do."""

    EASY = 0
    FORCE_LOCKS = 1
    SEARCH_AGAIN = 2
    TAKE_RISKS = 4
    STOP_AT_NOTHING = 7
    GIVE_UP = 12


@dataclass
class FightMemory:
    """What a bot remembers of the current fight."""

    round: int = 0
    stamina: dict[int, int] = field(default_factory=dict)  # of each hero as the round began
    worst_round: int = 0  # the most STAMINA that a hero has lost in one
    foes_stamina: dict[int, int] = field(default_factory=dict)  # as the round began
    fruitless: int = 0  # rounds since a foe last lost any
    lull: int = 0  # those of them that bad luck does not explain
    plans: dict[int, CandidatePlan] = field(default_factory=dict)  # declared this round, by hero
    deliberation: Deliberation | None = None
    ground: FightGround | None = None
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
    training: dict[int, int] = field(default_factory=dict)  # what each hero adds to SKILL in an attack
    menace: dict[str, float] = field(default_factory=dict)  # STAMINA a round, of each kind's tricks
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
        foes = {figure.id: figure.stamina.now for figure in view.figures if figure.side == "foe"}
        gained = any(foes.get(id, 0) < was for id, was in fight.foes_stamina.items()) or not fight.round
        tried = any(each.touch.side == "foe" for plan in fight.plans.values() for each in plan.impacts)
        fight.fruitless = 0 if gained else fight.fruitless + 1
        fight.lull = max(fight.fruitless - (BAD_LUCK if tried else 1), 0)
        self._note_tricks(view)
        fight.worst_round = max(
            [fight.worst_round, *(was - stamina[id] for id, was in fight.stamina.items())]
        )
        fight.round, fight.stamina, fight.foes_stamina = view.round, stamina, foes
        fight.plans = {}

    def _note_tricks(self, view: View) -> None:
        """Remembers the worst that each kind of foe has been seen to attempt, beyond its blows."""
        marked = {mark.who: mark.harm for mark in view.marks}
        for foe in (figure for figure in view.figures if figure.side == "foe"):
            intent = foe.intent if foe.intent and foe.intent.kind in ("ability", "run", "use") else None
            if intent or foe.id in marked:
                harm = max(marked.get(foe.id, 0), intent.harm if intent else 0)
                self.menace[foe.kind] = max(self.menace.get(foe.kind, 0), LANDS * harm, TRICK)
