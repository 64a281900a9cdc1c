"""The things that an effect can gain or lose."""

from typing import Literal, NamedTuple

# A new kind must be given a case in the proof's `_facts`, which mypy and the tests both enforce.
ResourceKind = Literal[
    "item",
    "money",  # in silver pieces
    "score",  # points of the named score
    "initial",  # points of its initial value
    "wound",  # STAMINA taken as damage
    "meal",
    "condition",
    "cure",  # the end of the named condition
    "spell",
    "ability",  # it is set off
    "hero",
    "light",
    "surface",  # it is laid
    "time",
    "counter",  # the named counter is changed
    "table",  # the named table is drawn from
    "flag",
    "unset",  # the named flag's not being set
    "scene",  # it is opened
    "monster",  # it is brought in
    "shop",  # it is opened
    "companion",  # a monster becomes one
    "recruit",  # the named hero joins the party
    "word",  # it is learnt, as an answer
    "truce",  # a monster will talk
    "revealed",  # the named thing is brought in
    "removed",  # the named thing is out of the way
    "standing",  # the named thing is still there
    "unlocked",  # the named lock is open
    "marker",  # someone is put there
    "ground",  # the named change is made to it
    "cross",  # the far bank
    "out",  # the end of the adventure
]


class Resource(NamedTuple):
    """Something that is gained or lost. `amount` is the mean, where dice decide it."""

    kind: ResourceKind
    name: str = ""
    amount: float = 1
