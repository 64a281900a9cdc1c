"""What the picture shows of the map, and what it must not."""

from dataclasses import replace

import numpy as np
import pytest

from game.ui.render.options import RenderSettings
from tests.support.render_driver import at, rendered

TWO_ROOMS = """
    #############
    #############
    #############
    #.....#.....#
    #.@...+....>#
    #.....#.....#
    #############"""
LONG_HALL = f"""
    {"#" * 22}
    #@{"." * 18}>#
    {"#" * 22}"""


def test_unexplored_ground_is_black_until_the_door_opens(tmp_path):
    play = rendered(tmp_path, TWO_ROOMS)
    assert play.pixels(at(3, 4)).any()
    assert not play.pixels(at(8, 4)).any()
    play.walk(1, 0, 4)
    assert play.colour(at(8, 4)).sum() > 60


def test_a_north_wall_is_shown_to_its_top_from_the_floor_below(tmp_path):
    play = rendered(tmp_path, TWO_ROOMS)
    assert at(2, 1) not in play.view.chart.ground
    assert play.colour(at(2, 1)).sum() > play.colour(at(2, 0)).sum() > 0


def test_ground_left_behind_turns_dim_and_blue(tmp_path):
    play = rendered(tmp_path, LONG_HALL, size=(1920, 720))
    lit = play.colour(at(2, 1))
    play.walk(1, 0, 13)
    remembered = play.colour(at(2, 1))
    assert at(2, 1) not in play.view.visible
    assert lit[0] > lit[2]
    assert remembered[2] > remembered[0]
    assert 0 < remembered.sum() < lit.sum()


def test_light_takes_its_colour_and_a_pillar_casts_a_shadow(tmp_path):
    plan = """
        #########
        #...@..>#
        #.......#
        #..#r...#
        #.......#
        #########"""
    play = rendered(tmp_path, plan, {"r": {"class": "light", "colour": "#ffff0000", "radius": 6}})
    shaded, open_floor = play.colour(at(2, 3)), play.colour(at(6, 3))
    assert open_floor[0] > 1.3 * shaded[0]
    assert open_floor[0] / open_floor[1] > shaded[0] / shaded[1]


def test_a_lantern_brightens_the_ground_as_its_bearer_comes(tmp_path):
    play = rendered(tmp_path, LONG_HALL)
    levels = []
    play.step(1, 0)
    for _ in range(8):
        play.frame()
        levels.append(play.colour(at(5, 1)).sum())
    assert levels == sorted(levels)
    assert len(set(levels)) > 4


@pytest.mark.parametrize("under", ["#", "."])
def test_a_hidden_door_and_its_passage_look_like_plain_wall(tmp_path, under):
    plan = """
        #########
        ####.####
        ####.####
        ####s####
        #.......#
        #...@..>#
        #########"""
    hidden = rendered(tmp_path / "a", plan, {"s": {"class": "door", "secret": True, "on": under}})
    plain = rendered(tmp_path / "b", plan.replace("#.#", "###").replace("s", "#"))
    assert not any(thing.kind == "door" for thing in hidden.view.chart.things.values())
    assert hidden.draw() == plain.draw()


def test_a_secret_door_that_is_found_in_a_wall_stands_on_floor(tmp_path):
    door = {"class": "door", "secret": True, "plain_from": "west"}
    in_wall = rendered(tmp_path / "a", TWO_ROOMS, {"+": door | {"on": "#"}})
    on_floor = rendered(tmp_path / "b", TWO_ROOMS, {"+": door})
    for play in (in_wall, on_floor):
        play.walk(1, 0, 6)
    assert in_wall.draw() == on_floor.draw()


def test_dark_seeing_shows_the_ground_dim_and_cool(tmp_path):
    seer = "heroes: {seer: {name: Seer, skill: 7, stamina: 12, luck: 9, traits: [dark_seeing]}}"
    dark = rendered(tmp_path / "a", TWO_ROOMS, yaml=seer, party=["seer"])
    lit = rendered(tmp_path / "b", TWO_ROOMS)
    if dark.view.lit:
        dark.act(next(option for option in dark.game.question.options if option.action.verb == "douse"))
        dark.watch()
    cell = at(3, 5)
    assert cell in dark.view.visible - dark.view.lit
    red, _, blue = dark.colour(cell)
    assert blue > red
    assert lit.colour(cell).sum() / 4 < dark.colour(cell).sum() < lit.colour(cell).sum()


def test_brightness_lifts_the_dark_but_not_the_unknown(tmp_path):
    play = rendered(tmp_path, TWO_ROOMS)
    levels = []
    for brightness in (0.5, 1, 2):
        play.renderer.look = RenderSettings(brightness=brightness, flicker=False)
        play.watch()
        levels.append(play.colour(at(5, 5)).sum())
        assert not play.pixels(at(8, 4)).any()
    assert all(np.diff(levels) > 10)


def test_magical_darkness_is_blacker_than_any_shadow(tmp_path):
    play = rendered(tmp_path, TWO_ROOMS)
    view, lit = play.view, play.colour(at(4, 4))
    gloom = frozenset(at(x, y) for x in (3, 4, 5) for y in (3, 4, 5))
    play.renderer.play([], replace(view, darkness=gloom, visible=view.visible - gloom, lit=view.lit - gloom))
    play.watch()
    assert 0 < play.colour(at(4, 4)).sum() < lit.sum() / 6


def test_a_hero_behind_a_pillar_shows_through_it(tmp_path):
    pillar = {"p": {"class": "feature", "sprite": "props/pillar", "solid": True}}
    plan = "#####\n#.@.#\n#.p.#\n#####"
    middles = []
    for hero in ("dwarf", "wizard"):
        seen = rendered(tmp_path / hero, plan, pillar, party=(hero,)).pixels(at(2, 1))
        middles.append(seen[18:30, 12:36].astype(int))
    assert abs(middles[0] - middles[1]).mean() > 12
