"""The sorts of thing that an effect can fall on."""

from typing import Literal, get_args

# A `fixture` is an exit or stairs.
Subject = Literal[
    "hero", "monster", "corpse", "item", "feature", "door", "trap", "light", "fixture", "darkness"
]
Subjects = frozenset[Subject]


def only(*sorts: Subject) -> Subjects:
    return frozenset(sorts)


ANYTHING = only(*get_args(Subject))
CREATURES = only("hero", "monster")
HEROES = only("hero")
MONSTERS = only("monster")
ITEMS = only("item")
