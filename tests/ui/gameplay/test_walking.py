import pygame as pg

from game.rules.grid import Pos
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

HALL = """
    ##############
    #@...........#
    #............#
    ##############"""
BEND = """
    ###########
    #@.......##
    ########.##
    ########.##
    #i.......##
    ###########"""
ROPE = {"i": {"class": "item", "item": "rope"}}


def where(player):
    return player.presenter.view.focus[1:]


def test_a_tap_is_one_step_and_a_held_key_walks_until_let_go(dungeon):
    player = Keyboard(dungeon(HALL))
    player.step(1, 0)
    player.wait(1)
    assert where(player) == (2, 1)
    player.hold("right", True)
    player.wait(0.8)
    player.hold("right", False)
    reached = where(player)
    player.wait(1)
    assert where(player) == reached
    assert 5 <= reached[0] < 12


def test_quick_presses_are_all_obeyed_however_slow_the_animation(dungeon):
    player = Keyboard(dungeon(HALL, speed=0.5))
    for way in [(1, 0)] * 8 + [(0, 1), (-1, 0)]:
        player.step(*way)
    assert where(player) == (8, 2)


def test_losing_the_window_lets_go_of_a_held_key(dungeon):
    player = Keyboard(dungeon(HALL))
    player.hold("right", True)
    player.send(pg.WINDOWFOCUSLOST)
    player.wait(2)
    assert where(player) == (2, 1)


def test_a_stick_walks_and_a_pad_pulled_out_lets_go(dungeon):
    player = Gamepad(dungeon(HALL))
    for value in (4000, 25000, 18000, 26000):
        player.send(pg.CONTROLLERAXISMOTION, axis=pg.CONTROLLER_AXIS_LEFTX, value=value, instance_id=0)
    assert where(player) == (2, 1)
    player.wait(0.5)
    player.send(pg.CONTROLLERDEVICEREMOVED, instance_id=0)
    reached = where(player)
    player.wait(2)
    assert (2, 1) < where(player) == reached < (12, 1)


def test_a_click_walks_there_by_single_steps(dungeon):
    player = Mouse(dungeon(HALL))
    player.settle()
    player.click(player.pixel_of(Pos(0, 5, 2)))
    player.settle()
    assert where(player) == (5, 2)
    assert [action.verb for action in player.presenter.game.actions] == ["travel", *["walk_on"] * 3]


def test_clicks_land_true_at_every_size(dungeon):
    player = Mouse(dungeon(HALL, speed=0))
    for n, size in enumerate([(1024, 600), (1501, 733), (3840, 2160)]):
        player.app.display.window.size = size
        player.settle()
        player.click(player.pixel_of(Pos(0, 3 + n, 1 + n % 2)))
        player.settle()
        assert where(player) == (3 + n, 1 + n % 2)
        player.order("log")
        assert player.on == "LogScreen"
        player.back()


def test_exploring_stops_and_says_why_and_a_click_then_fetches_what_was_seen(dungeon):
    app = dungeon(BEND, ROPE, party=["dwarf"], speed=0)
    Keyboard(app).press(pg.K_x)
    player = Mouse(app)
    player.settle()
    assert "You see the rope to the west." in player.words
    (rope,) = player.presenter.view.chart.things.values()
    player.click(player.pixel_of(rope.pos))
    player.settle()
    assert player.presenter.game.actions[-1].verb == "take"
    player.order("explore")
    player.settle()
    assert "nowhere new" in player.words


def test_walking_stops_short_of_a_known_trap(dungeon):
    legend = {"t": {"class": "trap", "scene": "spikes", "name": "Spikes", "sprite": "props/default"}}
    player = Mouse(
        dungeon("########\n#@..t..#\n########", legend, "scenes: {spikes: {do: [{damage: 1}]}}", speed=0)
    )
    for goal in (6, 6, 1):
        player.click(player.pixel_of(Pos(0, goal, 1)))
        player.settle()
    assert where(player) == (5, 1)
    assert "known danger: Spikes" in player.words


def test_a_key_steps_onto_a_known_trap_only_after_a_warning(dungeon):
    legend = {"t": {"class": "trap", "scene": "spikes", "name": "Spikes", "plain": True}}
    player = Keyboard(dungeon("######\n#@t..#\n######", legend, "scenes: {spikes: {do: [{damage: 1}]}}"))
    player.step(1, 0)
    player.settle()
    assert where(player) == (1, 1) and "known danger: Spikes" in player.words
    player.step(1, 0)
    assert where(player) == (2, 1)


def test_a_key_stops_a_walk_part_of_the_way(dungeon):
    player = Keyboard(dungeon("\n".join(("#" * 40, "#@" + "." * 37 + "#", "#" * 40))))
    player.press(pg.K_x)
    player.wait(0.6)
    player.confirm()
    player.settle()
    assert 2 < where(player)[0] < 15


def test_a_wall_refuses_with_a_reason(dungeon):
    player = Keyboard(dungeon(HALL))
    player.step(0, -1)
    assert player.presenter.game.actions == []
    assert "blocked" in player.words


def test_the_look_cursor_describes_things_and_sends_the_party_to_them(dungeon):
    player = Keyboard(dungeon("########\n#@...i.#\n########", ROPE))
    player.press(pg.K_v)
    player.press(pg.K_TAB)
    player.app.paint()
    player.app.touch()
    assert "Rope" in player.words
    player.confirm()
    player.settle()
    assert player.presenter.game.actions[-1].verb == "take"


def test_a_click_on_any_part_of_a_large_picture_is_a_click_on_the_thing(dungeon):
    legend = {"c": {"class": "feature", "scene": "bed", "sprite": "props/shelved_sleepers", "solid": True}}
    plan = "##########\n#........#\n#@....c..#\n##########"
    player = Mouse(dungeon(plan, legend, "scenes: {bed: {do: [{tell: They snore.}]}}", speed=0))
    player.click(player.pixel_of(Pos(0, 7, 2)))
    player.settle()
    assert "They snore." in player.words


def test_an_attack_on_someone_peaceful_can_be_taken_back_or_joined(dungeon):
    cook = {"c": {"class": "monster", "monster": "dwarf_cook"}}
    player = Keyboard(dungeon("#####\n#@c.#\n#...#\n#####", cook, party=("mercenary", "dwarf"), speed=0))
    for key, side in ((pg.K_u, "neutral"), (pg.K_RETURN, "foe")):
        player.dungeon.controller.do(player.presenter.option("attack"))
        player.settle()
        player.app.paint()
        assert player.presenter.fighting
        player.press(key)
        player.settle()
        assert (player.presenter.view.figures[-1].side, player.presenter.exploring) == (
            side,
            side == "neutral",
        )
