"""Effects that change the ground, and what the party knows of it."""

import pytest

from game import ContentError, Game, load
from game.bots import BOTS
from game.content.floors import Ground
from game.rules.grid import Pos
from tests.support import game_driver
from tests.support.game_driver import GameDriver
from tests.support.layers import add_layer, lever_pack, marker

HALL = "#######\n#F@x.>#\n#######"
X = Pos(0, 3, 1)
ON_X = "-\n---{}"
FAR = """
    ############
    #@.x....>###
    #.##########
    #.##########
    #.........F#
    ############"""


def start(folder, plan, effects, legend=None, **more):
    return GameDriver(load(lever_pack(folder, plan, effects, legend, **more)), "fighter")


def pull(play):
    if play.question.kind == "explore":
        play.do("use", "lever")
    play.choose("Pull")
    told = play.events
    if play.question.kind != "explore":
        play.do("leave")
    play.events = told
    return play


def known(play, cell=X):
    return play.view.chart.ground[cell]


@pytest.mark.parametrize("was", "#~_%")
def test_a_marker_becomes_floor_that_can_be_walked_on(tmp_path, was):
    play = pull(start(tmp_path, HALL, "[{ground: floor, at: x}]", {"x": marker("x", was)}))
    assert [(event.what, event.cells) for event in play.happened("ground")] == [("floor", (X,))]
    assert play.step("east", 2).view.focus == X.shifted(1, 0)


def test_a_wall_that_toggles_stops_sight_and_then_lets_it_by(tmp_path):
    play = start(tmp_path, HALL, "[{ground: wall, at: x, toggle: true}]", {"x": marker("x")})
    beyond = X.shifted(1, 0)
    assert (known(pull(play)), beyond in play.view.visible) == (Ground.WALL, False)
    assert (known(pull(play)), beyond in play.view.visible) == (Ground.FLOOR, True)


@pytest.mark.parametrize(
    ("under", "tile", "grounds"),
    [
        (".", "~", (Ground.FLOOR, Ground.WATER)),
        (".", "#", (Ground.FLOOR, Ground.WALL)),
        ("_", ".", (Ground.PIT, Ground.FLOOR)),
        ("_", "~", (Ground.PIT, Ground.WATER)),
        ("#", ".", (Ground.WALL, Ground.WALL)),
    ],
)
@pytest.mark.parametrize("begins", ["hidden", "shown"])
def test_a_layer_counts_only_while_it_is_shown(tmp_path, under, tile, grounds, begins):
    play = start(tmp_path, HALL.replace("x", under), "[{toggle: it}]", **{begins: {"it": ON_X.format(tile)}})
    first, second = grounds if begins == "hidden" else reversed(grounds)
    assert [known(play), known(pull(play)), known(pull(play))] == [first, second, first]


def test_a_group_is_shown_with_its_layers_and_showing_it_again_does_nothing(tmp_path):
    pack = lever_pack(tmp_path, HALL.replace("x", "."), "[{show: flood}]")
    add_layer(pack / "floor0.tmx", "water", ON_X.format("~"), visible=False, group="flood")
    play = GameDriver(load(pack), "fighter")
    assert known(pull(play)) is Ground.WATER
    assert not pull(play).happened("ground")


def test_one_game_changes_nothing_in_another_on_the_same_content(tmp_path):
    content = load(lever_pack(tmp_path, HALL, "[{ground: floor, at: x}]", {"x": marker("x", "#")}))
    pull(GameDriver(content, "fighter"))
    assert known(GameDriver(content, "fighter")) is Ground.WALL


def test_a_hero_is_not_left_inside_a_new_wall(tmp_path):
    play = pull(start(tmp_path, HALL.replace("x", "."), "[{ground: wall}]"))
    assert known(play, Pos(0, 2, 1)) is Ground.WALL
    assert known(play, play.view.focus) is Ground.FLOOR


def pulled_far_away(folder):
    play = start(folder, FAR, "[{ground: floor, at: x}]", {"x": marker("x", "#")})
    while not play.offers("use", "lever"):
        play.do("explore")
    return pull(play)


def test_a_change_out_of_sight_is_not_known_until_explore_goes_back_and_finds_it(tmp_path):
    play = pulled_far_away(tmp_path)
    assert (known(play), play.view.chart.changes, play.happened("ground")) == (Ground.WALL, {}, [])
    assert "a way has opened" in play.text
    for _ in range(6):
        play.do("explore")
    assert known(play) is Ground.FLOOR
    assert play.things("exit")
    assert play.view.chart.rechecked is None


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("{hide: flod}", "no layer on the map is named 'flod'. Did you mean 'flood'?"),
        ("{ground: pit, at: cistren}", "no marker on the map is named 'cistren'. Did you mean 'cistern'?"),
        ("{ground: watter, at: cistern}", "Did you mean 'water'?"),
        ("{hide: Objects}", "the layer 'Objects' has no tiles"),
    ],
)
def test_a_mistake_is_located_and_a_remedy_suggested(tmp_path, effect, words):
    pack = lever_pack(tmp_path, HALL, f"[{effect}]", {"x": marker("cistern")}, hidden={"flood": "~"})
    with pytest.raises(ContentError) as raised:
        load(pack)
    (problem,) = raised.value.problems
    assert (problem.file.endswith("content.yaml"), problem.line) == (True, 1)
    assert words in problem.message


def test_layers_of_one_name_must_begin_alike(tmp_path):
    pack = lever_pack(tmp_path, HALL.replace("x", "."), "[{hide: it}]", shown={"it": "#"}, hidden={"it": "#"})
    with pytest.raises(ContentError, match="'it' is hidden here, but visible at"):
        load(pack)


SLAB = {"S": {"class": "feature", "name": "Slab", "solid": True, "scene": "lever", "size": (3, 3)}}
ROOM = "#########\n#..S....#\n#@.....>#\n#.......#\n#########"


def test_a_solid_rectangle_blocks_all_its_cells_and_is_used_from_any_side(tmp_path):
    play = start(tmp_path, ROOM, "[{remove: self}]", SLAB)
    beyond = Pos(0, 6, 2)
    assert play.view.chart.route_to(play.view.focus, beyond.__eq__) is None
    play.step("east").step("east").choose("Pull").do("leave")
    assert play.go(beyond).view.focus == beyond


@pytest.mark.parametrize(
    ("plan", "effects", "more"),
    [
        (FAR, "[{ground: floor, at: x}]", {"legend": {"x": marker("x", "#")}}),
        (FAR.replace("x", "."), "[{toggle: gate}]", {"shown": {"gate": ON_X.format("#")}}),
        (FAR.replace("x", "."), "[{toggle: gate}]", {"shown": {"gate": ON_X.format("%")}}),
        (ROOM, "[{remove: self}]", {"legend": SLAB}),
    ],
)
def test_the_sensible_bot_finds_the_way_that_a_lever_opens(tmp_path, plan, effects, more):
    game = Game.start(load(lever_pack(tmp_path, plan, effects, **more)), ["fighter"], seed=1)
    bot = BOTS["sensible"](1)
    while game.question and len(game.actions) < 60:
        game.apply(bot.choose(game.question, game.view()))
    assert game.outcome.result == "won"


def test_a_solid_rectangle_that_appears_moves_whoever_stood_there(tmp_path):
    slab = {"S": {**SLAB["S"], "hidden": True}}
    play = pull(
        start(tmp_path, "#######\n#S....#\n#@...>#\n#...F.#\n#######", "[{reveal: Slab}]", slab).go(
            Pos(0, 3, 2)
        )
    )
    assert play.view.focus.x > 3


def test_ground_that_is_made_for_a_time_goes_back_to_what_an_earlier_effect_made():
    legend = {"S": {"class": "marker", "name": "Stone", "on": "~"}}
    effects = "[{ground: floor, at: Stone}, {ability: raise, at: Stone}]"
    yaml = "abilities: {raise: {name: Raise, target: cell, do: [{ground: pit, for: 2 rounds}]}}"
    game = game_driver.lever(effects, plan="#####\n#@F.#\n#..S#\n#####", legend=legend, yaml=yaml)
    stone = game.view.focus.shifted(2, 1)
    assert game.view.chart.ground[stone] is Ground.PIT
    assert game.wait(30).view.chart.ground[stone] is Ground.FLOOR


def test_ground_at_a_marker_cannot_be_made_for_a_time():
    with pytest.raises(ContentError, match="'for' goes with neither 'at' nor 'toggle'"):
        game_driver.lever("[{ground: pit, at: x, for: 2 rounds}]", legend={"x": marker("x")})
