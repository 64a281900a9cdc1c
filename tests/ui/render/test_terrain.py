"""Tiles are drawn as Tiled draws them, and only those near the camera are ever baked."""

from dataclasses import replace

import numpy as np
import pygame as pg
import pytest

from game.content.floors import Floor, Ground, Tile
from game.ui.render.ground.tile_chunks import KEPT_CHUNKS, TileChunks

RED, GREEN, BLUE, WHITE, BLACK = (200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 200), (0, 0, 0)


@pytest.fixture
def quarters(tmp_path):
    """A tile of 32 pixels: red and green over blue and white."""
    image = pg.Surface((32, 32))
    for colour, corner in zip((RED, GREEN, BLUE, WHITE), ((0, 0), (16, 0), (0, 16), (16, 16)), strict=True):
        image.fill(colour, (corner, (16, 16)))
    pg.image.save(image, tmp_path / "tile.png")
    return Tile(tmp_path / "tile.png", (0, 0, 32, 32))


def terrain_with(tile, x=0, y=0, side=16):
    layer = np.zeros((side, side), np.int32)
    layer[y, x] = 1
    return TileChunks(Floor(np.full((side, side), Ground.FLOOR, np.uint8), (layer,), (None, tile), ()))


def corners(terrain, rect=(0, 0, 16, 16), seconds=0):
    picture = pg.Surface(rect[2:])
    picture.blits([(chunk.colours, place) for chunk, place in terrain.under(pg.Rect(rect), (), seconds)])
    return [picture.get_at((x, y))[:3] for y in (2, picture.height - 3) for x in (2, picture.width - 3)]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, [RED, GREEN, BLUE, WHITE]),
        ({"flip_x": True}, [GREEN, RED, WHITE, BLUE]),
        ({"flip_y": True}, [BLUE, WHITE, RED, GREEN]),
        ({"diagonal": True}, [RED, BLUE, GREEN, WHITE]),
        ({"diagonal": True, "flip_x": True}, [BLUE, RED, WHITE, GREEN]),
        ({"tint": (255, 0, 0)}, [RED, BLACK, BLACK, RED]),
        ({"transparent": GREEN}, [RED, BLACK, BLUE, WHITE]),
        ({"opacity": 0.5}, [(100, 0, 0), (0, 100, 0), (0, 0, 100), (100, 100, 100)]),
        ({"offset": (0.5, 0.5)}, [BLACK, BLACK, BLACK, RED]),
        ({"rect": (16, 0, 8, 8)}, [GREEN] * 4),
    ],
)
def test_a_tile_is_turned_tinted_and_fitted_to_its_cell(quarters, changes, expected):
    assert np.allclose(corners(terrain_with(replace(quarters, **changes))), expected, atol=2)


def test_a_large_tile_rises_from_its_cell_into_other_chunks(quarters):
    terrain = terrain_with(replace(quarters, size=(4, 4)), x=6, y=9)
    assert corners(terrain, (96, 96, 64, 64)) == [RED, GREEN, BLUE, WHITE]


def test_an_animated_tile_keeps_its_own_time(quarters):
    red, blue = replace(quarters, rect=(0, 0, 16, 16)), replace(quarters, rect=(0, 16, 16, 16))
    terrain = terrain_with(replace(red, frames=((red, 100), (blue, 300))))
    assert [corners(terrain, seconds=time)[0] for time in (0.05, 0.15, 0.35, 0.45)] == [RED, BLUE, BLUE, RED]


def test_a_huge_floor_is_baked_a_screen_at_a_time_and_not_all_kept(quarters):
    terrain = terrain_with(quarters, side=1024)
    for _ in range(2):
        list(terrain.under(pg.Rect(8192, 8192, 384, 256), (), 0))
    assert terrain.chunk.cache_info().misses == 6
    list(terrain.under(pg.Rect(0, 0, 1024 * 16, 256), (), 0))
    assert terrain.chunk.cache_info().currsize == KEPT_CHUNKS


def test_chunks_are_baked_ahead_one_at_a_time_so_that_scrolling_bakes_none(quarters):
    terrain, pixels = terrain_with(quarters, side=64), pg.Rect(260, 260, 240, 240)
    list(terrain.under(pixels, (), 0))
    baked = [terrain.chunk.cache_info().misses for _ in terrain.bake_ahead(pixels, (), 0)]
    assert baked == list(range(5, 17))
    for way in ((-60, -60), (60, 60)):
        list(terrain.under(pixels.move(way), (), 0))
    assert terrain.chunk.cache_info().misses == 16


def test_nothing_is_baked_ahead_if_it_would_push_out_what_is_on_show(quarters):
    assert not list(terrain_with(quarters).bake_ahead(pg.Rect(0, 0, 1900, 1500), (), 0))
