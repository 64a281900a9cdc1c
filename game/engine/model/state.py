"""Everything about a game that is not a component."""

from dataclasses import dataclass, field
from typing import Literal

from game.engine.model.steps.base import Step
from game.engine.setup import Table
from game.engine.spatial.ground_changes import GroundChanges
from game.engine.spatial.known_map import KnownMap
from game.engine.spatial.surface_map import SurfaceState
from game.engine.view import Glow
from game.rules.dice import Dice
from game.rules.grid import Pos
from game.rules.ruleset import Difficulty

Side = Literal["party", "monsters"]


@dataclass(slots=True)
class Fight:
    round: int = 1
    surprised: Side | None = None
    heroes: tuple[int, ...] = ()  # those near enough to take part
    challenged: int | None = None  # whom the party means to attack, while it can still think better of it
    under_way: bool = False  # the orders are given, and the round is being played


@dataclass(frozen=True, slots=True)
class PausedWalk:
    """A paced walk, between two of its steps."""

    hero: int
    route: tuple[Pos, ...]
    rest: Step


@dataclass(frozen=True, slots=True)
class Find:
    """Something that a hero has picked up, and that the table has yet to share out."""

    holder: int
    item: int
    count: int  # of the stack, if it has joined one


@dataclass(slots=True)
class Lighting:
    """The light round the party."""

    glows: tuple[Glow, ...] = ()
    lit: frozenset[Pos] = frozenset()
    dark: frozenset[Pos] = frozenset()  # by magic
    telltales: tuple[Glow, ...] = ()  # the lights that give the party away
    covert: frozenset[Pos] = frozenset()  # lit only by lights that do not


@dataclass(slots=True)
class OilStore:
    """What has gone from the party's oil, which is full at the start."""

    burnt: int = 0  # a measure is as many of these as a round has seconds
    reckoned: int = 0  # the clock, when that was last brought up to date
    resting: bool = False  # none burns while the party sleeps


@dataclass(slots=True)
class State:
    dice: Dice
    difficulty: Difficulty
    clock: int = 0
    agenda: list[Step] = field(default_factory=list)  # the next step is the last
    timers: list[tuple[int, Step]] = field(default_factory=list)  # soonest first

    party: list[int] = field(default_factory=list)
    leader: int = 0
    led_since: int = 0
    led_into: int = 1  # areas known when the lead last passed
    aside: int | None = None  # a hero who has the floor for a moment
    table: Table = field(default_factory=Table)
    recruited: set[int] = field(default_factory=set)  # seats
    deciders: list[int] = field(default_factory=list)  # seats, by their last decision outside a fight
    decisions: dict[int, int] = field(default_factory=dict)  # how many each seat has made outside fights
    led_for: int = 0  # those that the leader's seat has made since it took the lead
    journeying: bool = False  # the last action was part of a walk that may not be over
    purse: int = 0  # silver that belongs to the whole party
    finds: list[Find] = field(default_factory=list)
    fight: Fight | None = None
    ambushed: Side | None = None  # for a fight that is about to begin
    ended: Literal["won", "retreat", "lost"] | None = None
    leavers: tuple[int, ...] = ()

    omens: tuple[str, ...] = ()
    daily: str = ""

    flags: set[str] = field(default_factory=set)
    counters: dict[str, int] = field(default_factory=dict)  # those that have changed, by `counter_key`
    chosen: dict[str, int] = field(default_factory=dict)  # times, by scene, place and choice
    ground: GroundChanges = field(default_factory=GroundChanges)
    groups: dict[str, list[int]] = field(default_factory=dict)  # monsters not yet met
    roused: set[str] = field(default_factory=set)  # groups
    wanderers: list[int] = field(default_factory=list)  # the floor of each band that has come
    searches: list[Pos] = field(default_factory=list)
    sleep_left: int | None = None  # until the party first lies down
    dawn: int = 0
    silver_brought: int = 0
    oil: OilStore = field(default_factory=OilStore)
    surfaces: SurfaceState = field(default_factory=SurfaceState)

    light: Lighting = field(default_factory=Lighting)
    visible: frozenset[Pos] = frozenset()
    in_sight: set[int] = field(default_factory=set)  # creatures
    stale: bool = True  # light and sight are out of date
    halted: bool = False  # a walk should go no further
    paused_walk: PausedWalk | None = None
    warned: frozenset[Pos] = frozenset()  # the hazards that this action has stopped short of
    heeded: frozenset[Pos] = frozenset()  # those that the action before it did
    dared: dict[int, frozenset[Pos]] = field(default_factory=dict)  # those that each hero is about to cross
    stirring: bool = False  # something moved of its own accord on the last tick
    chart: KnownMap = field(default_factory=KnownMap)
    described: set[str] = field(default_factory=set)  # areas
    occupied: set[str] = field(default_factory=set)  # areas with a scene for entering or leaving
    familiar: set[str] = field(default_factory=set)  # scenes of harmless traps that have been seen
    met: set[int] = field(default_factory=set)  # creatures
    bestiary: dict[str, str] = field(default_factory=dict)
    slain: set[str] = field(default_factory=set)  # kinds of monster that have a `counter` to learn
    defences_seen: set[str] = field(default_factory=set)  # monsters', by `HeldDefence.key`
    identified: set[str] = field(default_factory=set)  # kinds of item
    clues: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # learnt, to be offered as answers
