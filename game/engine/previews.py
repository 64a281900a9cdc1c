"""What an action would do, as far as a player can tell before taking it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from game.rules.grid import Pos


@dataclass(frozen=True, slots=True)
class Touch:
    """What an action would do to one creature, on average, if it works."""

    who: int
    at: Pos  # once the moves declared so far are made
    side: Literal["friend", "foe", "neutral"]  # to whoever acts
    harm: float = 0
    heal: float = 0
    conditions: tuple[str, ...] = ()  # that it would gain
    disables: bool = False
    hinders: bool = False
    helps: bool = False  # in some way other than healing
    kills: Literal["", "maybe", "surely"] = ""  # for a hero, fells
    lands: Pos | None = None  # where it would be pushed to
    uncertain: bool = False  # more may follow, which a test or an `if` decides
    odds: float = 1  # that an ability's attack roll beats this one, if the ability has one
    resisted: float = 0  # the chance that a test of LUCK shakes it off, or halves it
    rounds: float = 0  # in which its conditions count, this one included
    edge: int = 0  # what its conditions add to its attack totals
    shield: int = 0  # what its conditions take off the blows that it suffers
    keenness: int = 0  # what its conditions add to the blows that it deals
    swapped: bool = False  # it `lands` by changing places with whoever acts
    spoils: bool = False  # its wind-up
    drawn: bool = False  # it would have to stay, and fight whoever acts
    kill_chance: float = 0
    spoil_chance: float = 0  # `spoils` is whether that is sure

    @property
    def suffers(self) -> bool:
        bad = self.harm or self.disables or self.hinders or (self.lands and not self.swapped) or self.spoils
        return bool(bad or (self.uncertain and not (self.heal or self.helps)))


@dataclass(frozen=True, slots=True)
class Risk:
    """The STAMINA that a hero can expect to lose this round to one thing that the party can see coming."""

    who: int
    harm: float
    cause: Literal["blow", "shot", "parting", "mark", "surface"]
    source: int | None = None


@dataclass(frozen=True, slots=True)
class Preview:
    """The cells that an action covers, and what it does there. Foes may move before it takes effect."""

    aim: Pos | None = None
    cells: frozenset[Pos] = frozenset()
    touched: tuple[Touch, ...] = ()
    surfaces: Mapping[Pos, str] = field(default_factory=dict, hash=False)  # those that it would lay or raise
    moves_to: Pos | None = None  # where it takes whoever acts
    wind_up: int = 0  # the rounds before it lands
    swift: bool = False  # it takes effect before the monsters move
    fights_on: bool = False  # whoever acts still strikes a plain blow in this round
    chance: float = 1  # that it works
    # Only `Game.preview` gives these three, and only in a fight.
    parting: tuple[int, ...] = ()  # the foes who would get a parting roll
    dangers: tuple[str, ...] = ()  # the names of the marks and harmful surfaces where the hero would end
    risks: tuple[Risk, ...] = ()

    def risk_to(self, hero: int) -> float:
        return sum(risk.harm for risk in self.risks if risk.who == hero)

    @property
    def friendly_fire(self) -> tuple[Touch, ...]:
        return tuple(touch for touch in self.touched if touch.side != "foe" and touch.suffers)
