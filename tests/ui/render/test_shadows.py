"""The picture's light and shadow agree with the engine's."""

import pytest

from tests.support.render_driver import at, rendered

TOUCHING_AT_A_CORNER = """
    ##########
    ##########
    #.....####
    #..@..####
    #....r####
    ######...#
    ######...#
    ######..m#
    ##########"""
BEYOND = [at(x, y) for x in (6, 7, 8) for y in (5, 6, 7)]
MARKER = {"class": "marker", "name": "far"}


def test_a_room_that_touches_ours_at_a_corner_stays_black(tmp_path):
    play = rendered(tmp_path, TOUCHING_AT_A_CORNER, {"r": {"class": "light", "radius": 7}, "m": MARKER})
    assert play.pixels(at(5, 4)).any()
    assert not any(play.pixels(cell).any() for cell in BEYOND)


def test_no_ray_of_light_falls_into_it_for_one_who_sees_in_the_dark(tmp_path):
    def floor_beyond(colour):
        legend = {
            "@": [{"class": "start"}, {"class": "area", "name": "Here", "scene": "part"}],
            "r": {"class": "light", "colour": colour, "radius": 7},
            "m": MARKER,
        }
        yaml = "scenes: {part: {do: [{move: far, who: party, if: {trait: dark_seeing}}]}}"
        play = rendered(
            tmp_path / colour[1:], TOUCHING_AT_A_CORNER, legend, yaml, party=("mercenary", "dwarf")
        )
        play.watch()
        return play.colour(at(7, 6))

    red = floor_beyond("#ffff0000")
    assert red.any()
    assert red == pytest.approx(floor_beyond("#ff00ff00"), abs=0.1)
