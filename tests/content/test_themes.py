"""A plainly painted floor is walled and dressed by its theme."""

import json
import random
import shutil

import numpy as np
import pygame as pg
import pytest

from game import load
from game.cli import main
from game.content.floors import Ground
from game.content.loading import read
from game.content.map_objects import LightObject, Start
from game.content.paths import ASSETS
from game.content.problems import ContentError, ProblemReport
from game.content.themes.cell_arrays import grown
from game.ui.map_image.floor import FloorArt
from game.ui.sprite_cache import SpriteCache
from tests.support.pack_editing import edit
from tests.support.tiled import export_json, needs_tiled, rasterize
from tools.plain_maps import write_plain_pack
from tools.screenshots.themes import PLAN

THEMES = list(read("well", (), ProblemReport()).entries.built["themes"])
GROUNDS = {"~": Ground.WATER, "_": Ground.PIT}


def floor_of(folder, rows=PLAN, theme="masonry"):
    return load(write_plain_pack(folder, rows, theme)).floors[0]


def origin(floor, rows):
    """Returns the cell on which the plan's top left corner lies."""
    _, x, y = next(each.pos for each in floor.objects if isinstance(each, Start))
    row = next(number for number, row in enumerate(rows) if "@" in row)
    return x - rows[row].index("@"), y - row


def sheets(floor, x, y):
    return [floor.tiles[layer[y, x]].image.stem for layer in floor.layers if layer[y, x]]


def picture(pack, things=True):
    content = load(pack)
    drawn = FloorArt(content, content.floors[0], SpriteCache(content.pictures)).picture(16, things)
    return flattened(drawn)


def flattened(drawn):
    ground = pg.Surface(drawn.get_bounding_rect().size)
    ground.blit(drawn, (0, 0), drawn.get_bounding_rect())
    return pg.surfarray.array3d(ground).astype(int)


def refusal(pack):
    with pytest.raises(ContentError) as raised:
        load(pack)
    return str(raised.value)


@pytest.mark.parametrize("theme", THEMES)
def test_any_shape_is_enclosed_and_keeps_its_ground(tmp_path, theme):
    dice = random.Random(theme)
    for _ in range(3):
        signs = "." * dice.randint(2, 12) + "   ~_#"
        rows = ["@>" + "." * 18, *("".join(dice.choices(signs, k=20)) for _ in range(dice.randint(1, 18)))]
        floor = floor_of(tmp_path, rows, theme)
        left, top = origin(floor, rows)
        painted = np.zeros(floor.ground.shape, np.uint8)
        for y, row in enumerate(rows):
            painted[top + y, left : left + 20] = [
                0 if s in " #" else GROUNDS.get(s, Ground.FLOOR) for s in row
            ]
        assert np.array_equal(np.where(floor.ground == Ground.WALL, 0, floor.ground), painted)
        assert (floor.ground[grown(painted > 0) & (painted == 0)] == Ground.WALL).all()
        assert np.logical_or.reduce(floor.layers)[floor.ground > 0].all()
        assert not any(floor.tiles[n].stands_for for layer in floor.layers for n in np.unique(layer) if n)


def test_it_is_the_same_every_time_and_an_edit_changes_nothing_far_off(tmp_path):
    rows = ["@>" + "." * 38, *["." * 40] * 9]
    one, again = (picture(write_plain_pack(tmp_path / name, rows, "masonry")) for name in "ab")
    edited = picture(write_plain_pack(tmp_path / "c", [*rows[:-1], "." * 38], "masonry"))
    assert np.array_equal(one, again)
    assert np.array_equal(one[: 30 * 16], edited[: 30 * 16])
    assert not np.array_equal(one, edited)


def test_the_plan_shows_the_walls_and_a_door_in_a_gap_gets_a_floor(tmp_path, capsys):
    pack = write_plain_pack(tmp_path, ["@.+.>"], "masonry")
    edit(pack / "floor.tmx", "1,1,1,1,1", "1,1,0,1,1")
    assert main(["check", str(pack), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["plan"] == [*["#######"] * 3, "#@.+.>#", "#######"]


def test_a_light_is_a_torch_at_the_foot_of_a_wall_and_a_lamp_elsewhere(tmp_path):
    floor = floor_of(tmp_path, rows := ["@.i.>", ".....", "..i.."])
    top = origin(floor, rows)[1]
    lights = [(each.sprite, each.pos.y - top) for each in floor.objects if isinstance(each, LightObject)]
    assert lights == [("props/torch", -1), ("props/candle", 2)]


def test_what_the_author_painted_is_left_bare(tmp_path):
    pack = write_plain_pack(tmp_path, rows := ["@>" + "." * 28] + ["." * 30] * 9, "charnel")
    edit(
        pack / "floor.tmx",
        "<layer",
        '<tileset firstgid="17" source="assets/tilesets/valley_ground.tsx"/><layer',
    )
    path = pack / "floor.tmx"
    path.write_text(path.read_text().replace("1,", "17,").replace("1</data>", "17</data>"))
    floor = load(pack).floors[0]
    left, top = origin(floor, rows)
    assert {tuple(sheets(floor, left + x, top + y)) for x in range(30) for y in range(10)} == {
        ("valley_ground",)
    }
    assert sheets(floor, left - 1, top) == ["gaol"]


def test_an_area_and_a_storey_each_overrule_the_adventure(tmp_path):
    pack = write_plain_pack(tmp_path, rows := ["@>......"], "masonry")
    area = '<properties><property name="theme" value="cave"/></properties></object></objectgroup>'
    edit(
        pack / "floor.tmx",
        "</objectgroup>",
        f'<object type="area" name="A" x="64" width="64" height="16">{area}',
    )
    edit(pack / "pack.yaml", "    map:", "    storeys: [{theme: basalt}]\n    map:")
    floor = load(pack).floors[0]
    left, top = origin(floor, rows)
    assert [sheets(floor, left + x, top + 1)[0] for x in (0, 7)] == ["basalt", "cave"]


def test_a_hidden_layer_of_plain_floor_is_walled_before_it_is_shown(tmp_path):
    pack = write_plain_pack(tmp_path, rows := ["@>    "], "masonry")
    layer = (
        '<layer name="way" visible="0" width="6" height="1"><data encoding="csv">0,0,1,1,1,1</data></layer>'
    )
    edit(pack / "floor.tmx", "<objectgroup>", f"{layer}<objectgroup>")
    edit(pack / "pack.yaml", "    map:", "    on_start: [{show: way}]\n    map:")
    floor = load(pack).floors[0]
    left, top = origin(floor, rows)
    assert floor.ground[top + 1, left + 6] == floor.ground[top - 1, left + 5] == Ground.WALL
    assert floor.tiles[floor.stacks[left + 5, top][0].tile].image.stem == "floors"


@pytest.fixture
def own_theme(tmp_path):
    pack = write_plain_pack(tmp_path / "pack", PLAN, "mine")
    for suffix in ("png", "tsx"):
        shutil.copy(ASSETS / "tilesets" / f"gaol.{suffix}", pack)
    (pack / "theme.yaml").write_text("themes:\n  mine:\n    walls: gaol\n    floor: floors/earth\n")
    return pack


def test_a_mod_brings_its_own_tileset_and_is_zipped_with_it(own_theme, tmp_path):
    assert main(["zip", str(own_theme), "--out", str(tmp_path / "shared.zip")]) == 0
    images = {tile.image for tile in load(tmp_path / "shared.zip").floors[0].tiles if tile}
    assert [path.is_relative_to(ASSETS) for path in images if path.stem == "gaol"] == [False]


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("pack.yaml", "theme: mine", "theme: masonery", "unknown theme 'masonery'. Did you mean 'masonry'?"),
        (
            "theme.yaml",
            "floors/earth",
            "floors/erth",
            "theme.yaml:4: error: mine: 'floors.tsx' has no piece 'erth'. Did you mean 'earth'?",
        ),
        ("theme.yaml", "floors/earth", "flors/earth", "there is no tileset 'flors'. Did you mean 'floors'?"),
        ("theme.yaml", "floors/earth", "earth", "'earth' needs its tileset before it"),
        ("theme.yaml", "    walls: gaol\n", "", "walls"),
        ("theme.yaml", "gaol", "../../gaol", "there is no tileset"),
        ("gaol.tsx", '"Wall face"', '"Front"', "'gaol.tsx' has no terrain set 'Wall face'"),
        (
            "gaol.tsx",
            'wangid="1,0,1,0,1,0,1,0"',
            'wangid="1,0,0,0,0,0,0,0"',
            "has no tile that joins only on the north, east, south, west",
        ),
    ],
)
def test_a_faulty_theme_says_what_it_lacks(own_theme, file, old, new, said):
    (own_theme / file).write_text((own_theme / file).read_text().replace(old, new))
    assert said in refusal(own_theme)


@pytest.mark.parametrize("theme", ["masonry", "cave", "valley", "gaol"])
def test_baking_changes_neither_the_picture_nor_the_plan(tmp_path, capsys, theme):
    def plan():
        capsys.readouterr()
        main(["check", str(pack), "--json"])
        return json.loads(capsys.readouterr().out)

    pack = write_plain_pack(tmp_path, PLAN, theme)
    before, found, written = picture(pack), plan(), (pack / "floor.tmx").read_bytes()
    assert main(["bake", str(pack)]) == 0
    assert np.array_equal(picture(pack), before)
    assert plan() == found
    assert (pack / "floor.tmx.bak").read_bytes() == written
    assert main(["bake", str(pack)]) == 1
    assert "nothing to bake" in capsys.readouterr().err


@needs_tiled
def test_tiled_draws_a_baked_floor_as_the_game_does(tmp_path):
    pack = write_plain_pack(tmp_path / "pack", PLAN, "masonry")
    shutil.copytree(ASSETS / "tilesets", pack / "assets" / "tilesets")
    edit(pack / "floor.tmx", "<objectgroup>", '<objectgroup name="Things">')
    assert main(["bake", str(pack)]) == 0
    rasterize(pack / "floor.tmx", tmp_path / "tiled.png", "--hide-layer", "Things")
    assert np.abs(picture(pack, things=False) - flattened(pg.image.load(tmp_path / "tiled.png"))).max() <= 2


def plain_json_pack(folder, margin):
    """Writes the plan as a JSON map, with its floor in a group and `margin` empty cells all round."""
    rows = [" " * margin + row + " " * margin for row in ("",) * margin + tuple(PLAN) + ("",) * margin]
    pack = write_plain_pack(folder, rows, "masonry")
    shutil.copytree(ASSETS / "tilesets", pack / "assets" / "tilesets")
    edit(pack / "floor.tmx", "<layer ", '<group name="Below"><layer ')
    edit(
        pack / "floor.tmx",
        "</layer><objectgroup>",
        '</layer></group><objectgroup name="Things" color="#a0b0c0">',
    )
    export_json(pack / "floor.tmx")
    (pack / "floor.tmx").unlink()
    edit(pack / "pack.yaml", "floor.tmx", "floor.tmj")
    return pack


@needs_tiled
@pytest.mark.parametrize("margin", [0, 7])
def test_a_json_map_is_baked_as_json_that_tiled_draws_as_the_game_does(tmp_path, margin):
    pack = plain_json_pack(tmp_path / "pack", margin)
    before, written = picture(pack), (pack / "floor.tmj").read_text()
    assert main(["bake", str(pack)]) == 0
    assert np.array_equal(picture(pack), before) and (pack / "floor.tmj.bak").read_text() == written
    baked = json.loads((pack / "floor.tmj").read_text())
    assert baked["layers"][-1] == json.loads(written)["layers"][-1]
    assert baked["infinite"] == (not margin)  # The walls need room.
    rasterize(pack / "floor.tmj", tmp_path / "json.png", "--hide-layer", "Things")
    drawn = flattened(pg.image.load(tmp_path / "json.png"))
    assert np.abs(picture(pack, things=False) - drawn).max() <= 2
    assert main(["bake", str(pack)]) == 1


def test_a_bake_that_would_change_the_ground_is_undone(own_theme, capsys):
    (own_theme / "gaol.tsx").write_text(
        (own_theme / "gaol.tsx").read_text().replace('name="wall"', 'name="x"')
    )
    written = (own_theme / "floor.tmx").read_bytes()
    assert main(["bake", str(own_theme)]) == 1
    assert "nothing was changed" in capsys.readouterr().err
    assert (own_theme / "floor.tmx").read_bytes() == written
