"""A seeded player who takes any kind of option, and the dungeons that it plays."""

from functools import cache
from random import Random

from tests.support.game_driver import dungeon, spot, well

PARTY = "fighter mage archer burglar"
STARTS = [
    spot(2, "Wooden door", 0, 1),
    spot(6, "Trapdoor", 0, 1),
    spot(8, "Warped door", 0, -3),
    spot(9, "Counter", 1),
    spot(10, "near beach", 1),
    spot(11, "Necromancer", 0, -2),
    spot(12, "Pit", 3, 1),
    spot(13, "Chalice", 0, -1),
    spot(18, "Chained figure", 0, 4),
]
# Left to chance, a player would do little but shuffle their pack.
WEIGHTS = {
    "repeat": 6,
    "use": 6,
    "choose": 8,
    "explore": 4,
    "use_item": 2,
    "attack": 2,
    "take": 3,
    "sleep": 0.1,
}


class RandomPlayer:
    def __init__(self, seed, never=()):
        self._random, self._never = Random(seed), never

    def choose(self, game):
        options = game.question.options
        verbs = sorted({option.action.verb for option in options}.difference(self._never))
        (verb,) = self._random.choices(verbs, [WEIGHTS.get(verb, 1) for verb in verbs])
        return self.complete(
            game, self._random.choice([each for each in options if each.action.verb == verb])
        )

    def complete(self, game, option):
        """Returns the option's action, with the cell or the faces that it takes."""
        if option.takes == "faces":
            count, sides = game.question.dice
            return option.showing(*(self._random.randint(1, sides) for _ in range(count)))
        if option.takes == "cell":
            view = game.view()
            return option.at(self._random.choice(sorted(option.cells or dict(view.chart.spread(view.focus)))))
        return option.action


def in_the_well(seed, party=PARTY, **rules):
    """Starts The Well. Each seed starts somewhere that has a rule of its own."""
    return well(STARTS[seed % len(STARTS)], party, seed=seed, **rules).game


@cache
def arena():
    return dungeon(
        """
        ###########
        #@...g..s.#
        #....g..h.#
        #.........#
        ###########""",
        PARTY,
    )


def questions(game, player, most):
    """Plays on, stopping at each question."""
    while game.question and len(game.actions) < most:
        yield game.question
        game.apply(player.choose(game))


def play(game, player, most):
    list(questions(game, player, most))
    return game


def digest_after(seed, actions):
    return play(in_the_well(seed), RandomPlayer(seed), actions).digest()
