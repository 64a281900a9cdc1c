"""A floor's tiles, drawn as `Tile` says, make the picture that Tiled shows."""

import random

import numpy as np
import pytest
from PIL import Image

from game.content.loading import load
from tests.support.tiled import needs_tiled, rasterize

FLIPS = ",".join(str(2 + (bits << 29)) for bits in range(8))
PLAIN = "1,2,3,4,1,2,3,4"
ATLAS = (
    '<tileset firstgid="1" tilewidth="16" tileheight="16" {}>'
    '<image source="noise.png" width="80" height="60"/>{}</tileset>'
)
COLLECTION = (
    '<tileset firstgid="1" tilewidth="16" tileheight="16" columns="0">'
    '<tile id="1" {}><image source="small.png" width="16" height="16"/></tile></tileset>'
)
SHEET = ATLAS.format("", "")


def layer(gids, attributes=""):
    return f'<layer width="4" height="2" {attributes}><data encoding="csv">{gids}</data></layer>'


def scenery(attributes):
    return layer(PLAIN) + f'<objectgroup><object id="2" width="16" height="16" {attributes}/></objectgroup>'


def write(folder, tileset, layers):
    for name, size in (("noise.png", (80, 60)), ("small.png", (16, 16))):
        Image.frombytes("RGB", size, random.Random(name).randbytes(3 * size[0] * size[1])).save(folder / name)
    start = '<objectgroup opacity="0"><object id="1" type="start" x="24" y="8"/></objectgroup>'
    head = '<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">'
    (folder / "map.tmx").write_text(f"{head}{tileset}{layers}{start}</map>")
    return folder / "map.tmx"


def drawn(floor):
    canvas = Image.new("RGBA", (floor.ground.shape[1] * 16, floor.ground.shape[0] * 16))
    for cells in floor.layers:
        for y, x in np.argwhere(cells):
            tile = floor.tiles[cells[y, x]]
            left, top, width, height = tile.rect
            pixels = np.array(Image.open(tile.image).convert("RGBA"))[top : top + height, left : left + width]
            pixels = pixels.swapaxes(0, 1) if tile.diagonal else pixels
            pixels = pixels[:: -1 if tile.flip_y else 1, :: -1 if tile.flip_x else 1]
            picture = Image.fromarray((pixels * [*np.divide(tile.tint, 255), tile.opacity]).astype(np.uint8))
            picture = picture.resize([round(16 * side) for side in tile.size], Image.Resampling.NEAREST)
            corner = round(16 * (x + tile.offset[0])), round(16 * (y + 1 + tile.offset[1])) - picture.height
            canvas.alpha_composite(picture, corner)
    return np.array(canvas, int)


@needs_tiled
@pytest.mark.parametrize(
    ("tileset", "layers"),
    [
        pytest.param(SHEET, layer(FLIPS), id="flips"),
        pytest.param(COLLECTION.format(""), layer(FLIPS), id="flips in a collection"),
        pytest.param(ATLAS.format('margin="3" spacing="4"', ""), layer("1,2,3,4,5,6,7,8"), id="margin"),
        pytest.param(SHEET.replace('"16"', '"32"', 1), layer("1,2,3,0,0,4,0,0"), id="wide tiles"),
        pytest.param(SHEET, layer(PLAIN) + f'<group opacity="0.5">{layer(FLIPS)}</group>', id="opacity"),
        pytest.param(SHEET, f'<group tintcolor="#ff8040">{layer(PLAIN)}</group>', id="tint"),
        pytest.param(SHEET, scenery('gid="7" x="21" y="27"'), id="scenery"),
        pytest.param(SHEET, scenery(f'gid="{7 + 2**31}" x="21" y="7" rotation="90"'), id="turned scenery"),
        pytest.param(SHEET, scenery('gid="7" x="21" y="27"') + layer("0,0,0,0,0,9,0,0"), id="order"),
        pytest.param(
            SHEET, layer(PLAIN) + '<imagelayer><image source="small.png"/></imagelayer>', id="image"
        ),
    ],
)
def test_against_tileds_own_rasterizer(tmp_path, tileset, layers):
    path = write(tmp_path, tileset, layers)
    rasterize(path, tmp_path / "tiled.png", "--no-smoothing")
    shown = np.array(Image.open(tmp_path / "tiled.png").convert("RGBA"), int)
    assert np.abs(drawn(load(path).floors[0]) - shown).max() <= 3


def first_tile(path):
    floor = load(path).floors[0]
    return floor.tiles[floor.layers[-1][0, 1]]


def test_a_flipped_animation_flips_its_frames(tmp_path):
    frames = '<frame tileid="3" duration="90"/><frame tileid="0" duration="40"/>'
    tileset = ATLAS.format("", f'<tile id="1"><animation>{frames}</animation></tile>')
    tile = first_tile(write(tmp_path, tileset, layer(f"0,{2 + 2**31},0,0,0,0,0,0")))
    assert [(frame.rect[0], frame.flip_x, time) for frame, time in tile.frames] == [
        (48, True, 90),
        (0, True, 40),
    ]


def test_part_of_an_image_in_a_collection(tmp_path):
    tile = first_tile(write(tmp_path, COLLECTION.format('x="4" y="2" width="8" height="12"'), layer(FLIPS)))
    assert (tile.rect, tile.size) == ((4, 2, 8, 12), (0.75, 0.5))


def test_offsets_of_tileset_group_and_layer_add_up(tmp_path):
    layers = '<group offsetx="16">' + layer("1,0,0,0,0,0,0,0", 'offsetx="2" offsety="-4"') + "</group>"
    assert first_tile(write(tmp_path, ATLAS.format("", '<tileoffset x="2" y="0"/>'), layers)).offset == (
        0.25,
        -0.25,
    )
