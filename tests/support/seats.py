"""Starts games with several players."""

from game import Game
from game.engine import setup
from tests.support.game_driver import GameDriver, dungeon

NAMES = ("Ana", "Bo", "Cy")
HALL = """
    ##########
    #1@......#
    #2.......#
    #3.......#
    ##########"""


def seated(plan=HALL, party="fighter squire", *, legend=None, yaml="", first=None, **switches):
    """Starts a scene with one player for each hero."""
    heroes = party.split()
    players = tuple(setup.Player(name) for name in NAMES[: len(heroes)])
    table = GameDriver.__new__(GameDriver)
    if len(heroes) < 3:
        plan = plan.replace("3", ".")
    content = dungeon(plan, party, legend, yaml, first)
    table.game = Game.begin(content, setup.Setup(tuple(heroes), 1, table=setup.Table(players, **switches)))
    table.events = table.game.events()
    return table
