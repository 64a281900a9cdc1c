"""The committed paintings of illustrated pages."""

import numpy as np
import pygame as pg
import pytest

from tools.art.pictures.page import cut_out, page_painters
from tools.art.pixels import ASSETS

PAGES = ASSETS / "sprites" / "pages"
PAINTERS = page_painters()


def test_every_page_has_a_painter():
    assert {path.stem for path in PAGES.glob("*.png")} == PAINTERS.keys()


@pytest.mark.parametrize("name", PAINTERS)
def test_a_page_matches_its_source_and_is_small_enough_for_saves_to_carry(name):
    path = PAGES / f"{name}.png"
    committed, drawn = pg.image.load(path), cut_out(PAINTERS[name]())
    assert np.array_equal(pg.surfarray.array3d(committed), pg.surfarray.array3d(drawn)), (
        "run python -m tools.art"
    )
    assert path.stat().st_size < 20_000
