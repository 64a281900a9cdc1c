"""What sets one floor apart from the next, and the stairs between them."""

import pygame as pg
import pytest

from game import load
from game.cli import main
from game.ui.render.world_renderer import WorldRenderer
from tests.support.packs import write_pack
from tests.support.render_driver import STILL, RenderDriver

ABOVE = "########\n#@D.r.>#\n#......#\n########"
BELOW = "########\n#.U....#\n#......#\n########"
LEGEND = {
    "D": {"class": "stairs", "name": "down", "to": "up"},
    "U": {"class": "stairs", "name": "up", "to": "down"},
    "r": {"class": "light", "colour": "#ffff0000", "radius": 6},
}
CELLAR = {"name": "The cellar", "ambient": "#20c020", "music": "crypts"}


def house(folder, *storeys):
    return write_pack(folder, [ABOVE, BELOW], LEGEND, adventure={"storeys": list(storeys)})


def climb(play):
    floor = play.view.focus.floor
    play.act(next(option.action for option in play.game.question.options if option.action.verb == "use"))
    while play.renderer.view.focus.floor == floor:
        play.frame()


@pytest.fixture
def play(tmp_path):
    return RenderDriver(load(house(tmp_path, {}, CELLAR)), size=(640, 360))


def test_a_storey_lights_its_own_floor_alone(play, tmp_path):
    plain = RenderDriver(load(house(tmp_path / "plain")), size=(640, 360))
    assert play.draw() == plain.draw()
    for each in (play, plain):
        climb(each)
        each.watch()
    cell = play.view.focus.shifted(4, 1)
    assert play.colour(cell)[1] > 1.2 * plain.colour(cell)[1]
    assert play.colour(cell)[2] < plain.colour(cell)[2]


def test_the_music_follows_the_stairs(play):
    pieces = [play.renderer.music]
    for _ in range(2):
        climb(play)
        play.watch()
        pieces.append(play.renderer.music)
    assert pieces == ["explore", "crypts", "explore"]


def test_no_light_follows_the_party_downstairs(play):
    climb(play)
    cell = play.view.focus.shifted(3, 1)
    first = play.colour(cell)
    play.watch()
    assert first == pytest.approx(play.colour(cell), abs=3)


def test_a_floor_come_back_to_looks_as_it_would_in_a_fresh_window(play):
    for _ in range(2):
        climb(play)
        play.watch()
    cell = play.view.focus.shifted(3, 1)
    place, colour = play.renderer.rect_of(cell), play.colour(cell)
    play.renderer = WorldRenderer(play.game.content, play.view, STILL)
    play.draw()
    assert play.renderer.rect_of(cell) == place
    assert play.colour(cell) == pytest.approx(colour, abs=1)


def test_the_map_heads_a_floor_with_its_name_or_else_its_number(tmp_path):
    def drawn(*storeys):
        assert (
            main(["map", str(house(tmp_path / "house", *storeys)), "--out", str(tmp_path / "map.png")]) == 0
        )
        return pg.image.tobytes(pg.image.load(tmp_path / "map.png"), "RGB")

    assert drawn() == drawn({}, {"name": "Floor 2"}) != drawn({}, CELLAR)
