"""The committed title picture, endings and icon."""

import numpy as np
import pygame as pg
import pytest

from tools.art.figures.catalogue import draw_catalogue
from tools.art.pictures.gallery import draw_gallery
from tools.art.pixels import ASSETS

PICTURES = ASSETS / "pictures"


def committed(name):
    return pg.surfarray.array3d(pg.image.load(PICTURES / f"{name}.png"))


def test_the_committed_pictures_match_their_sources():
    drawn = draw_gallery(draw_catalogue())
    assert {path.stem for path in PICTURES.glob("*.png")} == drawn.keys()
    for name, image in drawn.items():
        assert np.array_equal(committed(name), pg.surfarray.array3d(image)), (
            f"{name}: run python -m tools.art"
        )


@pytest.mark.parametrize("name", ["title", "won", "retreat", "lost"])
def test_white_text_can_be_read_over_the_left_of_a_painting(name):
    picture = committed(name)
    assert picture.shape == (427, 240, 3)
    luminance = (picture[: int(427 * 0.45)] / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
    assert 1.05 / (luminance.max() + 0.05) >= 4.5  # WCAG's least contrast for body text
