"""Surfaces are drawn from their rows, and what is shown of them follows the events."""

from itertools import combinations

import numpy as np
import pygame as pg
import pytest

from game import load
from game.ui.render.options import RenderSettings
from tests.support.packs import write_pack
from tests.support.render_driver import NO_MARKS, RenderDriver, at, rendered

ROOM = """
    ###########
    #.........#
    #.F@......#
    #....sss..#
    #....sss.>#
    #....sss..#
    #.........#
    ###########"""
SMALL = (800, 480)
MIDDLE, NEAR_EDGE = at(6, 4), at(5, 3)
LEVER = {"F": {"class": "feature", "name": "Lever", "scene": "lever"}}
IDLE = "scenes: {lever: {text: Nothing.}}"


def room(folder, surface, yaml=IDLE, **options):
    legend = LEVER | {"s": {"class": "surface", "surface": surface}}
    return rendered(folder, ROOM, legend, yaml, size=SMALL, **options)


def bare_room(folder, effects="[]", **options):
    legend = LEVER | {"s": {"class": "marker", "name": "spot"}}
    return rendered(folder, ROOM, legend, f"scenes: {{lever: {{do: {effects}}}}}", size=SMALL, **options)


def pull(play):
    return play.act(next(option for option in play.game.question.options if option.action.verb == "use"))


def is_aflame(play, cell):
    red, _, blue = np.moveaxis(play.pixels(cell).astype(int), 2, 0)
    return ((red > 250) & (blue < 90)).mean() > 0.1


def test_each_surface_is_told_from_the_others_and_from_the_floor_in_greyscale(tmp_path):
    bare = bare_room(tmp_path / "bare")
    plays = {"floor": bare} | {name: room(tmp_path / name, name) for name in bare.game.content.surfaces}
    greys = {name: play.pixels(NEAR_EDGE) @ (0.3, 0.59, 0.11) for name, play in plays.items()}
    assert len(greys) >= 8
    for first, second in combinations(greys, 2):
        assert np.abs(greys[first] - greys[second]).mean() > 8, (first, second)


def test_smoke_does_not_hide_the_hero_who_stands_in_it(tmp_path):
    clear, smoky = bare_room(tmp_path / "clear"), bare_room(tmp_path / "smoky", "{surface: smoke, radius: 1}")
    for play in (clear, smoky):
        pull(play)
        play.watch()
    assert smoky.game.view().chart.surfaces
    here = clear.game.view().focus
    width, height, _ = clear.pixels(here).shape
    trunk = slice(width * 3 // 8, width * 5 // 8), slice(height // 4, height * 5 // 8)
    assert np.abs(clear.pixels(here)[trunk].astype(int) - smoky.pixels(here)[trunk]).mean() < 12


def test_a_pool_is_whole_where_its_cells_join_and_rounded_where_it_ends(tmp_path):
    oil, floor = room(tmp_path / "oil", "oil"), bare_room(tmp_path / "bare")
    inner, corner = ((oil.pixels(cell) != floor.pixels(cell)).any(2) for cell in (MIDDLE, NEAR_EDGE))
    assert inner.all()
    assert corner[-1, -1]
    assert not corner[:4, :4].any()


@pytest.mark.parametrize("fields", ["", "air: true", "look: flames", "look: sheet"])
def test_a_row_with_only_a_colour_is_drawn_in_it(tmp_path, fields):
    yaml = f"{IDLE}\nsurfaces: {{slime: {{name: Slime, colour: '#20e020', {fields}}}}}"
    red, green, blue = room(tmp_path, "slime", yaml).colour(MIDDLE)
    assert green > 1.2 * max(red, blue)


@pytest.mark.parametrize("air", ["false", "true"])
def test_a_row_with_one_small_picture_is_drawn_with_it(tmp_path, air):
    legend = LEVER | {"s": {"class": "surface", "surface": "slime"}}
    pack = write_pack(tmp_path, ROOM, legend, f"{IDLE}\nsurfaces: {{slime: {{name: Slime, air: {air}}}}}")
    texture = pg.Surface((16, 16))
    texture.fill((10, 10, 250))
    (pack / "sprites" / "surfaces").mkdir(parents=True)
    pg.image.save(texture, pack / "sprites" / "surfaces" / "slime.png")
    red, green, blue = RenderDriver(load(pack), size=SMALL).colour(MIDDLE)
    assert blue > 2 * max(red, green)


def test_fire_waits_for_its_event_and_a_skipped_one_ends_the_same(tmp_path):
    effects = "[{damage: 1}, {surface: fire, at: spot}]"
    watched, skipped = (bare_room(tmp_path / name, effects) for name in "ab")
    pull(watched)
    frames = 0
    while not any(event.kind == "surface" for event in watched.frame()):
        assert not is_aflame(watched, MIDDLE)
        frames += 1
    assert frames > 5
    watched.watch()
    assert is_aflame(watched, MIDDLE)
    assert watched.renderer.blazing
    pull(skipped)
    skipped.renderer.skip()
    skipped.draw()
    assert np.array_equal(watched.pixels(MIDDLE), skipped.pixels(MIDDLE))


def test_fire_lights_the_floor_round_it_and_leaves_a_scorch(tmp_path):
    play = bare_room(tmp_path, "[{surface: fire, at: spot}]")
    beside, before = play.colour(at(9, 5)), play.colour(MIDDLE)
    pull(play)
    play.watch()
    assert play.colour(at(9, 5))[0] > 1.3 * beside[0]
    while play.view.chart.surfaces:
        play.act(next(option for option in play.game.question.options if option.action.verb == "wait"))
    play.renderer.skip()
    play.draw()
    assert not play.renderer.blazing
    assert play.colour(MIDDLE).sum() < 0.7 * before.sum()


@pytest.mark.parametrize("surface", ["fire", "gas", "shallow_water"])
def test_an_idle_repaint_shows_all_that_a_whole_frame_would(tmp_path, surface):
    play, seen = room(tmp_path, surface, look=RenderSettings()), set()
    for _ in range(6):
        play.renderer.update(0.2)
        play.renderer.stir(play.screen, play.clear, NO_MARKS)
        stirred = pg.image.tobytes(play.screen, "RGB")
        assert stirred == play.draw()
        seen.add(play.pixels(MIDDLE).tobytes())
    assert len(seen) > 3


def test_without_flicker_fire_stands_still(tmp_path):
    play = room(tmp_path, "fire")
    first = play.draw()
    play.renderer.update(0.5)
    assert play.draw() == first


def test_fire_that_is_out_of_sight_is_dim_and_still(tmp_path):
    plan = "###########\n#s.@..+...#\n#######.#.#\n#######.>.#\n###########"
    legend = {"s": {"class": "surface", "surface": "fire"}}
    play, fire = rendered(tmp_path, plan, legend, look=RenderSettings()), at(1, 1)
    assert is_aflame(play, fire)
    while play.view.focus.x < 7:
        play.walk(1, 0, 1)
    play.walk(0, 1, 2)
    play.watch()
    remembered = play.pixels(fire)
    assert not (is_aflame(play, fire) or play.renderer.blazing)
    assert remembered.mean() > play.colour(at(3, 1)).mean()
    play.renderer.update(0.3)
    play.draw()
    assert np.array_equal(play.pixels(fire), remembered)
