"""The picture of ground that has changed."""

import random

import numpy as np
import pygame as pg
import pytest

from game import load
from game.content.floors import CellChange, Floor, Ground
from game.content.themes.dressing import dress
from game.content.themes.plain_layout import plain_tile
from game.content.themes.theme_loading import TILESETS
from game.content.themes.wall_shapes import WallPart, wall_shapes
from game.ui.render.ground.reshaped import Reshaped
from game.ui.render.ground.tile_chunks import TileChunks
from game.ui.render.ground.tile_overrides import StandIn
from game.ui.render.ground.wall_pieces import walls_of
from tests.support.layers import lever_pack, marker
from tests.support.packs import write_pack
from tests.support.render_driver import RenderDriver, at

ROOM = "#######\n#F@.x.#\n#....>#\n#######"


def picture(folder, plan, effects=None, **more):
    """Returns the screen, after the lever has been pulled if it has effects."""
    play = RenderDriver(load(lever_pack(folder, plan, effects or "[]", {"x": marker("x")}, **more)))
    for verb in ("use", "choose"):
        play.act(next(option.action for option in play.game.question.options if option.action.verb == verb))
    play.renderer.skip()
    play.draw()
    return pg.image.tobytes(play.screen.subsurface(play.renderer.rect_of(at(4, 1))), "RGB")


def test_a_layer_that_is_shown_or_hidden_looks_as_if_the_map_had_been_drawn_so(tmp_path):
    pool = {"pool": "-\n----~"}
    wet, dry = picture(tmp_path / "a", ROOM, shown=pool), picture(tmp_path / "b", ROOM, hidden=pool)
    assert wet != dry
    assert picture(tmp_path / "c", ROOM, "[{show: pool}]", hidden=pool) == wet
    assert picture(tmp_path / "d", ROOM, "[{hide: pool}]", shown=pool) == dry


def test_each_ground_that_an_effect_makes_has_a_look_of_its_own(tmp_path):
    grounds = ("floor", "wall", "water", "pit")
    assert len({picture(tmp_path / each, ROOM, f"[{{ground: {each}, at: x}}]") for each in grounds}) == 4


def dressed(theme, ground):
    tiles = (None, *map(plain_tile, list(Ground)[1:]))
    return dress(Floor(ground, (ground.astype(np.int32),), tiles, ()), theme, {})


@pytest.mark.parametrize("name", ["garden_hedged", "mint_offices", "valley"])
def test_changed_ground_has_the_tiles_that_its_theme_would_have_given_it(tmp_path, name):
    pack = write_pack(tmp_path, "@.>", adventure={"theme": name}, id="dug")
    header = (pack / "pack.yaml").read_text()
    (pack / "pack.yaml").write_text(header.replace("requires: []", "requires: [garden, mint]"))
    theme = load(pack).floors[0].themes.at(0, 0)
    before = np.full((24, 24), Ground.WALL, np.uint8)
    before[6:18, 4:20], before[8:11, 6:9], before[14:16, 6:9] = Ground.FLOOR, Ground.WATER, Ground.PIT
    changes = {(9, 9): Ground.WATER, (6, 8): Ground.FLOOR, (9, 14): Ground.PIT, (14, 12): Ground.WALL}
    changes |= {(14, 5): Ground.FLOOR, (17, 15): Ground.WATER}
    after = before.copy()
    for (x, y), ground in changes.items():
        after[y, x] = ground
    stand_ins = tuple(StandIn(cell, cell, CellChange((), ground)) for cell, ground in changes.items())
    drawn = Reshaped(dressed(theme, before).floor, pg.Rect(0, 0, 24, 24), stand_ins)
    meant = dressed(theme, after)
    assert not drawn.banks
    assert {*changes, (8, 9), (8, 14)} <= drawn.tiles.keys()
    for (x, y), tiles in drawn.tiles.items():
        assert tiles[-1] == meant.floor.tiles[meant.below["Ground"][y, x]], (x, y)


def test_a_change_bakes_only_the_chunks_round_it():
    chunks, screen = TileChunks(load("well").floors[0]), pg.Rect(0, 0, 640, 384)
    before = list(chunks.under(screen, (), 0))
    after = list(chunks.under(screen, (StandIn((16, 8), (16, 8), CellChange((), Ground.PIT)),), 0))
    assert sum(one is not other for (one, _), (other, _) in zip(before, after, strict=True)) == 4


@pytest.mark.parametrize("sheet", [path for path in sorted(TILESETS.glob("*.png")) if walls_of(path)])
def test_every_built_in_wall_has_a_piece_for_any_shape(sheet):
    dice, image = random.Random(1), pg.image.load(sheet)
    solid = np.array([[dice.random() < 0.6 for _ in range(30)] for _ in range(30)])
    solid[10:20, 10:20] = True
    parts, joins = wall_shapes(solid)
    for part, sides in set(zip(parts[solid], joins[solid], strict=True)):
        tile = walls_of(sheet).terrain(WallPart(part)).tile(sides, 0)
        lit = pg.surfarray.array3d(image.subsurface(tile.rect)).any()
        assert lit != (sides == 255)  # the heart of a thick wall is left dark
