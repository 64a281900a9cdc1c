"""Steps that prepare and cast spells."""

from game.engine.model.steps.base import Step
from game.engine.model.steps.scenes import RunEffects


class PrepareSpell(Step, stored_as="Prepare"):
    who: int
    spell: str


class CastSpell(Step, stored_as="Cast"):
    """Casts a spell. `instead` is a scene's choice, whose effects replace the spell's own."""

    who: int
    spell: str
    target: int | None
    instead: RunEffects | None = None
