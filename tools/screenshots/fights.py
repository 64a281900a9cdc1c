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
FIGHTS = (  # the adventure, a foe and the seed. A delve's rooms change with its generator, so none is named
    ("well", "goblin", 2),
    ("well", "ogre", 1),
    ("mint", "oiler", 1),
    ("mint", "stoker", 2),
    ("mint", "stamper", 1),
)
MOST_ACTIONS = 16


def games_in_fights() -> Iterator[tuple[str, Game, list[Action]]]:
    """Yields, for each of the foes, a fight with the largest group that has one, and has not been shown."""
    contents = {name: load(name) for name in {name for name, _, _ in FIGHTS}}
    encounters = {name: all_encounters(content) for name, content in contents.items()}
    for name, foe, seed in FIGHTS:
        groups = (each for each in encounters[name] if any(one.monster == foe for one in each.monsters))
        room = max((each for each in groups if not each.boss), key=lambda each: len(each.monsters))
        encounters[name].remove(room)
        yield foe, *mid_fight(contents[name], Match(LineUp((room,)), PARTY, BOTS["sensible"]), seed)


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
