"""A bot that will not yet open a door does not try it again for every other edge of the map."""

from game import Game, load
from game.bots import BOTS
from game.bots.exploring.errands import SETTING_OUT
from game.bots.playing import play
from tests.support.packs import write_pack

PLAN = """
    ##############################
    #............................#
    #............................#
    #............................#
    #...........................>#
    #.############################
    #.#
    #@D..#
    ######"""
DOOR = {"D": {"class": "door", "scene": "dread"}}
YAML = "scenes: {dread: {text: Beware., choices: [{say: Go in, intent: risk, do: [unlock]}]}}"


def test_the_rest_of_the_map_is_explored_before_a_risky_door_is_opened(tmp_path):
    game = Game.start(load(write_pack(tmp_path, PLAN, DOOR, YAML)), ["mercenary"], 1)
    assert play(game, BOTS["sensible"](1), None)[0] != "stuck"
    assert [action.verb for action in game.actions].count("leave") <= SETTING_OUT
