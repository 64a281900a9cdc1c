"""What the engine asks, and what players answer."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from game.content.field_types import Intent
from game.engine.events import Throw
from game.engine.previews import Preview
from game.rules.grid import Pos

Verb = Literal[
    # Exploring, by the leader
    "step",  # `to` a neighbouring cell: walks, opens a door, uses what is in the way, or sets out to cross
    "travel",  # `to` any known cell, or next to it; with the `target` that is there, until it is within reach
    "explore",  # travels to what is untried nearby, or else towards the nearest unknown ground
    "walk_on",  # the next step of a `paced` travel or explore
    "search",
    "wait",  # `what`: seconds
    "sleep",
    "tend",  # `hero` binds the wounds of `target` after a fight
    "lead",  # `hero` takes the lead
    "split",  # the leader goes ahead alone
    "accompany",  # `hero` goes with the leader after all
    "gather",
    "pay",  # `what`: silver pieces, to `target`
    "share",  # divides the own money of `hero` among those at hand
    # Declaring a round. `move` and `swap` plan where the hero goes; the rest end the declaration.
    "move",  # `to` one of the option's `cells`; the hero's own cell takes the move back
    "swap",  # with `target`
    "stand",  # strike whatever is in reach, going nowhere more
    "defend",
    "assist",  # `target`
    "guard",  # `target`, closing on them if need be
    "flee",
    "trust_luck",  # on or off
    "repeat",  # declares for the seat's heroes: as last round, or else an attack on the nearest foe
    # (if `paced`, it stops at a hero for whom it would have a `warning`)
    "revise",  # takes back the declaration of `hero`
    # In a fight or out of one
    "attack",  # `target`, closing on it if need be
    "shoot",  # `target`
    "push",  # `target`, from the side `to`
    "throw",  # `target`: an item, `to` a cell
    "use",  # `target`: a door, feature, exit, stairs or peaceful creature; `what` is its ability
    # (in a fight it closes on its target, to the side `to`, and a door's `what` is open, shut or hold)
    "cast",  # `what`: a spell, at `target` or `to` a cell
    "ability",  # `what`: any other ability, aimed likewise
    "prepare",  # `what`: a spell
    "shake",  # `target`
    "take",  # `target`: an item within reach
    "house",  # `what`: something that a house rule allows, at any `target`
    # The pack. `target` is the item.
    "use_item",
    "hold",
    "wear",
    "stow",
    "drop",
    "exchange",  # outside a fight, puts down `what` to make room for an item within reach
    "give",  # `what`: the hero who receives it
    "light",  # opens its shutter, or kindles it
    "douse",  # shutters it, or puts it out
    "lantern",  # `what`: bright, low or shuttered, for all the party's lanterns. It takes no time
    "refill",  # the store of oil, from a flask. Nor does this
    # A companion, which is `what`. It can also be given things. None of these takes time.
    "order",  # `text`: follow, stay or hold_back; or attack, with a foe as `target`
    "talk",
    "reclaim",  # `target`: an item that it carries
    # In a shop, for `hero`
    "buy",  # `what`: the number of a line of stock
    "buy_back",  # `what`: the number of something that was sold here
    "sell",  # one of `target`
    # Other questions
    "choose",  # `what`: the choice's number, for `hero`, with `target` as the friend or caster
    # (where the choice asks for an answer, that is its `text`)
    "pass",  # hands a scene to the player of `target`
    "leave",
    "test_luck",
    "decline",
    "dice",  # `faces`
    # Table actions are legal at any question, and not listed. `revise` is one too.
    "quit",  # gives the game up as lost
    "join",  # as `text`, in the colour `what`; with a `seat`, takes it over from a bot
    "rename",  # `seat` is called `text`, in the colour `what`
    "part",  # leaves `seat` to a bot
    "assign",  # `hero` to the seat `what`
    "recruit",  # `seat` brings down the hero `what`
    "switch",  # turns on or off the `Table` setting `what`, with no line in the log if `text` is "quietly"
    "aside",  # `hero` has the floor between fights until they `leave`, or is served next at a counter
    # A human Director's table actions
    "narrate",  # `text`
    "modify",  # the next roll of `target` by `what`, for the reason `text`
    "place",  # the monster `what`, `to` a cell
    "command",  # `target` to attack `hero`, or to go `to` a cell
    "jump",  # the leader's group `to` a cell
    "fix",  # the next `faces` to come up
    "call",  # for a test of `what` by `target`, behind the screen if `text` is "secretly"
    "grant",  # `what` to `hero`: a kind of gear, or so many silver pieces
    "confiscate",  # the item `target`, or else `what` silver pieces from `hero`
    "adjust",  # the STAMINA of `target` by `what`
    "reveal",  # `target`: a secret door, a trap, or anything that is hidden
    "remove",  # the monster `target`
]


@dataclass(frozen=True, slots=True)
class Action:
    """A player's answer to a question. With no `hero`, it is for the hero whom the question is put to."""

    verb: Verb
    hero: int | None = None
    what: int | str | None = None
    target: int | None = None
    to: Pos | None = None
    faces: tuple[int, ...] = ()
    text: str = ""
    seat: int | None = None  # if given, the action is refused unless it is that seat's to take
    paced: bool = False  # a walk takes one step, and offers `walk_on` for as long as it could go further


@dataclass(frozen=True, slots=True)
class Cost:
    silver: int = 0
    magic_points: int = 0
    luck: int = 0
    other: str = ""  # whatever else it costs, in whole sentences
    stamina: int = 0


@dataclass(frozen=True, slots=True)
class Forecast:
    """What a player can tell that something will do, on average, if it works."""

    harm: float = 0  # STAMINA that its target loses
    heal: float = 0
    disables: bool = False
    hinders: bool = False
    lights: bool = False
    deadly: bool = False  # failing loses the hero for good
    luck: float = 0  # regained
    skill: float = 0
    resistible: bool = False  # once it is cast, its target has a test to shake it off
    futile: bool = False  # a blow that its target is known to ignore
    allies: float = 0  # that it calls up
    oil: int = 0  # measures that it adds to the store
    identifies: bool = False


@dataclass(frozen=True, slots=True)
class FightOdds:
    """The odds of this round against one foe, and of a fight to the death with it, one against one."""

    win: float
    tie: float
    lose: float
    duel: float
    leaves_out: str = ""  # what the foe can do that `duel` does not count
    house: tuple[str, ...] = ()  # the house rules that it does not count either, by name
    proviso: str = ""  # what the round's chances hang on. The option then has no `odds` of its own

    @property
    def omissions(self) -> str:
        return ", or ".join(filter(None, (self.leaves_out, house_words(self.house))))


def house_words(names: tuple[str, ...]) -> str:
    return f"the house rule{'s' if len(names) > 1 else ''} {', '.join(names)}" if names else ""


@dataclass(frozen=True, slots=True)
class Runes:
    """An inscription. A capital is a letter that is known; each small letter stands for one rune."""

    lines: tuple[str, ...]
    written: tuple[str, ...] = ()  # the same lines wholly in runes, known or not


@dataclass(frozen=True, slots=True)
class Bout:
    """A duel as it stands. A `mark` of 0 is none, and each parry is waiting to be added to a roll."""

    foe: int
    mark: int
    parry: int
    foes_parry: int


@dataclass(frozen=True, slots=True)
class Advice:
    """The exact chance of winning this fight, with LUCK tested at its best from then on."""

    tested: float
    untested: float
    leaves_out: str = ""
    places: ClassVar[int] = 1  # to which its percentages are shown

    @property
    def favours_a_test(self) -> bool:
        """Whether to test LUCK. A gain too small to show is not worth a point, except from no chance."""
        least = 10 ** -(self.places + 2)

        def shown(chance: float) -> float:
            return chance and min(max(round(chance, self.places + 2), least), 1 - least)

        return shown(self.tested) > shown(self.untested)


@dataclass(frozen=True, slots=True)
class Gamble:
    """A test of LUCK that is offered on a wound."""

    dealt: bool  # by the hero
    plain: int  # STAMINA, with no test
    lucky: int
    unlucky: int
    chance: float  # of being lucky
    next_chance: float  # at the next test, once this point is spent
    advice: Advice | None
    opponent: int | None = None  # the other party to the wound


@dataclass(frozen=True, slots=True)
class Deal:
    """What changes hands in a shop."""

    kind: str
    name: str
    sprite: str
    price: int  # silver pieces
    count: int  # that the price is for
    left: int | None  # times that it can still be made, or None for no limit
    use: Literal["", "key", "food", "healing"] = ""


@dataclass(frozen=True, slots=True)
class Option:
    """Something that can be done now. Apply it, or `at`, `showing` or `saying` what it `takes`."""

    action: Action
    label: str
    intent: Intent = "neutral"
    odds: float | None = None  # of passing its open test, or winning the round
    cost: Cost = Cost()
    forecast: Forecast = Forecast()
    fight: FightOdds | None = None
    takes: Literal["cell", "faces", "text"] | None = None
    cells: frozenset[Pos] | None = None  # where it may be aimed; None is any known cell
    aim: int | None = None  # whom it would go for, where the action does not say
    ware: str = ""  # the kind of gear that it buys at the outfitter's
    rule: str = ""  # the house rule that offers it
    base: bool = False  # a theft, a betrayal or the like
    means: "Option | None" = None  # for `repeat`, the order that it gives the hero who is asked
    previews: tuple[Preview, ...] = ()  # an ability's own, or if it takes a cell, those of its best aims
    deal: Deal | None = None
    warning: str = ""  # for `repeat`, why its order is a decision that the player should make
    instead: "Option | None" = None  # and then a safe order, or a move to safety
    wish: str = ""  # the condition that it grants. Its forecast is for the whole of a usual fight
    note: str = ""  # what it is good for, in whole sentences

    def at(self, cell: Pos) -> Action:
        return replace(self.action, to=cell)

    def saying(self, text: str) -> Action:
        return replace(self.action, text=text)

    def showing(self, *faces: int) -> Action:
        return replace(self.action, faces=faces)


@dataclass(frozen=True, slots=True)
class Question:
    """The one open question. A scene's options may be for several heroes: see `Action.hero`."""

    kind: Literal["explore", "aside", "declare", "scene", "luck", "dice"]
    seat: int
    hero: int
    options: tuple[Option, ...]
    title: str = ""
    text: str = ""
    sprite: str = ""
    subject: int | None = None  # the thing or creature that a scene is about
    barred: tuple[
        tuple[Option, str], ...
    ] = ()  # choices and abilities that are not open, each with the reason
    dice: tuple[int, int] | None = None  # how many to roll, and their sides
    asker: int | None = None  # the hero who wants this one's help or vote; the first option gives it
    gamble: Gamble | None = None  # for a test of LUCK on a wound
    topic: str = ""  # the house rule that is asking
    runes: Runes | None = None
    bout: Bout | None = None
    throws: tuple[Throw, ...] = ()  # the roll that a re-roll would replace
    halted: bool = False  # the last action brought something that stops a walk
    route: tuple[Pos, ...] = ()  # where `walk_on` leads
    scene: str = ""  # the id of the scene whose choices these are
    shop: str = ""  # the id of the shop whose trades these are
    painting: str = ""  # of a scene that is shown as an illustrated page
    wishes: tuple[Option, ...] = ()  # all that are shown, even if they cannot be afforded
    finds: tuple[int, ...] = ()  # the items that are being shared out; the first option is the suggestion
    waiting: tuple[int, ...] = ()  # at a counter, a hero of each other player, who may step up by `aside`
