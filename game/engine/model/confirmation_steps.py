"""Steps that hold an order back until the player is sure of it."""

from game.engine.model.steps import Declare, Step
from game.rules.grid import Pos


class Challenge(Step, quiet=True):
    """Opens the declarations with an order that would start a fight."""

    order: Declare


class Venture(Step, quiet=True):
    """An order that leads over known traps. The first time that it is given, it only brings a warning."""

    hero: int
    cells: frozenset[Pos]
    order: Step
