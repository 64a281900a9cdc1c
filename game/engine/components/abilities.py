"""The components of abilities that have been used, or are about to land."""

from dataclasses import field

from game.engine.model.stored_names import component
from game.rules.grid import Pos


@component("AbilityUses")
class AbilityUses:
    """What a creature or a piece of gear has used of its abilities."""

    spent: dict[str, int] = field(default_factory=dict)  # by `tally_name`
    ready_at: dict[str, int] = field(default_factory=dict)  # by key


@component("WindingUp")
class WindingUp:
    """An ability that has yet to land. It is on its user, or else on an entity of its own."""

    ability: str  # its key
    user: int | None
    offset: tuple[int, int]  # of the aim from the origin, so that the marks move with the user
    due: int
    origin: Pos | None = None  # where it is not the user's own doing


@component("Attacking")
class Attacking:
    """An ability that is an attack, and those whom it is made on. It lasts until the round ends."""

    ability: str  # its key
    targets: tuple[int, ...]
