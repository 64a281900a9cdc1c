"""Panels that have not changed are not laid out again. The picture must be as if they had been."""

import pygame as pg
import pytest

from game.bots import BOTS
from game.ui.widgets.canvas import Canvas
from tests.ui.input_drivers import Keyboard


def picture(app, canvas):
    surface = pg.Surface(app.display.size)
    surface.blits(canvas.blits)
    return pg.image.tobytes(surface, "RGB")


def afresh(app, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(Canvas, "section", lambda canvas, draw, *shown: draw(canvas, *shown))
        canvas = Canvas(app.display.size, app.settings.text_scale, app.pictures, app.screen.focus)
        app.screen.compose(canvas)
    return canvas


@pytest.mark.parametrize("party", [["dwarf"], ["mercenary", "dwarf", "wizard", "elf", "thief"]])
def test_a_layout_made_from_the_last_is_the_same_as_a_fresh_one(window, well, monkeypatch, party):
    app = window(well, party, seed=3)
    presenter, bot, fought = Keyboard(app).presenter, BOTS["sensible"](3), 0
    while fought < 6:
        del app.stack[2:]
        presenter.act(bot.choose(presenter.question, presenter.view))
        fought += bool(presenter.view.round)
        if not fought:
            presenter.skip()
        for _ in range(4 if fought else 1):
            app.step([], 0.15)
            app.paint()
            app.touch()
            kept, fresh = app.canvas, afresh(app, monkeypatch)
            assert [(c.key, c.rect) for c in kept.controls] == [(c.key, c.rect) for c in fresh.controls]
            assert picture(app, kept) == picture(app, fresh)


def test_a_layout_with_nothing_new_makes_no_new_pictures(window, well):
    app = Keyboard(window(well, ["dwarf", "elf"])).app
    app.paint()
    before = app.canvas
    app.touch()
    assert [image for image, *_ in app.canvas.blits] == [image for image, *_ in before.blits]
    assert len(before.blits) < len(before.drawn_texts)
