"""Framing, zoom, pointing and marks."""

import pygame as pg
import pytest

from game.ui.render.options import Marks, PlanMark
from tests.support.render_driver import NO_MARKS, at, rendered

ROOM = """
    #############
    #############
    #############
    #a..........#
    #.@.........#
    #..........>#
    #..........a#
    #############"""
LEGEND = {
    "a": [{"class": "area", "name": "Room"}, {"class": "light", "radius": 14}],
}


def field(side):
    rows = ["@>".ljust(side, "."), *["." * side] * (side - 1)]
    return "\n".join(rows)


@pytest.mark.parametrize(
    ("size", "zoom"),
    [((1024, 600), 3), ((1280, 720), 4), ((1367, 769), 4), ((1920, 1080), 6), ((3840, 2160), 12)],
)
def test_cells_are_whole_pixels_and_clicks_land_true(tmp_path, size, zoom):
    stage = rendered(tmp_path, ROOM, LEGEND, size=size).renderer
    square = stage.rect_of(at(4, 5))
    assert square.size == (16 * zoom, 16 * zoom)
    assert stage.cell_at(square.topleft) == stage.cell_at((square.right - 1, square.bottom - 1)) == at(4, 5)
    assert stage.cell_at(square.bottomright) == at(5, 6)


def test_any_pixel_format_gets_the_same_picture(tmp_path):
    play = rendered(tmp_path, ROOM, LEGEND, size=(1025, 601))
    usual = play.draw()
    play.screen = pg.Surface(play.screen.size, 0, 24)
    assert play.draw() == usual


def test_a_room_that_fits_is_held_whole_between_the_panels(tmp_path):
    play = rendered(tmp_path, ROOM, LEGEND)
    play.clear = pg.Rect(300, 20, 960, 620)
    play.watch()
    room = play.renderer.rect_of(at(1, 1)).union(play.renderer.rect_of(at(11, 6)))
    assert play.clear.contains(room)
    assert abs(room.centerx - play.clear.centerx) <= 3
    play.walk(1, 0, 3)
    assert play.renderer.rect_of(at(1, 1)).topleft == room.topleft


def test_in_a_doorway_the_room_is_framed_on_the_way_in_and_let_go_on_the_way_out(tmp_path):
    plan = """
        ########>####
        ########@####
        ########b####
        ########.####
        ########b####
        #a..........#
        #...........#
        #..........a#
        #############"""
    play = rendered(tmp_path, plan, LEGEND | {"b": {"class": "area", "name": "Room"}})
    play.walk(0, 1, 3)
    assert play.renderer.rect_of(at(8, 4)).left > play.clear.centerx
    play.walk(0, 1, 1)
    assert play.renderer.rect_of(at(6, 5)).centerx == pytest.approx(play.clear.centerx, abs=3)
    play.walk(0, -1, 1)
    assert play.renderer.rect_of(at(8, 4)).collidepoint(play.clear.center)


def test_on_open_ground_the_camera_follows_the_leader(tmp_path):
    play = rendered(tmp_path, field(30))
    play.walk(1, 1, 12)
    assert play.renderer.rect_of(play.view.focus).collidepoint(play.clear.center)


def test_looking_leaves_the_party_and_comes_back(tmp_path):
    play = rendered(tmp_path, field(60))
    home = play.renderer.rect_of(at(0, 0))
    play.renderer.look_at(at(40, 30))
    play.watch()
    assert play.clear.contains(play.renderer.rect_of(at(40, 30)))
    play.renderer.look_at(None)
    play.watch()
    assert play.renderer.rect_of(at(0, 0)) == home


def test_a_figure_is_picked_by_its_head_though_that_is_in_the_cell_above(tmp_path):
    play = rendered(tmp_path, ROOM, LEGEND)
    stage, square = play.renderer, play.renderer.rect_of(play.view.focus)
    head = square.centerx, square.top - 6
    assert stage.cell_at(head) != play.view.focus
    assert stage.figure_at(head) == stage.figure_at(square.topleft) == play.view.leader
    assert stage.figure_at(stage.rect_of(at(6, 5)).center) is None
    assert stage.rect_of(10**6) is None


def test_each_mark_changes_the_picture_where_it_points_and_leaves_no_trace(tmp_path):
    play = rendered(tmp_path, ROOM, LEGEND)
    hero, cell = play.view.leader, at(4, 4)
    bare, pictures = play.draw(), set()
    for marks, where in (
        (Marks(turn=hero), play.view.focus),
        (Marks(target=hero), play.view.focus),
        (Marks(reachable=frozenset({cell})), cell),
        (Marks(route=(at(3, 4), cell)), cell),
        (Marks(cursor=cell), cell),
        (Marks(plans=(PlanMark(hero, (at(3, 4), cell)),)), cell),
    ):
        before = play.pixels(where)
        pictures.add(play.draw(marks))
        assert (play.pixels(where) != before).any()
        assert play.draw(NO_MARKS) == bare
    assert len(pictures) == 6
