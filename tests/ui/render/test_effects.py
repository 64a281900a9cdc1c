"""Single events, filmed: each shows something in the right place, and leaves nothing behind."""

from dataclasses import replace

import numpy as np
import pygame as pg
import pytest

from game.engine.events import Event
from game.engine.view import Status
from game.ui.render.options import RenderSettings
from tests.support.render_driver import at, rendered

RANGE = """
    ###########
    #.........#
    #.........#
    #_@......>#
    #.........#
    ###########"""
HERO, MIDWAY, MARK = at(2, 3), at(5, 3), at(8, 3)
GREEN_SPELL = "spells: {verdure: {name: Verdure, cost: 1, colour: '#00ff00'}}"


def film(play, event, cell, after=None):
    """How far the cell's red, green and blue ever rise above what they were."""
    before, rises = play.pixels(cell).astype(int), []
    play.renderer.play([replace(event, who=play.view.leader)], after or play.view)
    while not play.renderer.rest:
        play.frame()
        rises.append((play.pixels(cell) - before).clip(0).mean((0, 1)))
    return np.max(rises, axis=0)


@pytest.mark.parametrize(
    ("event", "cell"),
    [
        (Event("shot", amount=1, at=HERO, to=MARK, what="items/arrows"), MIDWAY),
        (Event("shot", amount=1, at=HERO, to=MARK, what="items/throwing_dagger"), MIDWAY),
        (Event("spell", at=HERO, to=MARK, what="fire_bolt"), MIDWAY),
        (Event("hurt", amount=4), at(2, 2)),
        (Event("healed", amount=2), at(2, 2)),
        (Event("leapt", at=HERO, to=MARK), at(5, 2)),
        (Event("found", at=MIDWAY), MIDWAY),
    ],
    ids=lambda value: getattr(value, "kind", ""),
)
def test_an_event_is_seen_and_then_gone(tmp_path, event, cell):
    play = rendered(tmp_path, RANGE)
    before = play.draw()
    assert film(play, event, cell).max() > 1
    assert play.draw() == before


@pytest.mark.parametrize("side", ["hero", "foe"])
def test_a_condition_is_shown_and_leaves_the_figure_behind_uncovered(tmp_path, side):
    play = rendered(tmp_path, RANGE, party=("mercenary", "dwarf"))
    (front, back), pictures = play.view.figures, []
    back = replace(back, pos=front.pos.shifted(0, -1))
    faces = []
    for conditions in ((), (Status("mazed", "Mazed", "icons/skull", ""),)):
        figures = (replace(front, side=side, conditions=conditions), back)
        play.renderer.play([], replace(play.view, figures=figures))
        play.watch()
        pictures.append(play.draw())
        faces.append(play.pixels(back.id))
    assert pictures[0] != pictures[1]
    assert (faces[0] == faces[1]).all()


def test_a_spell_lands_in_its_own_colour(tmp_path):
    play = rendered(tmp_path, RANGE, yaml=GREEN_SPELL)
    red, green, blue = film(play, Event("spell", at=HERO, to=MARK, what="verdure"), MARK)
    assert green > 3 * max(red, blue)


def test_reduced_motion_has_no_flash_or_shake(tmp_path):
    far_off = {}
    for calm in (False, True):
        play = rendered(tmp_path, RANGE, look=RenderSettings(flicker=False, reduced_motion=calm))
        far_off[calm] = film(play, Event("hurt", amount=4), MARK).max()
        assert (film(play, Event("hurt", amount=1), HERO).min() > 60) != calm
    assert far_off[False] > far_off[True] == 0


def test_whoever_vanishes_beside_a_pit_falls_into_it(tmp_path):
    play = rendered(tmp_path, RANGE)
    play.renderer.play([Event("vanished", who=play.view.leader, at=HERO)], replace(play.view, figures=()))
    for _ in range(15):
        play.frame()
    assert play.renderer.rect_of(play.view.leader).centerx < play.renderer.rect_of(HERO).left
    play.watch()
    assert play.renderer.rect_of(play.view.leader) is None


def test_a_door_swings_open_by_degrees(tmp_path):
    play = rendered(tmp_path, "#####\n#...#\n##+##\n#.@.#\n#####")
    play.step(0, -1)
    door, leaves = play.view.chart.things_at(at(2, 2))[0], []
    while not play.renderer.rest:
        play.frame()
        drawn = next(piece for piece in play.renderer._painter.drawn if piece.id == door.id)
        leaves.append(pg.mask.from_surface(drawn.image).count())
    assert leaves[0] > leaves[3] > leaves[6] > leaves[9] > leaves[-1]
