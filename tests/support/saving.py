"""Plays games that are autosaved."""

from game import Game
from game.app.autosave import Autosaver
from game.bots import BOTS
from game.storage.saves.reader import read_save


def play(keeper, until=lambda game: False, bot="sensible"):
    game, player = keeper.game, BOTS[bot](1)
    while game.question and not until(game):
        game.apply(player.choose(game.question, game.view(game.question.seat)))
        keeper.note()
    return keeper


def autosaved(content, actions=None, party=("gravedigger", "elf"), seed=3):
    """Plays a game so far, or to its end, and returns its autosaver with all of it on the disk."""
    keeper = play(Autosaver(Game.start(content, party, seed)), lambda game: len(game.actions) == actions)
    assert keeper.flush() == ""
    return keeper


def digest_in(path):
    return read_save(path).resume().digest()
