"""Real fights, stopped at the moment of each when the most foes threaten the party."""

from collections.abc import Iterator

from game import Action, Game, load
from game.bots import BOTS
from game.bots.arena.fight_runner import Match
from game.bots.arena.line_up import LineUp, all_encounters
from game.content.catalogue import Content
from game.engine.view import View
from game.rules.grid import steps_between

PARTY = ("mercenary", "dwarf", "wizard")
FIGHTS = (  # the adventure, the room and the seed
    ("well", "3 Guard room", 2),
    ("well", "14 Ogre's cave", 1),
    ("mint", "Oil store", 1),
    ("mint", "Foundry", 2),
    ("mint", "Press room", 1),
)
MOST_ACTIONS = 16


def games_in_fights() -> Iterator[tuple[str, Game, list[Action]]]:
    contents = {name: load(name) for name in {name for name, _, _ in FIGHTS}}
    for name, room, seed in FIGHTS:
        rooms = tuple(each for each in all_encounters(contents[name]) if each.room == room)
        yield room, *mid_fight(contents[name], Match(LineUp(rooms), PARTY, BOTS["sensible"]), seed)


def mid_fight(content: Content, match: Match, seed: int) -> tuple[Game, list[Action]]:
    """Returns the staged game, and the bot's actions up to the start of its most threatening round."""
    game, bot = match.stage(content, seed), match.bot(seed)
    threats: dict[int, tuple[int, int]] = {}
    while (question := game.question) and len(game.actions) < MOST_ACTIONS:
        view = game.view(question.seat)
        if question.kind == "declare":
            threats.setdefault(view.round, (_threat(view), len(game.actions)))
        game.apply(bot.choose(question, view))
    again = match.stage(content, seed)
    return again, game.actions[len(again.actions) : max(threats.values())[1]]


def _threat(view: View) -> int:
    intents = [figure.intent for figure in view.figures if figure.intent]
    spread = max(steps_between(figure.pos, view.focus) for figure in view.figures)
    return 3 * len(view.marks) - spread + sum(2 + (not intent.path) for intent in intents if intent.harm)
