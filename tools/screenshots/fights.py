"""Real fights, stopped at the moment of each when the most foes threaten the party."""

from collections.abc import Iterator

from game import Game, load
from game.bots import BOTS
from game.bots.arena.fight_runner import Match
from game.bots.arena.line_up import LineUp
from game.content.catalogue import Content
from game.content.encounters import encounters_of
from game.engine.view import View

PARTY = ("mercenary", "dwarf", "wizard")
FIGHTS = (("well", 0), ("mint", 0), ("mint", 1), ("mint", 2), ("mint", 3))
MOST_ACTIONS = 16


def games_in_fights() -> Iterator[tuple[str, Game]]:
    contents = {name: load(name) for name in {name for name, _ in FIGHTS}}
    for name, number in FIGHTS:
        content = contents[name]
        rooms = encounters_of(content)
        yield (
            rooms[number].room,
            mid_fight(content, Match(LineUp((rooms[number],)), PARTY, BOTS["sensible"]), 1),
        )


def mid_fight(content: Content, match: Match, seed: int) -> Game:
    """Lets the match's bot fight, and returns the game as the most threatening round began."""
    game, bot = match.stage(content, seed), match.bot(seed)
    threats: dict[int, tuple[int, int]] = {}
    while (question := game.question) and len(game.actions) < MOST_ACTIONS:
        view = game.view(question.seat)
        if question.kind == "declare":
            threats.setdefault(view.round, (_threat(view), len(game.actions)))
        game.apply(bot.choose(question, view))
    again = match.stage(content, seed)
    for action in game.actions[len(again.actions) : max(threats.values())[1]]:
        again.apply(action)
    return again


def _threat(view: View) -> int:
    intents = [figure.intent for figure in view.figures if figure.intent]
    return 3 * len(view.marks) + sum(1 + (not intent.path) for intent in intents if intent.harm)
