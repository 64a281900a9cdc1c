"""A bot that will not yet open a door or cross a gap does not try it again for each thing beyond."""

from game import Game, load
from game.bots import BOTS
from game.bots.exploring.task_runner import SETTING_OUT
from game.bots.game_runner import play
from game.bots.memory import Resolve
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


def test_a_deadly_crossing_is_looked_at_once_for_all_that_lies_beyond_it(tmp_path):
    plan = "\n".join(("#" * 9, "#@~.....#", "#.~cccc>#", "#" * 9))
    legend = {"c": {"class": "feature", "scene": "urn", "name": "Urn", "sprite": "props/default"}}
    yaml = """
    scenes:
      urn: {do: [{tell: Dust.}]}
      water:
        text: A torrent.
        choices: [{say: Swim, intent: risk, do: [{test: swim, pass: [cross], fail: [vanish]}]}]
    """
    game = Game.start(load(write_pack(tmp_path, plan, legend, yaml)), ["mercenary"], 1)
    assert play(game, BOTS["reckless"](1), None)[0] != "stuck"
    verbs = [action.verb for action in game.actions]
    assert 0 < verbs[: verbs.index("choose")].count("leave") <= Resolve.STOP_AT_NOTHING
