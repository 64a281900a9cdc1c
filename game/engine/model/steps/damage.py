"""Steps that land a blow and take STAMINA."""

from game.content.effects.base import Effects
from game.engine.model.steps.base import Step
from game.engine.model.steps.scenes import RunEffects
from game.rules.fighters import Arms


class Strike(Step, stored_as="Strike", quiet=True):
    """Lands a blow. It holds all that the striker brings, who may be dead by then."""

    striker: int
    target: int
    arms: Arms
    on_hit: Effects = ()
    on_wound: Effects = ()
    favoured: bool | None = None  # by a test of LUCK
    declined: bool = False  # the offer of one
    kind: str = ""  # of its damage
    weapon: str = ""  # its id
    melee: bool = True  # it is hand to hand


class AskWound(Step, stored_as="AskWound", quiet=True):
    """Waits to hear whether the hero will test their LUCK on this wound."""

    hero: int
    strike: Strike


class TrustLuck(Step, stored_as="TrustLuck", quiet=True):
    hero: int
    strike: Strike


class Hurt(Step, stored_as="Hurt"):
    who: int
    amount: int
    by: int | None = None
    cause: str = ""  # in words, where `by` does not say it all
    instigator: int | None = None  # who is behind it, where that is not `by`
    answering: tuple[int, ...] = ()  # as in `Roles`
    kind: str = ""
    melee: bool = False  # as in `Strike`


class Succumb(Step, stored_as="Succumb"):
    """Brings down one who has no STAMINA left, unless one of the `chances`, tried in turn, restores some."""

    wound: Hurt
    was_standing: bool
    below: int  # how far under 0 the wound took them, which is set aside meanwhile
    chances: tuple[RunEffects, ...]
