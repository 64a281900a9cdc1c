"""The window does little while it waits, and the player cannot tell."""

from itertools import pairwise
from types import SimpleNamespace

import pygame as pg
import pytest

from game import load
from game.ui.input import idle_wait
from tests.ui.input_drivers import Keyboard

HALL = "\n".join(["#" * 22, "#@" + "." * 19 + "#", "#" * 22])
RIGHT = {"key": pg.K_RIGHT, "scancode": 0, "mod": 0}


class Evening:
    """Runs the real loop by a clock that moves only when the program sleeps. Input comes at set times."""

    def __init__(self, app, monkeypatch):
        self.app, self.now, self.frames, self.taken = app, 0.0, [], {}
        self._ticked, self._due = 0.0, []
        paint, take = app.screen.stir, app.router.take
        monkeypatch.setattr(idle_wait, "time", SimpleNamespace(monotonic=lambda: self.now, sleep=self.sleep))
        monkeypatch.setattr(pg, "Clock", lambda: self)
        monkeypatch.setattr(
            app.screen, "stir", lambda surface: self.frames.append(self.now) or paint(surface)
        )
        monkeypatch.setattr(
            app.router, "take", lambda event: self.taken.update({event.type: self.now}) or take(event)
        )

    def run(self, seconds, *inputs):
        self._due = [*inputs, (seconds, pg.Event(pg.QUIT))]
        self.app.run()

    def sleep(self, seconds):
        self.now += max(seconds, 1e-4)
        while self._due and self._due[0][0] <= self.now:
            pg.event.post(self._due.pop(0)[1])

    def tick(self, rate):
        self.sleep(self._ticked + 1 / rate - self.now if rate else 0)
        last, self._ticked = self._ticked, self.now
        return (self.now - last) * 1000


def test_flames_keep_their_beat_through_a_long_wait(dungeon, monkeypatch):
    evening = Evening(dungeon(HALL), monkeypatch)
    evening.run(10)
    gaps = [later - sooner for sooner, later in pairwise(evening.frames) if 5 < sooner < 9.5]
    assert sum(gaps) > 4.4
    assert gaps == pytest.approx([1 / 15] * len(gaps), abs=0.005)


@pytest.mark.parametrize("flicker", [True, False])
def test_a_key_held_after_a_long_wait_is_taken_at_once_and_walks_on(dungeon, monkeypatch, flicker):
    player = Keyboard(dungeon(HALL, flicker=flicker))
    start, evening = player.presenter.view.focus, Evening(player.app, monkeypatch)
    evening.run(9, (6.01, pg.Event(pg.KEYDOWN, RIGHT)), (7.5, pg.Event(pg.KEYUP, RIGHT)))
    assert evening.taken[pg.KEYDOWN] < 6.06
    assert 4 < player.presenter.view.focus.x - start.x < 19


def test_a_window_that_was_long_minimised_soon_moves_again(dungeon, monkeypatch):
    evening = Evening(dungeon(HALL), monkeypatch)
    evening.run(21, (2, pg.Event(pg.WINDOWMINIMIZED)), (20.01, pg.Event(pg.WINDOWRESTORED)))
    assert 20 < next(frame for frame in evening.frames if frame > 2.1) < 20.35


def test_nothing_is_painted_while_a_still_picture_waits_or_the_window_is_hidden(window, well, monkeypatch):
    player = Keyboard(window(well, ["dwarf"], flicker=False))
    app, painted = player.app, []
    for _ in range(40):
        player.wait()
        app.paint()
    monkeypatch.setattr(app.screen, "backdrop", painted.append)
    monkeypatch.setattr(app.screen, "stir", painted.append)
    player.wait()
    assert app.rest > 10
    app.paint()
    player.send(pg.WINDOWMINIMIZED)
    app.change(flicker=True)
    app.paint()
    assert painted == []
    player.send(pg.WINDOWRESTORED)
    app.paint()
    assert len(painted) == 1


@pytest.mark.parametrize(
    ("pack", "size"), [("well", (1280, 720)), ("well", (1027, 601)), ("ildior", (1280, 720))]
)
def test_a_waiting_frame_paints_only_a_part_and_looks_just_like_a_whole_one(window, pack, size, monkeypatch):
    player = Keyboard(window(load(pack), ["dwarf", "wizard"], size=size))
    app, parts, frames, stir = player.app, [], set(), player.dungeon.stir
    monkeypatch.setattr(player.dungeon, "stir", lambda surface: parts.append(stir(surface)) or parts[-1])
    for _ in range(6):
        player.confirm()
        for _ in range(50):
            player.wait()
            app.paint()
            frames.add(shown := pg.image.tobytes(app.display.surface, "RGB"))
            if parts and parts[-1].size != size and len(frames) % 5 == 0:
                app.touch()
                app.paint()
                assert pg.image.tobytes(app.display.surface, "RGB") == shown
    assert sum(0 < part.width < size[0] for part in parts) > 20
    assert len(frames) > 50


def test_a_step_is_lit_in_the_frame_after_its_panels_are_laid_out(window, well):
    player = Keyboard(window(well, ["dwarf"], hints=False))
    player.settle()
    player.app.paint()
    lighting = player.presenter.renderer._painter.backdrop.lighting
    before = lighting.revision
    player.step(-1, 0)
    player.app.paint()
    assert lighting.revision == before
    player.wait()
    player.app.touch()
    player.app.paint()
    assert lighting.revision > before
