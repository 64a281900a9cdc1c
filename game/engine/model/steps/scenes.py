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
    served: tuple[int, ...] = ()  # at a counter, the seats that have finished


class PickChooser(Step, stored_as="PickChooser", quiet=True):
    """Puts a scene that has just opened to the player whose turn it should be."""

    offer: OfferChoices


class MakeChoice(Step, stored_as="Choose"):
    offer: OfferChoices
    number: int
    hero: int
    other: int | None
    agreed: bool = False
    text: str = ""  # the answer given, if the choice asks for one
    carried: bool = False  # by a vote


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


class AskVote(Step, stored_as="AskVote", quiet=True):
    """Puts a choice to the player of each of the `voters` in turn, and then counts."""

    choose: MakeChoice
    voters: tuple[int, ...]
    ayes: tuple[int, ...] = ()  # seats
    noes: tuple[int, ...] = ()
