"""The work that a game can have in hand. Each kind of step belongs to one processor.

A step rolls all its dice before it changes anything, so that it can be run again if they must be typed.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, dataclass_transform

from game.content.effects import Effect
from game.engine.setup import Player
from game.rules.fighters import Arms
from game.rules.grid import Pos
from game.rules.rolls import Term

Effects = tuple[Effect, ...]


class AnswerNeeded(Exception):
    """The step stays on the agenda, and is put to a player."""


class Interrupted(Exception):
    """The step's dice are taken back, `before` is run, and the step is run again, and then `after`."""

    def __init__(self, before: "Step", after: "Step") -> None:
        self.before, self.after = before, after


@dataclass_transform(frozen_default=True)
class Step:
    # A quiet step changes nothing that could be seen, so light and sight need not be worked out again.
    quiet: ClassVar[bool] = False

    def __init_subclass__(cls, quiet: bool = False) -> None:
        cls.quiet = quiet
        dataclass(frozen=True)(cls)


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


class Pass(Step, quiet=True):
    seconds: int
    long: bool = False  # whether uneventful ticks may be skipped


class Series(Step, quiet=True):
    steps: tuple[Step, ...] = ()


class Settle(Step, quiet=True):
    waited: int = 0


class Finish(Step):
    how: Literal["left", "lost"]
    leavers: tuple[int, ...] = ()


# Making heroes


class RollUp(Step, quiet=True):
    hero: int
    late: bool = False


class Equip(Step):
    """The hero's scores are settled, and they have yet to set out."""

    hero: int
    late: bool = False


class RollScore(Step, quiet=True):
    hero: int
    score: str


# Movement


class Stride(Step):
    hero: int
    to: Pos


class Travel(Step, quiet=True):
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


class Walk(Step):
    who: int
    path: tuple[Pos, ...]


class Float(Step, quiet=True):
    item: int


class Lead(Step):
    hero: int
    alone: bool = False


class Accompany(Step):
    hero: int


class Gather(Step):
    pass


class Cross(Step, quiet=True):
    hero: int
    near: Pos
    gap: Pos
    bank: Pos


class FollowOver(Step):
    crossing: Cross
    told: int | None = None  # how many events there were when the crossing was offered


# Doors, features and traps


class Use(Step):
    hero: int
    target: int


class Unlock(Step):
    hero: int
    target: int
    forced: bool = False


class Tread(Step, quiet=True):
    hero: int


# Light and perception


class Illuminate(Step, quiet=True):
    pass


class Fade(Step):
    what: int


class KnockDown(Step):
    bearer: int


class Look(Step, quiet=True):
    pass


class Arrive(Step, quiet=True):
    hero: int


class Search(Step):
    hero: int


class Recall(Step, quiet=True):
    kind: str


# Minds


class Notice(Step, quiet=True):
    pass


class Sneak(Step, quiet=True):
    monster: int
    hero: int


class Hear(Step, quiet=True):
    at: Pos
    reach: int
    loud: bool = True


class Prowl(Step, quiet=True):
    who: int


class Decide(Step, quiet=True):
    who: int


# Fights


class Engage(Step, quiet=True):
    pass


class Route(Step, quiet=True):
    hero: int
    to: Pos | None = None
    swap: int | None = None


class Declare(Step, quiet=True):
    """Outside a fight, it starts one. With no `path`, any move already planned stands."""

    hero: int
    verb: str
    words: str
    target: int | None = None
    what: int | str | None = None
    path: tuple[Pos, ...] | None = None


class Trust(Step, quiet=True):
    hero: int


class Revise(Step, quiet=True):
    hero: int


class Repeat(Step, quiet=True):
    seat: int = 0


class Round(Step, quiet=True):
    phase: Literal["heroes", "monsters", "missiles", "deeds", "end"] = "heroes"


class EndFight(Step):
    pass


class Advance(Step):
    who: int


class Parting(Step, quiet=True):
    striker: int
    target: int


class BreakOff(Step):
    hero: int


class Shoot(Step):
    who: int
    target: int


class Deed(Step, quiet=True):
    """Whatever a fighter declared that is neither a shot nor a blow."""

    who: int


class Melee(Step):
    rolled: bool = False


class RollAttack(Step, quiet=True):
    who: int


class Strike(Step, quiet=True):
    """It holds all that the striker brings, who may be dead by the time it lands."""

    striker: int
    target: int
    arms: Arms
    on_hit: Effects = ()
    on_wound: Effects = ()
    favoured: bool | None = None  # by a test of LUCK
    declined: bool = False  # the offer of one


class AskWound(Step, quiet=True):
    """Waits to hear whether the hero will test their LUCK on this wound."""

    hero: int
    strike: Strike


class TrustLuck(Step, quiet=True):
    hero: int
    strike: Strike


class Hurt(Step):
    who: int
    amount: int
    by: int | None = None
    cause: str = ""  # in words, where `by` does not say it all
    instigator: int | None = None  # who is behind it, where that is not `by`
    answering: tuple[int, ...] = ()  # as in `Roles`


# Magic and conditions


class Prepare(Step):
    who: int
    spell: str


class Cast(Step):
    """`instead` is a scene's choice that the spell makes possible."""

    who: int
    spell: str
    target: int | None
    instead: "Do | None" = None


class Afflict(Step):
    who: int
    condition: str
    seconds: int | None
    magical: bool = False
    by: int | None = None


class Cure(Step):
    who: int
    condition: str
    beside: int | None = None  # where one who was absent comes back


class Expire(Step):
    who: int
    condition: str


class Recur(Step, quiet=True):
    who: int
    condition: str
    began: int
    first: bool = False  # only sets the timer


class Shake(Step, quiet=True):
    who: int
    target: int


# Gear and rest


class Handle(Step):
    hero: int
    verb: str
    item: int
    to: int | None = None


class Fidget(Step, quiet=True):
    item: int
    first: bool = False  # only sets the timer


class Rest(Step):
    since: int | None = None  # set on waking


class Tend(Step):
    healer: int
    patient: int


class Dawn(Step):
    pass


# Effects and scenes


class Do(Step):
    effects: Effects
    roles: Roles


class Read(Step):
    lines: tuple[str, ...]
    roles: Roles


class Invoke(Step, quiet=True):
    effects: Effects
    roles: Roles


class OpenScene(Step, quiet=True):
    """In a `shared` scene, any hero at hand may choose."""

    scene: str
    roles: Roles
    shared: bool = False


class Offer(Step, quiet=True):
    """Waits for a choice."""

    scene: str
    roles: Roles
    shared: bool
    in_fight: bool


class Choose(Step):
    offer: Offer
    number: int
    hero: int
    other: int | None
    agreed: bool = False


class AskLuck(Step, quiet=True):
    """Waits to hear whether the hero will test their LUCK."""

    hero: int
    roles: Roles
    lucky: Effects
    unlucky: Effects
    modifier: int = 0


class TryLuck(Step, quiet=True):
    ask: AskLuck
    declined: bool = False


class TypeDice(Step, quiet=True):
    """Waits for real dice, and then holds their faces."""

    count: int
    sides: int
    faces: tuple[int, ...] = ()
    roller: int | None = None
    label: str = ""


class AskHelp(Step, quiet=True):
    """Waits for another player to agree to their hero's part in a choice."""

    choose: Choose


# The table


class Sit(Step, quiet=True):
    seat: int
    player: Player


class Assign(Step, quiet=True):
    hero: int
    seat: int


class Recruit(Step):
    seat: int
    kind: str


class SetRule(Step, quiet=True):
    name: str
    on: bool


class Aside(Step, quiet=True):
    """Gives a hero the floor, or gives it back to the leader."""

    hero: int | None


class Pay(Step, quiet=True):
    hero: int
    silver: int
    to: int | None = None


class Narrate(Step, quiet=True):
    text: str


class Modify(Step, quiet=True):
    who: int
    term: Term


class Place(Step):
    kind: str
    to: Pos


class Command(Step):
    who: int
    victim: int | None
    to: Pos | None


class Jump(Step):
    to: Pos


class FixDice(Step, quiet=True):
    faces: tuple[int, ...]


SIGHT = (Illuminate(), Look())
SURVEY = (*SIGHT, Notice(), Engage())
