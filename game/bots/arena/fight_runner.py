"""Plays one fight with a bot, through the real engine."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bots.arena.line_up import LineUp
from game.bots.game_runner import Result
from game.bots.players import Bot
from game.content.catalogue import Content
from game.engine.actions import Question
from game.engine.setup import Setup
from game.engine.staged_fight import StagedFight
from game.engine.view import Sheet
from game.errors import Refused
from game.rules.ruleset import Difficulty

MOST_ACTIONS = 1500
LONGEST_LULL = 60  # steps in search of a foe, between two rounds
# These take no time, and leave the hero still to declare.
NO_ORDERS = (
    "trust_luck",
    "revise",
    "hold",
    "stow",
    "wear",
    "drop",
    "give",
    "douse",
    "lantern",
    "refill",
    "order",
)


@dataclass(frozen=True, slots=True)
class Order:
    """What one hero declared for one round."""

    verb: str
    what: str = ""  # the spell or ability
    moved: bool = False  # the hero chose a cell first


@dataclass(frozen=True, slots=True)
class FightResult:
    seed: int
    room: str
    result: Result
    stamina_lost: int = 0
    rounds: int = 0
    orders: tuple[Order, ...] = ()
    message: str = ""  # why it is stuck, or the error


@dataclass(frozen=True, slots=True)
class Match:
    """Who fights whom. `bot` makes a player from a seed."""

    line_up: LineUp
    party: tuple[str, ...]
    bot: Callable[[int], Bot]
    difficulty: Difficulty = "as written"

    def stage(self, content: Content, seed: int) -> StagedFight:
        rooms, setup = self.line_up, Setup(self.party, seed, self.difficulty)
        return StagedFight.stage(content, rooms.encounter(seed), setup, rooms.entrance(seed), rooms.foes)


def run_fight(match: Match, content: Content, seed: int) -> FightResult:
    """Stages a fight and plays it. An exception is reported in the result, so it does not stop the others."""
    game, room = match.stage(content, seed), match.line_up.encounter(seed).room
    orders: dict[tuple[int, int], Order] = {}
    try:
        result, message = play_fight(game, match.bot(seed), orders)
    except Exception as error:
        message = f"{type(error).__name__} after {len(game.actions)} actions: {error}"
        return FightResult(seed, room, "error", message=message)
    rounds = sum(event.kind == "round" for event in game.events())
    return FightResult(seed, room, result, _stamina_lost(game), rounds, tuple(orders.values()), message)


def play_fight(game: StagedFight, bot: Bot, orders: dict[tuple[int, int], Order]) -> tuple[Result, str]:
    """Plays until no foe is left that can be got at. Fills in `orders`, by the clock and the hero."""
    lull, moved = 0, set[tuple[int, int]]()
    while question := game.question:
        view = game.view(question.seat)
        if len(game.actions) >= MOST_ACTIONS:
            return "stuck", f"No end after {MOST_ACTIONS} actions."
        if question.kind == "explore":
            lull += 1
            if lull > LONGEST_LULL:
                return "stuck", f"No foe came to blows in {LONGEST_LULL} steps."
            if not _renew_the_fight(game, question):
                return "won", ""
            continue
        action = bot.choose(question, view)
        if action.verb == "quit":
            return "stuck", "The bot found nothing left to try."
        if question.kind == "declare":
            lull, turn = 0, (view.clock, action.hero or question.hero)
            if action.verb in ("move", "swap"):
                moved.add(turn)
            elif action.verb not in NO_ORDERS:
                what = str(action.what) if action.verb in ("cast", "ability") else ""
                orders[turn] = Order(action.verb, what, turn in moved)
        game.apply(action)
    outcome = game.outcome
    return "won" if outcome and outcome.result == "won" else "lost", ""


def _renew_the_fight(game: StagedFight, question: Question) -> bool:
    """Attacks or walks towards a foe that is left, for any bot alike. Returns whether there was one."""
    left = game.foes_left()
    blows = (
        option.action
        for option in question.options
        if option.action.verb in ("attack", "shoot") and option.action.target in left and option.forecast.harm
    )
    action = next(blows, None) or game.step_towards_a_foe()
    if action is None:
        return False
    try:
        game.apply(action)
    except Refused:  # the way is known to be barred for now
        game.apply(next(option for option in question.options if option.action.verb == "wait"))
    return True


def _stamina_lost(game: StagedFight) -> int:
    """Returns all that the party lost, whether or not it was healed. A hero who is gone has lost it all."""
    heroes = game.view().heroes
    ids = {hero.id for hero in heroes}
    healed = sum(event.amount for event in game.events() if event.kind == "healed" and event.who in ids)
    return healed + sum(hero.stamina.initial - _stamina_left(hero) for hero in heroes)


def _stamina_left(hero: Sheet) -> int:
    return 0 if hero.state in ("dead", "gone") else max(hero.stamina.now, 0)
