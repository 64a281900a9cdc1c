"""The committed tilesets and props: that they match their sources, and can be painted with in Tiled."""

from itertools import product
from xml.etree import ElementTree

import pygame as pg
import pytest

from tools.art.pixels import ASSETS
from tools.art.terrain.catalogue import documents, pictures

WALLS = ("masonry", "gaol", "basalt", "timbered", "cave")
DOORS = ("door", "heavy_door", "barred_door", "secret_door")


def committed(pattern):
    folders = (ASSETS / "tilesets", ASSETS / "sprites" / "props")
    return {path.relative_to(ASSETS).as_posix(): path for folder in folders for path in folder.glob(pattern)}


def test_the_committed_pictures_match_their_sources():
    drawn, files = pictures(), committed("*.png")
    assert drawn.keys() == files.keys()
    for name, picture in drawn.items():
        saved = pg.image.load(files[name])
        same = saved.size == picture.size and pg.image.tobytes(saved, "RGBA") == pg.image.tobytes(
            picture, "RGBA"
        )
        assert same, f"{name} is stale: run python -m tools.art.terrain"


def test_the_committed_tilesets_match_their_sources():
    assert {
        name: path.read_text(encoding="utf-8") for name, path in committed("*.tsx").items()
    } == documents()


@pytest.mark.parametrize("style", WALLS)
def test_the_terrain_brush_has_a_wall_for_every_joined_shape(style):
    tileset = ElementTree.parse(ASSETS / "tilesets" / f"{style}.tsx")
    walls = {tile.get("id") for tile in tileset.iter("tile") if tile.find(".//*[@name='wall']") is not None}
    tops = tileset.findall(".//wangset[@name='Wall top']/wangtile")
    assert len({top.get("wangid") for top in tops}) == 46
    assert {tile.get("tileid") for tile in tileset.iter("wangtile")} <= walls


def test_every_door_can_be_shown_open_and_in_a_side_wall():
    poses = {f"sprites/props/{''.join(parts)}.png" for parts in product(DOORS, ("", "_side"), ("", "@open"))}
    assert poses <= committed("*.png").keys()
