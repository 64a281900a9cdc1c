"""The events that a game gives out. Narration, dice, the log, animation and sound all show them."""

from dataclasses import dataclass
from typing import Literal

from game.rules.grid import Pos
from game.rules.rolls import Roll

EventKind = Literal[
    "told",  # the Director narrates `text`; `what` is "bolts" if `who` is about to run off
    "entered",  # the area named `what`, for the first time; `text` describes it
    "hint",
    "clue",  # `text` goes into the party's notes
    "rolled_up",  # the score `what` of `who`, a new hero, is `amount`
    "turn",  # `who` takes the lead
    "recap",  # what `who`'s group missed while it waited
    "table",  # a change of players or of how they play; `amount` is the seat
    "sound",  # the one named `what` is heard
    "note",  # a line for the log; `what` is "redirected" or "lapsed" if `who`'s order was
    "goal",  # a part of the goal is met
    "moved",  # `who`, one cell from `at` `to`; moves with one `clock` happen together
    "leapt",  # `who`, from `at` `to`, by no ordinary step
    "halted",  # a walk should stop here, and `text` says why
    "appeared",  # `who`, a creature, comes into sight `at`; `what` is its sprite
    "opened",  # `target`, a door
    "closed",
    "unlocked",
    "found",  # `target`, a secret
    "trap",  # `who` springs `target`
    "fight",  # begins
    "round",  # number `amount` is about to resolve
    "peace",  # the fight is over
    "test",  # `who` is tested, to cast the spell `what` if any; the first throw says whether they passed
    "roll",  # any other dice
    "clash",  # `who` against `target`; `amount` is 1 if `who` lands a blow, 0 if not
    "shot",  # as a clash, from `at` `to`; `what` is the missile's sprite
    "thrown",  # `who` throws the thing whose sprite is `what`, from `at` `to`
    "returned",  # the missile `what` flies back to `who`, from `at` `to`
    "blow",  # the charts for the blow that `who` lands on `target`; `amount` gets through
    "hurt",  # `who` loses `amount` STAMINA, at the hands of `target` if of anyone
    "healed",  # `who` regains `amount` STAMINA
    "fell",  # `who`, a hero, is unconscious
    "woke",
    "died",  # `who`, `at`
    "vanished",  # `who` leaves the map from `at`: for good, or while absent
    "spell",  # `who`'s spell `what` works on `target`, from `at` `to`
    "condition",  # `who` gains the condition `what`
    "recovered",  # and loses it
    "got",  # `who` gets an item whose sprite is `what`
    "coins",  # `who` gains `amount` silver pieces, or spends them if it is negative
    "gear",  # `who` holds, wears, stows, drops or hands over something; `what` is an off-hand weapon's sprite
    "light",  # a light is lit, hidden, knocked down or put out
    "surface",  # the surface `what` comes to lie on `cells`; with no `what`, one has gone from them
    "ground",  # `cells` become the ground `what`, or a layer is shown or hidden on them
    "pushed",  # `who` is forced from `at` `to`, over `cells`; `what` is its sprite, if it is a feature
    "collided",  # `who` is forced against `target`, or else against what is at `to`
    "plunged",  # `who` goes into the water or pit `what`, `at`
    "wind_up",  # `who` begins the ability `what`, which will land on `cells`
    "ability",  # `who` uses the ability `what`, from `at` `to`, on `cells`
    "ended",  # `what` is the result
]


@dataclass(frozen=True, slots=True)
class Throw:
    """A roll, and whose it was."""

    name: str
    friendly: bool
    roll: Roll


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. `text` is a sentence for the log, or empty if it is only to be seen."""

    kind: EventKind
    text: str = ""
    who: int | None = None
    target: int | None = None
    at: Pos | None = None
    to: Pos | None = None
    amount: int = 0
    what: str = ""
    throws: tuple[Throw, ...] = ()
    clock: int = 0
    seats: tuple[int, ...] | None = None  # who may know: None is everyone, and () only the Director
    rule: str = ""  # the house rule whose doing it is
    cells: tuple[Pos, ...] = ()  # all that it covers, where that is more than `at`
    painting: str = ""  # of a scene that is told as an illustrated page, whose title is `what`
