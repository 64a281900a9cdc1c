"""Steps that use abilities, and land them."""

from game.engine.model.steps.base import Roles, Step
from game.engine.model.steps.scenes import RunEffects
from game.rules.grid import Pos


class PrepareSpell(Step, stored_as="Prepare"):
    who: int
    spell: str


class CastSpell(Step, stored_as="Cast"):
    """Casts a spell. `instead` is a scene's choice, whose effects replace the spell's own."""

    who: int
    spell: str
    target: int | None
    instead: RunEffects | None = None
    to: Pos | None = None


class UseAbility(Step, stored_as="UseAbility"):
    who: int
    ability: str
    target: int | None = None
    to: Pos | None = None


class Blast(Step, stored_as="Blast", quiet=True):
    """Lands an ability on the cells of `roles`, and on the creatures that it `touched` there."""

    ability: str  # its key
    touched: tuple[int, ...]
    roles: Roles
    wound_up: bool = False


class LandWindUps(Step, stored_as="LandWindUps", quiet=True):
    pass


class HoldWindUps(Step, stored_as="HoldWindUps", quiet=True):
    pass


class RenewUses(Step, stored_as="RenewUses", quiet=True):
    pass


class UseSwiftAbilities(Step, stored_as="UseSwiftAbilities", quiet=True):
    pass


class FightOn(Step, stored_as="FightOn", quiet=True):
    """Settles what is left of the round of one who has used an ability."""

    who: int
    ability: str  # its key
