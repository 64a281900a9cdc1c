"""An adventure's own paintings, behind its intro and its endings."""

import pygame as pg
import pytest

from game import load
from game.app.requests import StartGame
from game.ui.screens.intro import IntroScreen
from tests.support.packs import write_pack
from tests.ui.input_drivers import Keyboard

GREEN, BLUE = (0, 90, 0), (0, 0, 90)


def painted(folder, size):
    ending = {"result": "won", "name": "Out", "painting": "end.png"}
    endings = [ending, ending | {"result": "retreat"}]
    write_pack(folder, "####\n#@>#\n####", adventure={"painting": "start.png", "endings": endings})
    for name, colour in (("start", GREEN), ("end", BLUE)):
        picture = pg.Surface(size)
        picture.fill(colour)
        pg.image.save(picture, folder / f"{name}.png")
    return load(folder)


def behind(app):
    surface = pg.Surface((1280, 720))
    app.screen.backdrop(surface)
    return pg.transform.average_color(surface)[:3]


@pytest.mark.parametrize("size", [(427, 240), (1600, 1200), (1, 900)])
def test_one_of_any_shape_fills_the_window_behind_the_intro(window, tmp_path, size):
    app = window(painted(tmp_path / "pack", size))
    app.open(IntroScreen(app, StartGame(app.content, ["mercenary"])))
    assert behind(app) == pytest.approx(GREEN, abs=3)


def test_an_ending_hangs_its_own(window, tmp_path):
    player = Keyboard(window(painted(tmp_path / "pack", (427, 240)), ["mercenary"]))
    player.settle()
    player.step(1, 0)
    for _ in range(5):
        player.settle()
        if player.on != "EndingScreen":
            player.confirm()
    assert player.on == "EndingScreen"
    assert behind(player.app) == BLUE
