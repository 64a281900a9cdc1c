"""Steps that run effects and scenes."""

from game.content.effects.base import Effects
from game.engine.model.steps.base import Roles, Step


class RunEffects(Step, stored_as="Do"):
    effects: Effects
    roles: Roles


class ReadInscription(Step, stored_as="Read"):
    lines: tuple[str, ...]
    roles: Roles


class InvokePower(Step, stored_as="Invoke", quiet=True):
    effects: Effects
    roles: Roles


class StartScene(Step, stored_as="OpenScene", quiet=True):
    """Opens a scene. In a `shared` one, any hero at hand may choose."""

    scene: str
    roles: Roles
    shared: bool = False


class OfferChoices(Step, stored_as="Offer", quiet=True):
    """Waits for a choice."""

    scene: str
    roles: Roles
    shared: bool
    in_fight: bool


class MakeChoice(Step, stored_as="Choose"):
    offer: OfferChoices
    number: int
    hero: int
    other: int | None
    agreed: bool = False
    text: str = ""  # the answer given, if the choice asks for one


class AskLuck(Step, stored_as="AskLuck", quiet=True):
    """Waits to hear whether the hero will test their LUCK."""

    hero: int
    roles: Roles
    lucky: Effects
    unlucky: Effects
    modifier: int = 0


class TryLuck(Step, stored_as="TryLuck", quiet=True):
    ask: AskLuck
    declined: bool = False


class AskHelp(Step, stored_as="AskHelp", quiet=True):
    """Waits for another player to agree to their hero's part in a choice."""

    choose: MakeChoice
