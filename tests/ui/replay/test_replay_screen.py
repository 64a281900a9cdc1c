"""Watching a save."""

import pygame as pg
import pytest

from game import Game, load
from game.storage.saves.reader import read_save
from game.ui.replay.screen import ReplayScreen
from tests.support.packs import CASES
from tests.support.saving import autosaved
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse


@pytest.fixture
def watching(window, well, monkeypatch):
    """A won game on the screen, with the engine out of order."""
    app, game = window(well), (keeper := autosaved(load(CASES / "crypt"))).game
    for method in ("apply", "begin", "resume"):
        monkeypatch.delattr(Game, method)
    app.open(ReplayScreen(app, read_save(keeper.path)))
    return app, app.screen.showing, game


def test_it_plays_every_event_to_the_end_with_no_rule_run(watching, monkeypatch):
    app, showing, game = watching
    player, heard = Keyboard(app), []
    monkeypatch.setattr(app.sound, "hear", lambda event, content: heard.append(event))
    for _ in range(4):
        player.press("up")
    for _ in range(400):
        if showing.playing:
            player.wait(0.25)
    app.paint()
    assert heard == game.events()[len(showing.replay.frame_at(0).events) :]
    assert showing.view.heroes == game.view().heroes
    assert "Won" in player.words
    player.confirm()
    assert (showing.frame, showing.playing) == (0, True)


@pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])
def test_pause_speed_and_seek_by_one_device(watching, device):
    app, showing, _ = watching
    player = device(app)
    order = (lambda command: player.choose(("watch", command))) if device is Mouse else player.press
    order("confirm")
    player.wait(20)
    assert showing.frame == 0
    order("up"), order("up"), order("down")
    assert "×2" in player.words
    order("right")
    later = showing.frame
    order("right")
    assert 0 < later < showing.frame
    order("left")
    assert showing.frame == later
    order("confirm")
    player.wait(8)
    assert showing.frame > later
    order("menu" if device is Mouse else "back")
    assert player.on == "Title"


def test_the_line_is_dragged_and_single_actions_are_stepped(watching):
    app, showing, game = watching
    mouse = Mouse(app)
    line = app.canvas.pixels(mouse.find(("watch", "line")).rect)
    mouse.point(line.center)
    mouse.send(pg.MOUSEBUTTONDOWN, pos=line.center, button=pg.BUTTON_LEFT)
    assert abs(showing.frame - showing.last / 2) <= 1
    mouse.point((line.right + 50, line.centery))
    assert showing.frame == showing.last
    keyboard = Keyboard(app)
    keyboard.press(pg.K_PAGEUP)
    assert f"Action {len(game.actions) - 1} of {len(game.actions)}" in keyboard.words
