"""Work is spread over a walk's frames, and the window shows when it is held up."""

import pygame as pg

from game.app.autosave import Autosaver
from game.app.requests import WriteStory
from game.ui.screens.dungeon import MOST_PANEL_LAG
from game.ui.widgets import busy_indicator
from tests.ui.input_drivers import Keyboard

CORRIDOR = f"{'#' * 32}\n#@{'.' * 28}>#\n{'#' * 32}"


def walk_frames(app):
    """Yields the count of actions after each frame of a long walk."""
    player = Keyboard(app)
    player.settle()
    player.dungeon.controller.do(player.presenter.option("explore"))
    while player.dungeon.controller.walk:
        app.step([], 1 / 60)
        app.paint()
        yield len(player.presenter.game.actions)


def test_a_walk_is_saved_between_its_steps(dungeon, monkeypatch):
    app, frames, saved_in = dungeon(CORRIDOR), [], []
    autosave = Autosaver._autosave
    monkeypatch.setattr(Autosaver, "_autosave", lambda saver: (saved_in.append(len(frames)), autosave(saver)))
    frames.extend(walk_frames(app))
    during = [frame for frame in saved_in if 0 < frame < len(frames)]
    assert len(during) >= frames[-1] // 4 > 2
    assert all(frames[frame] == frames[frame - 1] for frame in during)


def test_the_panels_keep_up_with_a_walk(dungeon):
    app, shown, laid_out, behind = dungeon(CORRIDOR), None, None, []
    for _ in walk_frames(app):
        if app.canvas is not laid_out:
            laid_out, shown = app.canvas, app.screen.presenter.shown
            behind.append(0)
        behind[-1] += app.screen.presenter.shown is not shown
    assert len(behind) > 10 and max(behind) <= MOST_PANEL_LAG


def test_a_story_shows_how_far_it_has_got(dungeon, monkeypatch):
    app, notches = dungeon(CORRIDOR), []
    list(walk_frames(app))
    path, draw = app.state.session.autosaver.save("Walked"), busy_indicator._draw
    monkeypatch.setattr(busy_indicator, "_draw", lambda app, now: (notches.append(now), draw(app, now)))
    pg.event.post(pg.Event(pg.KEYDOWN, key=pg.K_RETURN))
    app.follow(WriteStory(path))
    assert notches == sorted(set(notches)) and notches[0] == 0 and notches[-1] >= 18
    assert "The story is written" in Keyboard(app).words and not pg.event.peek(pg.KEYDOWN)
