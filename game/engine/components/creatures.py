"""The components of heroes and monsters."""

from dataclasses import dataclass, field
from typing import Literal

from game.content.definitions.creatures import Behaviour
from game.engine.model.stored_names import component
from game.rules.grid import Pos
from game.rules.rolls import Roll, Term

Stance = Literal["hostile", "peaceful", "surrendered", "fleeing", "ally"]


@dataclass(slots=True)
class Score:
    now: int
    initial: int

    @classmethod
    def full(cls, value: int) -> "Score":
        return cls(value, value)


@component("Creature")
class Creature:
    kind: str
    skill: Score
    stamina: Score
    luck: Score
    magic_points: Score
    spells: list[str]
    borrowed_stamina: int = 0  # the part that worn things and conditions give
    awareness: Score | None = None  # where the ruleset has it
    stamina_owed: int = 0  # a loss of borrowed STAMINA that it had too little left to bear


@component("Hero")
class Hero:
    seat: int = 0
    fate: Literal["dead", "gone"] | None = None
    band: int = 0  # heroes of one band follow whichever of them leads
    following: bool = True  # false while cut off from the leader
    caught_up: int = 0  # events before this one need no recap
    replaced: bool = False
    meals: int = 0  # today
    falls: int = 0  # today
    untended: bool = False  # has wounds from the last fight
    entered: set[str] = field(default_factory=set)
    experience: int = 0  # earned on the way, over what the ending gives


@component("Aspiring")
class Aspiring:
    """A hero's ambition, and how far they have got with it."""

    ambition: str
    read: int  # the events before this one have been counted
    count: int = 0


@component("Kit")
class Inventory:
    items: list[int] = field(default_factory=list)
    hands: list[int] = field(default_factory=list)
    worn: list[int] = field(default_factory=list)
    silver: int = 0
    spent: dict[str, int] = field(default_factory=dict)  # missiles, by kind
    set_down: int | None = None  # a light to pick up after the fight


@component("Plunder")
class Plunder:
    """What a monster has stolen. The items are off the map, and have no holder."""

    items: list[int] = field(default_factory=list)
    silver: int = 0


@component("Mind")
class AiState:
    """A monster's AI state. All that it knows of the party is `quarry`, where it last noticed them."""

    behaviour: Behaviour
    stance: Stance
    home: Pos
    group: str
    mood: Literal["idle", "alert", "returning"] = "idle"
    quarry: Pos | None = None
    watching: bool = False  # it has a sign of them now
    fooled_until: int = 0
    stride: int = 0  # progress towards its next step outside a fight
    disguised: bool = False
    known: bool = False  # the party has seen it for what it is
    approached: bool = False
    looted: bool = False
    rank: int = 0  # already added to its scores
    one_at_a_time: bool = False
    escape: bool = False
    shaken_off_until: int = 0  # it leaves alone those who have escaped it
    taken_in: bool = False  # it is peaceful only while a disguise holds
    wise: bool = False  # it has turned on the party, and no disguise will do now


@component("Patrol")
class Patrol:
    stops: tuple[Pos, ...]
    leg: int = 0


@component("Awake")
class Awake:
    """Marks a monster that thinks on each tick."""


@dataclass(slots=True)
class ActiveCondition:
    began: int
    until: int | None
    magical: bool
    by: int | None = None  # who brought it on
    dozing: bool = False  # a natural sleep, which light and footsteps end


@component("Conditions")
class Conditions:
    held: dict[str, ActiveCondition] = field(default_factory=dict)


@component("Plan")
class Plan:
    """What a fighter is doing this round."""

    path: tuple[Pos, ...] = ()
    swap: int | None = None
    verb: str | None = None  # None until declared
    target: int | None = None
    what: int | str | None = None
    words: str = ""
    trusts_luck: bool = False
    roll: Roll | None = None
    to: Pos | None = None  # the cell that an ability is aimed at
    resolved: bool = False  # its deed has been done, or has lapsed
    blow_dice: tuple[int, ...] = ()  # real dice that were rolled with the attack, for weapon and armour


@component("LastPlan")
class LastPlan:
    verb: str
    target: int | None
    what: int | str | None


@component("Preparing")
class Preparing:
    spell: str
    bonus: int


@component("Ruling")
class DirectorModifier:
    """A human Director's modifier, for the next test or round."""

    term: Term


@component("Orders")
class DirectorOrders:
    """A human Director's orders to a monster, which hold until the victim is down or the place reached."""

    victim: int | None
    to: Pos | None
