"""What the rules need to know of a fighter, and what comes of a blow."""

from dataclasses import dataclass
from math import ceil

from game.rules.rolls import Amount, Chart, Roll, Term, sum_of

NO_ARMOUR: Chart = (0, 0, 0, 0, 0, 0)


@dataclass(frozen=True, slots=True)
class Arms:
    """A weapon as it is wielded. `die` is whatever shifts the damage die, and `bonus` the damage itself."""

    name: str
    damage: Chart
    die: tuple[Term, ...] = ()
    bonus: tuple[Term, ...] = ()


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
    bonus: int = 0
    factor: float = 1  # what the foe's defences make of each blow, after armour


@dataclass(frozen=True, slots=True)
class Blow:
    """The damage of one blow. `armour` is None when there is none to roll for."""

    weapon: Roll
    armour: Roll | None
    bonus: tuple[Term, ...] = ()
    least: int = 0

    @property
    def damage(self) -> int:
        stopped = self.armour.result if self.armour else 0
        return max(self.weapon.result + sum_of(self.bonus) - stopped, self.least)

    @property
    def reckoning(self) -> Roll:
        """The sum as a roll to show, for a blow with a bonus."""
        stopped = (Term(-self.armour.result, "Armour"),) if self.armour else ()
        base = self.weapon.terms if self.weapon.form == "total" else (Term(self.weapon.result, "Blow"),)
        rule = f"Everything that bears on a blow is added up. It never costs less than {self.least}."
        return Roll("total", "Damage", (), (*base, *self.bonus, *stopped), self.damage, rule)


def scaled(damage: int, factor: float) -> int:
    """Returns damage as a defence leaves it. Half is rounded up, so that to resist is never to ignore."""
    return ceil(damage * factor)


def layered(*charts: Chart) -> Chart:
    """Adds charts together face by face, as a shield adds to the armour under it."""
    return tuple(map(sum, zip(NO_ARMOUR, *charts, strict=True)))


def entry(chart: Chart, die: int) -> int:
    """Returns a chart's entry for a die. One modified past either end gives the entry at that end."""
    return chart[min(max(die, 1), len(chart)) - 1]
