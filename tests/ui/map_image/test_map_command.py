"""`map` draws what Tiled draws."""

import numpy as np
import pygame as pg
import pytest

from game import load
from game.cli import main
from game.content.paths import MAPS
from game.ui.map_image.floor import FloorArt
from game.ui.sprite_cache import SpriteCache
from tests.support.pack_editing import copy_of, edit
from tests.support.packs import CASES, write_pack
from tests.support.tiled import needs_tiled, rasterize

FORMS = [path for path in sorted((CASES / "tiled").glob("*.tmx")) if not path.name.startswith("rooms-")]
SAME = [path for path in FORMS if path.stem not in ("flipped", "tiles-32")]


def tiles(path):
    content = load(path)
    return cropped(
        FloorArt(content, content.floors[0], SpriteCache(content.pictures)).picture(16, things=False)
    )


def cropped(picture):
    ground = pg.Surface(picture.get_bounding_rect().size)
    ground.blit(picture, (0, 0), picture.get_bounding_rect())
    return pg.surfarray.array3d(ground).astype(int)


def drawn(adventure, folder):
    assert main(["map", str(adventure), "--out", str(folder / "new" / "map.png")]) == 0
    return pg.image.load(folder / "new" / "map.png")


@pytest.mark.parametrize("path", [*SAME, CASES / "tiled" / "rooms.world"], ids=lambda path: path.name)
def test_every_form_gives_the_same_tiles(path):
    assert np.array_equal(tiles(path), tiles(CASES / "tiled" / "csv.tmx"))


@needs_tiled
@pytest.mark.parametrize("path", [*FORMS, CASES / "tiled" / "rooms.world"], ids=lambda path: path.name)
def test_tiles_are_as_tiled_draws_them(path, tmp_path):
    rasterize(path, tmp_path / "tiled.png", "--tilesize", "16", "--hide-layer", "Objects")
    assert np.abs(tiles(path) - cropped(pg.image.load(tmp_path / "tiled.png"))).max() <= 2


def test_a_floor_taller_than_one_band_has_no_seam(tmp_path):
    picture = tiles(write_pack(tmp_path, "@\n" + ".\n" * 128 + ">"))
    assert np.array_equal(picture, np.tile(picture[:, :16], (1, 130, 1)))


def test_names_and_monsters_are_drawn(tmp_path):
    pack = copy_of("crypt", tmp_path)
    pictures = [pg.image.tobytes(drawn(pack, tmp_path), "RGB")]
    for old, new in (('"Porch"', '"Póŕch of the dead"'), ('"bone_hound"', '"ogre"')):
        edit(pack / "crypt.tmx", old, new)
        pictures.append(pg.image.tobytes(drawn(pack, tmp_path), "RGB"))
    assert len(set(pictures)) == 3


def test_every_floor_is_drawn_and_a_long_one_is_scaled_down(tmp_path):
    one, four = (drawn(write_pack(tmp_path / str(n), ["@" + "." * 19 + ">"] * n), tmp_path) for n in (1, 4))
    assert four.width > 1.9 * one.width
    assert drawn(write_pack(tmp_path / "long", "@" + "." * 1022 + ">"), tmp_path).width < 4200


def test_the_well_and_a_picture_that_cannot_be_written(tmp_path, capsys):
    assert min(drawn(MAPS.parent / "assets" / "well", tmp_path).size) > 2000
    assert main(["map", "well", "--out", str(tmp_path)]) == 1
    assert "could not be written" in capsys.readouterr().err


def test_a_painted_surface_is_drawn_on_its_own_cell(tmp_path):
    def picture(plan):
        content = load(write_pack(tmp_path / plan, plan, {"o": {"class": "surface", "surface": "oil"}}))
        art = FloorArt(content, content.floors[0], SpriteCache(content.pictures))
        return pg.surfarray.array3d(art.picture(16))

    columns, _, _ = np.nonzero(picture("@.o.") != picture("@..."))
    assert set(columns // 16) == {2}
