"""Changed ground in saves, replays, reloads and remembered maps."""

import pytest

from game import Game, load
from game.app.autosave import Autosaver
from game.content.floors import Ground
from game.rules.grid import Pos
from game.storage.remembered_maps import recall
from game.storage.saves.reader import read_save
from game.storage.saves.replay import Replay
from tests.support.layers import lever_pack, marker
from tests.support.saving import autosaved, play

PLAN = """
    ############
    #@.x....>###
    #.##########
    #.##########
    #.........F#
    ############"""
WALL, GATE = Pos(0, 3, 1), Pos(0, 5, 1)


@pytest.fixture
def content(tmp_path):
    effects = "[{ground: floor, at: x}, {hide: gate}]"
    more = {"shown": {"gate": "-\n-----#"}, "adventure": {"ruleset": "classic"}}
    return load(lever_pack(tmp_path, PLAN, effects, {"x": marker("x", "#")}, **more))


def grounds(view):
    return [view.chart.ground.get(cell) for cell in (WALL, GATE)]


def test_a_game_that_is_resumed_at_every_question_ends_as_one_played_straight_through(content):
    whole = autosaved(content, party=("fighter",)).game
    assert whole.outcome.result == "won"
    game = Game.start(content, ("fighter",), 3)
    for action in whole.actions:
        game.apply(action)
        keeper = Autosaver(game)
        assert keeper.flush() == ""
        game = read_save(keeper.path).resume()
    assert game.digest() == whole.digest()


def test_a_replay_shows_the_ground_as_it_was_known_at_each_moment(content):
    keeper = autosaved(content, party=("fighter",))
    seen = [
        (grounds(frame.view)[0], WALL in frame.view.chart.changes) for frame in Replay(read_save(keeper.path))
    ]
    assert list(dict.fromkeys(seen)) == [(Ground.WALL, False), (Ground.FLOOR, True)]


def test_the_map_for_the_next_game_shows_the_ground_as_it_begins(content):
    assert grounds(autosaved(content, party=("fighter",)).game.view()) == [Ground.FLOOR] * 2
    assert [recall(content).ground[cell] for cell in (WALL, GATE)] == [Ground.WALL] * 2


def test_a_reload_keeps_the_ground_as_it_has_been_changed(content, tmp_path):
    keeper = Autosaver(Game.start(content, ("fighter",), 3))
    game = play(keeper, lambda game: GATE in game.view().chart.ground).game
    assert grounds(game.reloaded(load(tmp_path)).view()) == [Ground.FLOOR] * 2
