"""Abilities are seen to cover their cells, and a wind-up marks them first."""

import numpy as np

from game.ui.render.options import Marks
from tests.support.render_driver import at, rendered

ROOM = """
    ############
    #..........#
    #.F@...x..>#
    #..........#
    #..........#
    ############"""
LEGEND = {"F": {"class": "feature", "name": "Lever", "scene": "lever"}, "x": {"class": "marker", "name": "x"}}
SPOT, ELSEWHERE = at(7, 2), at(4, 4)


def set_off(folder, fields):
    yaml = (
        "scenes: {lever: {do: [{ability: jet, at: x}]}}\n"
        f"abilities: {{jet: {{name: Jet, colour: '#20ff20', {fields}}}}}"
    )
    play = rendered(folder, ROOM, LEGEND, yaml, size=(800, 480))
    play.act(next(option for option in play.game.question.options if option.action.verb == "use"))
    return play


def greenest_moments(play, *cells):
    """Returns, for each cell, the frame in which it was greenest, and by how much."""
    history = []
    while play.renderer.animating:
        play.frame()
        history.append([green - red for red, green, _ in map(play.colour, cells)])
    return list(zip(np.argmax(history, 0), np.max(history, 0), strict=True))


def test_a_line_sweeps_outwards_in_its_colour_and_nowhere_else(tmp_path):
    play = set_off(tmp_path, "shape: line, size: 6, touches: foes, do: [{damage: 1}]")
    (sooner, near), (later, far), (_, outside) = greenest_moments(play, at(4, 2), SPOT, ELSEWHERE)
    assert sooner < later
    assert min(near, far) > 60 > 10 > outside


def test_fire_does_not_appear_until_the_flask_has_landed(tmp_path):
    play = set_off(tmp_path, "shape: burst, missile: items/oil_flask, do: [{surface: fire}]")
    while not any(event.kind == "ability" for event in play.frame()):
        assert not play.renderer.blazing
    frames = 0
    while not play.renderer.blazing:
        play.frame()
        frames += 1
    assert 30 < frames < 70


def test_a_wind_up_hatches_its_cells_until_it_lands(tmp_path):
    play = set_off(tmp_path, "shape: burst, wind_up: 1, do: [{damage: 4}]")
    plain = play.pixels(SPOT)
    play.watch()
    red, green, _ = play.colour(SPOT)
    assert red > 1.3 * green
    while play.view.marks:
        play.act(next(option for option in play.game.question.options if option.action.verb == "wait"))
    play.watch()
    assert np.array_equal(play.pixels(SPOT), plain)


def test_the_cells_being_aimed_at_are_hatched_and_no_others(tmp_path):
    play = rendered(tmp_path, ROOM, LEGEND, "scenes: {lever: {text: Nothing.}}", size=(800, 480))
    aimed, other = play.pixels(SPOT), play.pixels(ELSEWHERE)
    play.draw(Marks(area=frozenset({SPOT})))
    assert play.pixels(SPOT).std() > 2 * aimed.std()
    assert np.array_equal(play.pixels(ELSEWHERE), other)
