"""The steps that can be on the agenda. Each kind belongs to one processor.

A step rolls all its dice before it changes anything, so that it can be run again if they must be typed.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, dataclass_transform

from game.content.effects import Effect
from game.engine.model.stored_names import STEPS
from game.engine.setup import Player
from game.rules.fighters import Arms
from game.rules.grid import Pos
from game.rules.rolls import Term

Effects = tuple[Effect, ...]


class AnswerNeeded(Exception):
    """Raised by a step that needs a player. The step stays on the agenda, and is put as a question."""


class Interrupted(Exception):
    """Raised to take back a step's dice, run `before`, run the step again, and then run `after`."""

    def __init__(self, before: "Step", after: "Step") -> None:
        self.before, self.after = before, after


@dataclass_transform(frozen_default=True)
class Step:
    """One piece of work. Each subclass is a dataclass, which saves hold under the name it gives."""

    # A quiet step changes nothing that could be seen, so light and sight need not be worked out again.
    quiet: ClassVar[bool] = False

    def __init_subclass__(cls, stored_as: str, quiet: bool = False) -> None:
        cls.quiet = quiet
        # Frozen only to the type checker: a question makes dozens, and frozen ones are slow to make.
        STEPS.add(stored_as, dataclass(unsafe_hash=True)(cls))


@dataclass(frozen=True, slots=True)
class Roles:
    """Who effects are about. `owner` is what packs call `self`."""

    actor: int
    owner: int | None = None
    friend: int | None = None
    scene: str | None = None
    bank: Pos | None = None  # the far side of a crossing
    spell: str | None = None
    seat: int | None = None  # the only one to be told
    condition: str | None = None  # the one whose effects these are
    instigator: int | None = None  # who set them going, if the actor is only their target
    answering: tuple[int, ...] = ()  # the monsters whose `on_hurt` led to them


# The turn


class PassTime(Step, stored_as="Pass", quiet=True):
    seconds: int
    long: bool = False  # whether uneventful ticks may be skipped


class Series(Step, stored_as="Series", quiet=True):
    steps: tuple[Step, ...] = ()


class EndTurn(Step, stored_as="Settle", quiet=True):
    """Ends a turn, moving the game on until some hero has something to decide."""

    waited: int = 0


class EndGame(Step, stored_as="Finish"):
    how: Literal["left", "lost"]
    leavers: tuple[int, ...] = ()


# Making heroes


class RollHero(Step, stored_as="RollUp", quiet=True):
    hero: int
    late: bool = False


class ReadyHero(Step, stored_as="Equip"):
    """Readies a hero to set out, once their scores are settled."""

    hero: int
    late: bool = False


class RollScore(Step, stored_as="RollScore", quiet=True):
    hero: int
    score: str


# Movement


class MoveLeader(Step, stored_as="Stride"):
    """Moves the leader one cell, with the followers behind."""

    hero: int
    to: Pos


class Travel(Step, stored_as="Travel", quiet=True):
    """A walk, as far as it has got. With no `to`, it explores."""

    hero: int
    to: Pos | None = None
    path: tuple[Pos, ...] = ()
    taken: int = 0
    beside: bool = False  # it ends as soon as `to` is within reach
    paced: bool = False  # it waits for `walk_on` before each further step
    told: int = 0  # how many events there were when its last step was chosen
    to_edge: bool = False  # `path` leads to unknown ground, and not to a point of interest
    passing: frozenset[int] = frozenset()  # the points of interest that it began beside
    weighed: frozenset[int] = frozenset()  # those that have been near, and so weighed already


class FollowPath(Step, stored_as="Walk"):
    who: int
    path: tuple[Pos, ...]


class DriftItem(Step, stored_as="Float", quiet=True):
    item: int


class TakeLead(Step, stored_as="Lead"):
    hero: int
    alone: bool = False


class Accompany(Step, stored_as="Accompany"):
    hero: int


class GatherParty(Step, stored_as="Gather"):
    pass


class CrossGap(Step, stored_as="Cross", quiet=True):
    hero: int
    near: Pos
    gap: Pos
    bank: Pos


class FollowAcross(Step, stored_as="FollowOver"):
    crossing: CrossGap
    told: int | None = None  # how many events there were when the crossing was offered


# Doors, features and traps


class Interact(Step, stored_as="Use"):
    hero: int
    target: int


class OpenLock(Step, stored_as="Unlock"):
    hero: int
    target: int
    forced: bool = False


class TriggerTraps(Step, stored_as="Tread", quiet=True):
    hero: int


class ConfirmHazard(Step, stored_as="Venture", quiet=True):
    """An order that leads over known traps. The first time that it is given, it only brings a warning."""

    hero: int
    cells: frozenset[Pos]
    order: Step


# Light and perception


class UpdateLight(Step, stored_as="Illuminate", quiet=True):
    pass


class ExpireLight(Step, stored_as="Fade"):
    what: int


class DropLight(Step, stored_as="KnockDown"):
    bearer: int


class UpdateSight(Step, stored_as="Look", quiet=True):
    pass


class EnterCell(Step, stored_as="Arrive", quiet=True):
    hero: int


class Search(Step, stored_as="Search"):
    hero: int


class RecallLore(Step, stored_as="Recall", quiet=True):
    kind: str


# Minds


class DetectParty(Step, stored_as="Notice", quiet=True):
    pass


class RollSneaking(Step, stored_as="Sneak", quiet=True):
    monster: int
    hero: int


class MakeNoise(Step, stored_as="Hear", quiet=True):
    at: Pos
    reach: int
    loud: bool = True


class MoveMonster(Step, stored_as="Prowl", quiet=True):
    who: int


class PlanMonsterRound(Step, stored_as="Decide", quiet=True):
    who: int


# Fights


class CheckForFight(Step, stored_as="Engage", quiet=True):
    pass


class PlanMove(Step, stored_as="Route", quiet=True):
    hero: int
    to: Pos | None = None
    swap: int | None = None


class Declare(Step, stored_as="Declare", quiet=True):
    """Gives a hero's order, starting a fight if need be. With no `path`, any planned move stands."""

    hero: int
    verb: str
    words: str
    target: int | None = None
    what: int | str | None = None
    path: tuple[Pos, ...] | None = None


class PlanAttack(Step, stored_as="PlanAttack", quiet=True):
    """Opens the declarations with an order that would start a fight."""

    order: Declare


class ToggleTrustLuck(Step, stored_as="Trust", quiet=True):
    hero: int


class WithdrawOrder(Step, stored_as="Revise", quiet=True):
    hero: int


class RepeatOrders(Step, stored_as="Repeat", quiet=True):
    seat: int = 0


class RoundPhase(Step, stored_as="Round", quiet=True):
    phase: Literal["heroes", "monsters", "missiles", "deeds", "end"] = "heroes"


class EndFight(Step, stored_as="EndFight"):
    pass


class MakePlannedMove(Step, stored_as="Advance"):
    who: int


class PartingBlow(Step, stored_as="Parting", quiet=True):
    """Rolls the free blow at one who leaves the striker's reach."""

    striker: int
    target: int


class EscapeFight(Step, stored_as="BreakOff"):
    hero: int


class Shoot(Step, stored_as="Shoot"):
    who: int
    target: int


class ResolveOrder(Step, stored_as="Deed", quiet=True):
    """Carries out a fighter's order that is neither a shot nor a blow."""

    who: int


class Melee(Step, stored_as="Melee"):
    rolled: bool = False


class RollAttack(Step, stored_as="RollAttack", quiet=True):
    who: int


class Strike(Step, stored_as="Strike", quiet=True):
    """Lands a blow. It holds all that the striker brings, who may be dead by then."""

    striker: int
    target: int
    arms: Arms
    on_hit: Effects = ()
    on_wound: Effects = ()
    favoured: bool | None = None  # by a test of LUCK
    declined: bool = False  # the offer of one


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


# Magic and conditions


class PrepareSpell(Step, stored_as="Prepare"):
    who: int
    spell: str


class CastSpell(Step, stored_as="Cast"):
    """Casts a spell. `instead` is a scene's choice, whose effects replace the spell's own."""

    who: int
    spell: str
    target: int | None
    instead: "RunEffects | None" = None


class AddCondition(Step, stored_as="Afflict"):
    who: int
    condition: str
    seconds: int | None
    magical: bool = False
    by: int | None = None


class RemoveCondition(Step, stored_as="Cure"):
    who: int
    condition: str
    beside: int | None = None  # where one who was absent comes back


class ExpireCondition(Step, stored_as="Expire"):
    who: int
    condition: str


class TickCondition(Step, stored_as="Recur", quiet=True):
    who: int
    condition: str
    began: int
    first: bool = False  # only sets the timer


class ShakeAwake(Step, stored_as="Shake", quiet=True):
    who: int
    target: int


# Gear and rest


class HandleItem(Step, stored_as="Handle"):
    """Does something with an item: `verb` says what."""

    hero: int
    verb: str
    item: int
    to: int | None = None


class TickItem(Step, stored_as="Fidget", quiet=True):
    item: int
    first: bool = False  # only sets the timer


class Sleep(Step, stored_as="Rest"):
    since: int | None = None  # set on waking


class TendWounds(Step, stored_as="Tend"):
    healer: int
    patient: int


class StartDay(Step, stored_as="Dawn"):
    pass


# Effects and scenes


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


class AskDice(Step, stored_as="TypeDice", quiet=True):
    """Waits for real dice, and then holds their faces."""

    count: int
    sides: int
    faces: tuple[int, ...] = ()
    roller: int | None = None
    label: str = ""


class AskHelp(Step, stored_as="AskHelp", quiet=True):
    """Waits for another player to agree to their hero's part in a choice."""

    choose: MakeChoice


# The table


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


class GiveFloor(Step, stored_as="Aside", quiet=True):
    """Gives a hero the floor, or gives it back to the leader."""

    hero: int | None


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


SIGHT = (UpdateLight(), UpdateSight())
SURVEY = (*SIGHT, DetectParty(), CheckForFight())
