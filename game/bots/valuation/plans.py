"""What a hero might do in a round, and what a bot keeps while it makes up its mind."""

from dataclasses import dataclass, field

from game.engine.actions import Action
from game.engine.previews import Touch
from game.rules.grid import Pos


@dataclass(frozen=True, slots=True)
class Posture:
    """How an order changes the blows that fall on the party."""

    bonus: int = 0  # to the hero's own total
    guards: int | None = None
    assists: int | None = None


@dataclass(frozen=True, slots=True)
class LikelyTouch:
    """What an order may do to one creature."""

    touch: Touch
    chance: float
    early: bool = False  # it comes before the melee


@dataclass(frozen=True, slots=True)
class CandidatePlan:
    """An order, with the cell on which it leaves the hero."""

    action: Action
    cell: Pos
    impacts: tuple[LikelyTouch, ...] = ()
    stance: Posture = Posture()
    price: float = 0  # of what it uses up, less any gain that has no impact to show for it
    perils: frozenset[Pos] = frozenset()  # the cells that friends should keep off
    leaps: bool = False  # it gets to its cell with no parting roll


@dataclass
class Deliberation:
    """One hero's turn. A planned move can be taken back, so a bot tries a cell to see its true options."""

    turn: tuple[int, int]  # the clock and the hero
    guesses: dict[Pos, float] = field(default_factory=dict)  # for the cells not yet tried
    tried: dict[Pos, tuple[float, CandidatePlan]] = field(default_factory=dict)  # each with its best order
    moves: int = 0
