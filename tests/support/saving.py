"""Games played under a keeper, and saves taken apart to be spoilt."""

import json

from game import Game
from game.bots import BOTS
from game.storage.saves import Keeper, container, read_save
from game.storage.saves.container import Section


def play(keeper, until=lambda game: False, bot="sensible"):
    game, player = keeper.game, BOTS[bot](1)
    while game.question and not until(game):
        game.apply(player.choose(game.question, game.view(game.question.seat)))
        keeper.note()
    return keeper


def kept(content, actions=None, party=("gravedigger", "elf"), seed=3):
    """The keeper of a game that has got so far, or to its end, with all of it on the disk."""
    keeper = play(Keeper(Game.start(content, party, seed)), lambda game: len(game.actions) == actions)
    assert keeper.flush() == ""
    return keeper


def digest_in(path):
    return read_save(path).resume().digest()


def rewrite(path, tag, change):
    """Changes the bytes of each section with this tag, and keeps the checksums right."""
    sections = [
        Section.of(tag, change(each.data(2**28))) if each.tag == tag else each
        for each in container.read(path)
    ]
    container.write(path, sections[:-2], sections[-2:])


def edit(path, tag, change):
    """The same for a section of JSON, which `change` alters in place."""

    def changed(data):
        change(document := json.loads(data))
        return json.dumps(document).encode()

    rewrite(path, tag, changed)
