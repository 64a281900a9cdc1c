"""In the real window, the figures of a packed melee are covered neither by each other nor by panels."""

import numpy as np
import pygame as pg
import pytest

from game import Game, load
from game.ui.render.drawing import sprites
from game.ui.screens.game_requests import play_game
from tests.support.packs import write_pack
from tools.screenshots.tour import EVERYONE, picture

MELEE = """
    ###########
    #l.......>#
    #..ggsgg..#
    #..o...z..#
    #..g.@.s..#
    #..sgOgg..#
    #.........#
    ###########"""
KINDS = {"g": "goblin", "s": "skeleton", "z": "zombie", "o": "goblin", "O": "ogre"}
LEGEND = {key: {"class": "monster", "monster": kind} for key, kind in KINDS.items()}
LEGEND["l"] = {"class": "light", "radius": 14}
SIZES = [(1280, 720), (1024, 600)]


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load(write_pack(tmp_path_factory.mktemp("melee"), MELEE, LEGEND))


@pytest.fixture
def melee(content, window):
    def open_(size):
        app = window(content, size=size, hints=False, flicker=False)
        presenter = play_game(app, Game.start(content, EVERYONE, 3)).presenter
        presenter.skip()
        assert presenter.view.round and len(presenter.view.figures) >= 18
        return app, presenter.renderer

    return open_


def covered(app, renderer):
    """Returns the worst share of a figure that others hide, and the pixels that anything else hides."""
    frame = picture(app)
    figures = [each for each in renderer._painter.placed if each.actor]
    assert len(figures) == len(renderer.view.figures) or renderer._zoom.steps
    worst, otherwise = 0, 0
    for figure in figures:
        seen, others = (pg.Surface(figure.rect.size, pg.SRCALPHA) for _ in range(2))
        seen.blit(frame, (0, 0), figure.rect)
        for other in figures:
            if other is not figure:
                others.blit(other.image, other.rect.move(-figure.rect.x, -figure.rect.y))
        solid = pg.surfarray.array_alpha(figure.image) >= 250
        change = np.abs(pg.surfarray.array3d(seen).astype(int) - pg.surfarray.array3d(figure.image)).max(2)
        hidden, shared = solid & (change > 8), pg.surfarray.array_alpha(others) > 0
        worst = max(worst, (hidden & shared).sum() / solid.sum())
        otherwise += (hidden & ~shared).sum()
    return worst, otherwise


@pytest.mark.parametrize("size", SIZES)
def test_figures_stand_apart_and_no_panel_or_tag_covers_one(melee, size):
    app, renderer = melee(size)
    by_figures, by_the_rest = covered(app, renderer)
    assert len(renderer.tag_rects()) >= 12
    assert by_figures <= 0.1
    assert by_the_rest == 0


def test_figures_as_large_as_the_ground_would_be_caught(melee, monkeypatch):
    monkeypatch.setattr(sprites, "figure_scale", lambda *_: 0.99)
    assert covered(*melee(SIZES[1]))[0] > 0.1


def test_a_player_can_zoom_in_until_panels_cover_figures_and_back_out(melee):
    app, renderer = melee(SIZES[1])
    picture(app)
    cell = renderer.rect_of(renderer.view.focus)
    renderer.zoom_by(2)
    assert covered(app, renderer)[1] > 0
    assert renderer.rect_of(renderer.view.focus).width == cell.width + 32
    renderer.zoom_by(-2)
    picture(app)
    assert renderer.rect_of(renderer.view.focus) == cell
