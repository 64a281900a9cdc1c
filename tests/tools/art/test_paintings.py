"""The committed title picture, endings, icon and adventures' paintings."""

import numpy as np
import pygame as pg
import pytest

from tools.art.figures.catalogue import draw_catalogue
from tools.art.pictures.catalogue import draw_gallery, draw_paintings
from tools.art.pictures.town import draw_towns
from tools.art.pixels import ASSETS

PICTURES = ASSETS / "pictures"
PAINTINGS = sorted((ASSETS / "sprites" / "paintings").glob("*.png"))


def committed(path):
    return pg.surfarray.array3d(pg.image.load(path))


def test_the_committed_pictures_match_their_sources():
    drawn = draw_gallery(draw_catalogue())
    assert {path.stem for path in PICTURES.glob("*.png")} == drawn.keys()
    for name, image in drawn.items():
        assert np.array_equal(committed(PICTURES / f"{name}.png"), pg.surfarray.array3d(image)), (
            f"{name}: run python -m tools.art"
        )


def test_the_paintings_that_saves_carry_match_their_sources_and_are_small():
    drawn = draw_paintings(draw_catalogue())
    assert {path.stem for path in PAINTINGS} == drawn.keys()
    for path in PAINTINGS:
        assert np.array_equal(committed(path), pg.surfarray.array3d(drawn[path.stem])), (
            "run python -m tools.art"
        )
    for adventure, most in (("ildior", 160_000), ("mint", 50_000), ("well", 50_000)):
        assert sum(path.stat().st_size for path in PAINTINGS if path.stem.startswith(adventure)) < most


@pytest.mark.parametrize(
    "path",
    [*(PICTURES / f"{name}.png" for name in ("title", "won", "retreat", "lost")), *PAINTINGS],
    ids=lambda path: path.stem,
)
def test_white_text_can_be_read_over_the_left_of_a_painting(path):
    picture = committed(path)
    assert picture.shape == (427, 240, 3)
    luminance = (picture[: int(427 * 0.45)] / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
    assert 1.05 / (luminance.max() + 0.05) >= 4.5  # WCAG's least contrast for body text


def test_the_towns_match_their_sources():
    drawn = draw_towns(draw_catalogue())
    assert {path.stem for path in (ASSETS / "sprites" / "towns").iterdir()} == drawn.keys()
    for name, image in drawn.items():
        assert np.array_equal(
            committed(ASSETS / "sprites" / "towns" / f"{name}.png"), pg.surfarray.array3d(image)
        )
