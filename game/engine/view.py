"""The view: what a seat may know. Ids are stable, and sprites are keys of `Content.pictures`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from game.engine.events import Event
from game.engine.setup import Table
from game.engine.spatial.known_map import KnownMap
from game.rules.grid import Pos
from game.rules.lanterns import Setting

Alertness = Literal["", "asleep", "unwary", "hunting"]


@dataclass(frozen=True, slots=True)
class Gauge:
    now: int
    initial: int

    @property
    def low(self) -> bool:
        return 0 < self.now * 2 <= self.initial


@dataclass(frozen=True, slots=True)
class Status:
    """A condition or a house rule's badge, as it is shown."""

    id: str
    name: str
    sprite: str
    description: str


@dataclass(frozen=True, slots=True)
class KnownDefence:
    """How something is known to answer a `kind` of damage, which may be "all"."""

    response: Literal["ignores", "resists", "weak_to", "fears"]
    kind: str
    but: tuple[str, ...] = ()
    sometimes: bool = False
    why: str = ""


@dataclass(unsafe_hash=True, slots=True)  # not frozen, which is slow to make: each view has dozens
class Carried:
    id: int
    kind: str
    name: str
    sprite: str
    description: str
    category: Literal["weapon", "armour", "shield", "item"]
    place: Literal["hand", "worn", "pack"]
    count: int
    value: int  # silver pieces for one
    hands: int
    note: str  # a few words for a card, such as "+2 attack"
    chart: tuple[int, ...]
    range: int
    light: int  # the radius it can light
    shining: bool
    key: bool = False  # it plainly is one
    bonus: int = 0  # a weapon's, to attack totals
    sort: Literal["", "meal", "potion", "unidentified"] = ""
    curse: Literal["", "known", "bound"] = ""  # once bound, it cannot be put away, dropped or given
    damage_kind: str = ""
    defences: tuple[KnownDefence, ...] = ()  # that it gives
    skill: str = ""  # the special skill that a weapon is used with, as a sheet prints it
    promise: float = 0  # the STAMINA by which its powers should swing a usual fight, apart from its chart
    for_casters: bool = False  # those powers are of use only to one who casts spells
    used: int = 0  # the uses that are gone from it, or from its whole stack


IntentKind = Literal[
    "strike", "shoot", "ability", "wind_up", "push", "guard", "use", "advance", "run", "hide", "flee", "wait"
]


@dataclass(frozen=True, slots=True)
class Intent:
    """What a foe has chosen to do this round."""

    kind: IntentKind
    at: Pos  # where it means to stand
    victim: int | None = None  # or the friend or feature that it is aimed at
    path: tuple[Pos, ...] = ()
    ability: str | None = None  # a key of `Content.ability`
    harm: float = 0  # to its victim if it lands, on average and after armour
    others: tuple[int, ...] = ()  # whom it strikes or touches besides
    words: str = ""  # such as "strike the Dwarf"
    cells: frozenset[Pos] = frozenset()  # in sight, that a feature which it uses would reach


@dataclass(frozen=True, slots=True)
class Objective:
    """Another way to win the fight that is going on."""

    words: str
    rounds: int | None = None  # those left


@dataclass(frozen=True, slots=True)
class Figure:
    """A creature in sight. Heroes always are, unless they are off the map.

    A neutral one keeps its numbers to itself: SKILL 0, STAMINA 1 of 1 and empty charts.
    """

    id: int
    kind: str
    name: str
    sprite: str
    description: str
    pos: Pos
    side: Literal["hero", "ally", "foe", "neutral"]
    skill: int
    stamina: Gauge
    damage: tuple[int, ...]
    protection: tuple[int, ...]
    attacks: int
    traits: tuple[str, ...]
    conditions: tuple[Status, ...]
    down: bool  # lying: unconscious or asleep
    helpless: bool
    aware: bool  # of the party
    hands: tuple[str, ...]  # sprites of what a hero holds, main hand first
    one_at_a_time: bool = False
    escape: bool = False  # the gamebook rules would allow one
    talks: bool = False  # or is in disguise, and seems as if it might
    defences: tuple[KnownDefence, ...] = ()
    alertness: Alertness = ""  # of a foe
    intent: Intent | None = None  # a foe's, while orders are given and light falls on it
    undisclosed: bool = False  # it has chosen, and its intent cannot be made out


@dataclass(frozen=True, slots=True)
class Declared:
    """A hero's plan for the round, as far as it has got."""

    path: tuple[Pos, ...]
    verb: str | None  # None until they have declared
    target: int | None
    words: str
    trusts_luck: bool


@dataclass(frozen=True, slots=True)
class Talent:
    """An ability that a hero has, other than a spell."""

    id: str
    item: int | None = None  # the gear that grants it
    uses: int | None = None  # those left, if they are limited


@dataclass(frozen=True, slots=True)
class Aspiration:
    """A hero's ambition, as it stands."""

    name: str
    description: str
    pays: int  # silver pieces
    count: Gauge  # so far, of the least that is needed or the most that is allowed
    state: Literal["open", "met", "lost"]


@dataclass(frozen=True, slots=True)
class Sheet:
    """A hero's character sheet."""

    id: int
    kind: str
    name: str
    seat: int
    sprite: str
    portrait: str
    colour: tuple[int, int, int]
    pos: Pos | None  # None when off the map
    state: Literal["able", "unable", "fallen", "dead", "gone"]
    leading: bool
    following: bool
    skill: Gauge
    stamina: Gauge
    luck: Gauge
    magic: int
    magic_points: Gauge
    special_skills: Mapping[str, int]  # by their names as printed
    traits: tuple[str, ...]
    spells: tuple[str, ...]
    preparing: tuple[str, int] | None  # the spell, and the bonus so far
    conditions: tuple[Status, ...]
    gear: tuple[Carried, ...]  # hands first, main hand leading
    load: Gauge  # items carried, of the most allowed
    silver: int
    meals_left: int  # today
    declared: Declared | None
    awareness: Gauge | None = None  # where the ruleset has it
    marks: tuple[Status, ...] = ()  # the hero's wishes, and what house rules have to show
    spell_costs: Mapping[str, int] = field(default_factory=dict)  # where a house rule has changed them
    experience: int = 0  # earned on the way
    abilities: tuple[Talent, ...] = ()
    ambition: Aspiration | None = None


@dataclass(frozen=True, slots=True)
class CompanionCard:
    """A companion, in sight or not. In sight, it is also a figure on the side `ally`."""

    id: int
    name: str
    sprite: str
    stamina: Gauge
    order: Literal["follow", "stay", "hold_back", "attack"]
    gear: tuple[Carried, ...]


@dataclass(frozen=True, slots=True)
class Glow:
    """A light that falls on something in sight. `pos` is on open ground, even for a wall torch."""

    id: int
    pos: Pos
    radius: int
    colour: tuple[int, int, int]
    flicker: bool
    bearer: int | None


@dataclass(frozen=True, slots=True)
class Aim:
    words: str
    met: bool


@dataclass(frozen=True, slots=True)
class Mark:
    """The lit cells on which an ability is about to land."""

    ability: str  # a key of `Content.ability`
    name: str
    cells: frozenset[Pos]
    colour: tuple[int, int, int]
    who: int | None  # its user, if that is in sight
    friendly: bool  # it is the party's own
    harmless: bool = False  # it will not touch the party, or is meant for it
    harm: float = 0  # to each on its cells, on average and before armour


@dataclass(frozen=True, slots=True)
class Tally:
    """A counter that is shown. `hero` is whose it is, if each has their own."""

    id: str
    name: str
    value: int
    most: int | None = None
    hero: int | None = None


@dataclass(frozen=True, slots=True)
class Oil:
    """The party's store of oil, in measures."""

    now: int
    most: int
    burn: int  # a round, as the lanterns are set now

    @property
    def rounds_left(self) -> int | None:
        return -(-self.now // self.burn) if self.burn else None


@dataclass(frozen=True, slots=True)
class Noticing:
    """The known floor on which a foe in sight would notice the party, given its present light and noise."""

    who: int
    asleep: bool
    certain: frozenset[Pos]
    risky: frozenset[Pos]  # a test of Sneaking decides


@dataclass(frozen=True, slots=True)
class View:
    """One moment of the game, but for `chart`, which goes on filling in as the party explores."""

    clock: int  # seconds
    leader: int
    focus: Pos  # where the leader is, or last was
    area: str  # the leader's, or "" between areas
    ambience: str
    round: int  # 0 outside a fight
    heroes: tuple[Sheet, ...]
    figures: tuple[Figure, ...]
    visible: frozenset[Pos]  # by any means, walls included
    lit: frozenset[Pos]  # the part of it that light falls on
    darkness: frozenset[Pos]  # magical darkness that the party can see the shape of
    lights: tuple[Glow, ...]
    chart: KnownMap
    goal: tuple[Aim, ...]
    bestiary: Mapping[str, str]  # each kind of monster met, with its lore if that is known
    table: Table = field(default_factory=Table)  # as it is now; each hero's seat is on their sheet
    may_recruit: tuple[int, ...] = ()  # seats
    clues: tuple[str, ...] = ()  # oldest first
    unlockable: frozenset[int] = frozenset()  # what has been found locked, and whose key is now at hand
    counters: tuple[Tally, ...] = ()
    defences: Mapping[str, tuple[KnownDefence, ...]] = field(default_factory=dict)  # by kind of monster
    marks: tuple[Mark, ...] = ()
    companions: tuple[CompanionCard, ...] = ()
    lantern: Setting | Literal["out"] = "bright"  # the brightest in use
    oil: Oil | None = None  # where it runs out
    noticing: tuple[Noticing, ...] = ()
    objectives: tuple[Objective, ...] = ()
    studied: frozenset[str] = frozenset()  # the kinds of monster whose `counter` has been learnt
    purse: int = 0  # silver that belongs to the whole party


@dataclass(frozen=True, slots=True)
class RoomNotes:
    """What a human Director may read about one place."""

    name: str
    text: str  # what the players are told on entering
    notes: tuple[tuple[str, str], ...]  # each is what it is about, and the words
    secrets: tuple[tuple[int, str], ...]  # what can be revealed, by id and name


@dataclass(frozen=True, slots=True)
class Trade:
    """Gear that changed hands for `price` in a dungeon's shop."""

    kind: str
    count: int
    price: int


@dataclass(frozen=True, slots=True)
class Outcome:
    """How it ended. The Director's screen is lifted: `secrets` and `missed` are now for all to see."""

    result: Literal["won", "retreat", "lost"]
    title: str
    text: str
    score: int  # out of 100
    treasure: Gauge  # silver pieces brought out, of all there was; of 0, if the adventure does not say
    areas: Gauge
    survivors: Gauge
    secrets: tuple[Event, ...]
    missed: tuple[str, ...]
    leavers: tuple[int, ...] = ()  # the heroes who came out
    painting: str = ""  # the ending's own, if it has one
    sales: tuple[Trade, ...] = ()  # less what was bought back
    purchases: tuple[Trade, ...] = ()
    flags: tuple[str, ...] = ()  # all that were set
    bonus: int = 0  # what its omens add to the score, in percent
    deeds: tuple[str, ...] = ()
