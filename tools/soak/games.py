"""Bot games under any ruleset and house rules, inspected after every action and then replayed."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from random import Random
from traceback import format_exc

from game import Action, Game, Question, View, load
from game.bots import BOTS
from game.bots.game_runner import LONGEST_RANDOM_GAME, play
from game.bots.players import Bot
from game.content.catalogue import Content
from game.content.house_rule_selection import with_house_rules
from game.engine.seat_lookup import playable_heroes
from game.rules.rulesets import RULESETS
from tools.soak.invariants import Inspector

BOT_SHARES = {"sensible": 5, "reckless": 4, "random": 1}
HOUSE = ("mixed", "random", "all", "none")


class InvariantBroken(Exception):
    pass


@dataclass(frozen=True)
class SoakGame:
    """One game to soak. The seed chooses the ruleset, the bot, the heroes and the house rules."""

    adventure: str
    size: int
    seed: int
    house: str = "mixed"  # none for half the games, and random for the rest
    most_actions: int | None = None


@dataclass
class SoakResult:
    draw: SoakGame
    terms: str
    result: str = "error"
    actions: int = 0
    fault: str = ""
    fired: Counter[str] = field(default_factory=Counter)


class InspectedBot:
    """Plays as the bot does, but first inspects what the last action did."""

    def __init__(self, bot: Bot, game: Game) -> None:
        self._bot, self._inspector = bot, Inspector(game)

    def inspect(self) -> None:
        if faults := self._inspector.faults():
            raise InvariantBroken("; ".join(faults))

    def choose(self, question: Question, view: View) -> Action:
        self.inspect()
        return self._bot.choose(question, view)


def deal(draw: SoakGame) -> tuple[Content, list[str], str]:
    """Returns the adventure under its rules, the party and the bot."""
    hand = Random(repr((draw.adventure, draw.size, draw.seed)))
    ruleset, (bot,) = hand.choice(list(RULESETS)), hand.choices(list(BOT_SHARES), list(BOT_SHARES.values()))
    bare = adventure(draw.adventure, ruleset)
    party = hand.sample(playable_heroes(bare), draw.size)
    shares = {"all": 1, "none": 0, "random": hand.random(), "mixed": hand.choice((0, hand.random()))}
    rules = tuple(id for id in bare.house_rules if hand.random() < shares[draw.house])
    return with_house_rules(bare, rules), party, bot


def soak(draw: SoakGame) -> SoakResult:
    """Plays, inspects and replays one game."""
    content, party, bot = deal(draw)
    ruleset, rules = content.adventure.ruleset, ",".join(content.house) or "none"
    result = SoakResult(draw, f"{ruleset}, {bot}, {','.join(party)}, rules {rules}")
    game = Game.start(content, party, draw.seed)
    try:
        player = InspectedBot(BOTS[bot](draw.seed), game)
        most = draw.most_actions or (LONGEST_RANDOM_GAME if bot == "random" else None)
        outcome, result.fault = play(game, player, most)
        player.inspect()
        _replay(game)
        result.result = outcome
    except InvariantBroken as broken:
        result.fault = str(broken)
    except Exception:
        result.fault = format_exc(limit=-4)
    result.actions, result.fired = len(game.actions), game.fired()
    return result


def _replay(game: Game) -> None:
    again = Game.begin(game.content, game.setup)
    for action in game.actions:
        again.apply(action)
    if again.digest() != game.digest() or again.events() != game.events():
        raise InvariantBroken("the replay differs")


@cache
def adventure(id: str, ruleset: str) -> Content:
    return load(id, ruleset=ruleset)
