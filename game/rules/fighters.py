"""What the rules need to know of a fighter, and what comes of a blow."""

from dataclasses import dataclass

from game.rules.rolls import Amount, Chart, Roll, Term

NO_ARMOUR: Chart = (0, 0, 0, 0, 0, 0)


@dataclass(frozen=True, slots=True)
class Arms:
    """A weapon as it is wielded. `die` is whatever shifts the damage die."""

    name: str
    damage: Chart
    die: tuple[Term, ...] = ()


@dataclass(frozen=True, slots=True)
class Guard:
    """Armour and shield together."""

    name: str
    protection: Chart = NO_ARMOUR


@dataclass(frozen=True, slots=True)
class Fighter:
    """One side of a duel. `venom` is added, past armour, to every blow that lands."""

    attack: int
    stamina: int
    damage: Chart
    protection: Chart = NO_ARMOUR
    die: int = 0
    venom: tuple[Amount, ...] = ()


@dataclass(frozen=True, slots=True)
class Blow:
    """`armour` is None when there is none to roll for."""

    weapon: Roll
    armour: Roll | None

    @property
    def damage(self) -> int:
        return max(self.weapon.result - (self.armour.result if self.armour else 0), 0)


def layered(*charts: Chart) -> Chart:
    """A shield adds to the armour under it, face by face."""
    return tuple(map(sum, zip(NO_ARMOUR, *charts, strict=True)))


def entry(chart: Chart, die: int) -> int:
    """A modified die stays on the chart."""
    return chart[min(max(die, 1), len(chart)) - 1]
