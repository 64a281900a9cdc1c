"""The stage's terrain and the `map` command's floor, against Tiled's own rasterizer."""

import random
import re
from itertools import product

import numpy as np
import pygame as pg
import pytest
from PIL import Image

from game import load
from game.ui.map_image.floor import FloorArt
from game.ui.render.coordinates import CELL
from game.ui.render.ground.tile_chunks import CHUNK, TileChunks
from game.ui.sprite_cache import SpriteCache
from tests.support.packs import CASES
from tests.support.tiled import needs_tiled, rasterize

pytestmark = needs_tiled

WIDE, TALL = 11, 10  # more than a chunk each way
GRAIN = 4  # pixels of one colour, so that a picture is the same however it is halved or doubled


def atlas(side=16, attributes="", inside="", image="noise.png", tall=None):
    head = f'<tileset firstgid="1" tilewidth="{side}" tileheight="{tall or side}" {attributes}>'
    key = 'trans="ff00ff"' * (image == "keyed.png")
    return f'{head}<image source="{image}" {key}/>{inside}</tileset>'


def collection(inside=""):
    images = enumerate(("small.png", "tall.png", "veil.png", "noise.png"))
    tiles = (f'<tile id="{n}"><image source="{name}"/>{inside * (n == 1)}</tile>' for n, name in images)
    return f'<tileset firstgid="1" tilewidth="16" tileheight="16" columns="0">{"".join(tiles)}</tileset>'


def layer(attributes="", *, flips=False, share=1.0, kinds=4):
    chance = random.Random(attributes)
    gids = (chance.randint(1, kinds) + (chance.randrange(8) << 29) * flips for _ in range(WIDE * TALL))
    cells = ",".join(str(gid * (not n or chance.random() < share)) for n, gid in enumerate(gids))
    return f'<layer width="{WIDE}" height="{TALL}" {attributes}><data encoding="csv">{cells}</data></layer>'


def group(attributes, inside):
    return f"<group {attributes}>{inside}</group>"


def scenery(*objects, attributes=""):
    drawn = "".join(f'<object id="{n}" {each}/>' for n, each in enumerate(objects, 2))
    return f"{layer(kinds=1)}<objectgroup {attributes}>{drawn}</objectgroup>"


def picture(attributes="", image='source="veil.png"'):
    return f"{layer()}<imagelayer {attributes}><image {image}/></imagelayer>"


def animation(*frames):
    return "<animation>" + "".join(f'<frame tileid="{n}" duration="100"/>' for n in frames) + "</animation>"


HEAP = [f'gid="{n % 4 + 1}" x="{40 + n * 37 % 60}" y="{70 + n * 23 % 50}"' for n in range(12)]
SQUARE = 'width="16" height="16"'
FORMS = {
    "flips": (atlas(), layer(flips=True)),
    "margin and spacing": (atlas(attributes='margin="4" spacing="8"'), layer()),
    "opacity in groups": (atlas(), layer() + group('opacity="0.5"', layer('opacity="0.6"'))),
    "tint in groups": (atlas(), group('tintcolor="#ff8040"', layer('tintcolor="#80c0ff"'))),
    "hidden group": (atlas(), layer() + group('visible="0"', layer(flips=True))),
    "layer offset": (atlas(), layer() + layer('offsetx="5" offsety="3"', share=0.3)),
    "group offset": (atlas(), layer() + group('offsetx="7"', layer('offsety="2"', share=0.3))),
    "tile offset": (atlas(inside='<tileoffset x="-6" y="9"/>'), layer(flips=True)),
    "colour key": (atlas(image="keyed.png"), layer() + layer("id='9'", flips=True)),
    "large tiles": (atlas(32), layer(flips=True, share=0.4)),
    "oblong tiles, flipped": (atlas(16, tall=32), layer(flips=True, share=0.4)),
    "small tiles": (atlas(8), layer(flips=True)),
    "collection": (collection(), layer(flips=True, share=0.2)),
    "animation": (atlas(inside=f'<tile id="0">{animation(5, 6)}</tile>'), layer(flips=True)),
    "frames of another size": (collection(animation(0, 2)), layer(share=0.3, kinds=2)),
    "map of 32": (atlas(32), layer(flips=True), 32),
    "map of 32, colour key": (atlas(32, image="keyed.png"), layer() + layer("id='9'"), 32),
    "map of 8": (atlas(8), layer(flips=True), 8),
    "drawn left and up": (atlas(), layer(), 16, 'renderorder="left-up"'),
    "vast object": (collection(), scenery('gid="4" x="-510" y="470" width="1024" height="768"')),
    "object with no size": (collection(), scenery('gid="2" x="120" y="140"')),
    "object stretched": (collection(), scenery('gid="1" x="101" y="135" width="64" height="32"')),
    "objects turned": (
        collection(),
        scenery(*(f'gid="{2 + (n << 30)}" x="{20 + 42 * n}" y="80" rotation="{90 * n}"' for n in range(4))),
    ),
    "object aligned": (
        atlas(attributes='objectalignment="center"'),
        scenery(f'gid="7" x="50" y="50" {SQUARE}'),
    ),
    "objects tinted": (collection(), scenery(HEAP[1], attributes='opacity="0.5" tintcolor="#40ff80"')),
    "image": (atlas(), picture('offsetx="109" offsety="117" opacity="0.7" tintcolor="#ffff00"')),
    "image with a key": (atlas(), picture(image='source="keyed.png" trans="ff00ff"')),
    "hidden image": (atlas(), picture('visible="0"')),
    "image under tiles": (atlas(), '<imagelayer><image source="noise.png"/></imagelayer>' + layer(share=0.5)),
}


def write(folder, tileset, layers, side=16, attributes=""):
    sizes = {"noise": (128, 96), "keyed": (128, 96), "small": (16, 16), "tall": (16, 40), "veil": (40, 24)}
    for name, (wide, tall) in sizes.items():
        chance = np.random.default_rng(list(name.encode()))
        pixels = chance.integers(0, 256, (tall // GRAIN, wide // GRAIN, 4), np.uint8)
        pixels[..., 3] |= 255 * (name != "veil")
        pixels[pixels[..., 0] < 100 * (name == "keyed")] = 255, 0, 255, 255
        Image.fromarray(pixels.repeat(GRAIN, 0).repeat(GRAIN, 1)).save(folder / f"{name}.png")
    start = '<objectgroup opacity="0"><object id="1" type="start" x="4" y="4"/></objectgroup>'
    head = f'orientation="orthogonal" width="{WIDE}" height="{TALL}" tilewidth="{side}" tileheight="{side}"'
    (folder / "map.tmx").write_text(f"<map {head} {attributes}>{tileset}{layers}{start}</map>")
    return folder / "map.tmx"


def by_tiled(path, out, *options):
    """At 16 pixels to a cell. It is drawn at twice that, so that finer art is averaged."""
    side = int(found[1]) if (found := re.search(r'tilewidth="(\d+)', path.read_text())) else CELL
    rasterize(path, out, "--no-smoothing", "--scale", str(2 * CELL / side), *options)
    fine = on_black(pg.image.load(out))
    return (fine[::2, ::2] + fine[1::2, ::2] + fine[::2, 1::2] + fine[1::2, 1::2]) // 4


def on_black(surface):
    black = pg.Surface(surface.size, depth=32)
    black.blit(surface)
    return pg.surfarray.array3d(black).astype(int)


def by_the_stage(floor, seconds=0):
    """Chunk by chunk, as the camera asks for it."""
    rows, columns = floor.ground.shape
    whole, terrain = pg.Surface((columns * CELL, rows * CELL), depth=32), TileChunks(floor)
    for x, y in product(range(0, columns, CHUNK), range(0, rows, CHUNK)):
        whole.blit(terrain.unlit(x, y, seconds), (x * CELL, y * CELL))
    return on_black(whole)


def assert_alike(path, tiled):
    """Tiled's picture grows to hold a layer that is moved right or down. A floor does not."""
    content = load(path)
    floor = content.floors[0]
    sheet = FloorArt(content, floor, SpriteCache(content.pictures)).picture(CELL, things=False)
    for ours in (by_the_stage(floor), on_black(sheet)):
        wide, tall, _ = ours.shape
        assert ours.any()
        assert (np.abs(ours - tiled[:wide, :tall]).max(2) > 4).sum() == 0


@pytest.mark.parametrize("form", FORMS)
def test_each_way_of_drawing(tmp_path, form):
    path = write(tmp_path, *FORMS[form])
    assert_alike(path, by_tiled(path, tmp_path / "tiled.png"))


@pytest.mark.parametrize(
    "name",
    sorted(
        path.name
        for path in (CASES / "tiled").glob("*")
        if path.suffix in (".tmx", ".world") and "rooms-" not in path.name
    ),
)
def test_each_form_of_file(tmp_path, name):
    path = CASES / "tiled" / name
    assert_alike(path, by_tiled(path, tmp_path / "tiled.png", "--hide-layer", "Objects"))


def test_an_animation_goes_on_as_in_tiled(tmp_path):
    path = write(tmp_path, *FORMS["animation"])
    later, floor = by_tiled(path, tmp_path / "tiled.png", "--advance-animations", "150"), load(path).floors[0]
    assert (by_the_stage(floor, 0.15) == later).all()
    assert (by_the_stage(floor, 0.25) != later).any()
