"""Steps for what players and a human Director do at the table."""

from game.engine.model.steps.base import Step
from game.engine.setup import Player
from game.rules.grid import Pos
from game.rules.rolls import Term


class SeatPlayer(Step, stored_as="Sit", quiet=True):
    seat: int
    player: Player


class AssignHero(Step, stored_as="Assign", quiet=True):
    hero: int
    seat: int


class RecruitHero(Step, stored_as="Recruit"):
    seat: int
    kind: str


class SetTableOption(Step, stored_as="SetRule", quiet=True):
    name: str
    on: bool
    announced: bool = True


class GiveFloor(Step, stored_as="Aside", quiet=True):
    """Gives a hero the floor, or gives it back to the leader."""

    hero: int | None


class ServeNext(Step, stored_as="ServeNext", quiet=True):
    """Turns the open shop or counter to another player's hero."""

    hero: int


class OfferFinds(Step, stored_as="OfferFinds", quiet=True):
    """Waits to hear who is to carry what has been found."""


class ShareFinds(Step, stored_as="ShareFinds"):
    shares: tuple[tuple[int, int], ...]  # each is an item, and its taker


class PaySilver(Step, stored_as="Pay", quiet=True):
    hero: int
    silver: int
    to: int | None = None


class Narrate(Step, stored_as="Narrate", quiet=True):
    text: str


class ModifyRoll(Step, stored_as="Modify", quiet=True):
    who: int
    term: Term


class PlaceMonster(Step, stored_as="Place"):
    kind: str
    to: Pos


class CommandMonster(Step, stored_as="Command"):
    who: int
    victim: int | None
    to: Pos | None


class TeleportParty(Step, stored_as="Jump"):
    to: Pos


class FixDice(Step, stored_as="FixDice", quiet=True):
    faces: tuple[int, ...]


class CallForTest(Step, stored_as="CallForTest", quiet=True):
    who: int
    score: str
    secret: bool = False


class Grant(Step, stored_as="Grant"):
    """Gives a hero one of a kind of gear, or with no `kind`, money."""

    hero: int
    kind: str = ""
    silver: int = 0


class Confiscate(Step, stored_as="Confiscate"):
    """Takes an item from a hero, or with no `item`, money."""

    hero: int
    item: int | None = None
    silver: int = 0


class AdjustStamina(Step, stored_as="AdjustStamina"):
    who: int
    by: int


class RevealSecret(Step, stored_as="RevealSecret"):
    id: int


class RemoveMonster(Step, stored_as="RemoveMonster"):
    who: int


class ReviewFight(Step, stored_as="ReviewFight", quiet=True):
    """Withdraws the orders that a Director has made pointless, and ends a fight that has no foe left."""

    gone: int
