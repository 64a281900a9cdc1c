"""What is pitched, lit and tipped under the fortress wall."""

import pygame as pg

from tools.art.pixels import Colour, shade
from tools.art.terrain.canvas import TileCanvas
from tools.art.terrain.grids import REMAINS
from tools.art.terrain.props.flames import FIRE, FRAMES, animated
from tools.art.terrain.textures import boulders
from tools.art.terrain.valley.wayside import post

CLAPPER = ["x....", ".x...", "..xz.", "..zz."]
PANES = (["B..", "BX.", "bBB"], [".R", "RR", "rr"], ["LL.", ".LM"], ["YY", "y."])


def pictures() -> dict[str, pg.Surface]:
    return {
        "tent": _tent((146, 108, 76)),
        "red_tent": _tent((142, 60, 54)),
        "totem": _totem(),
        "midden": _midden(),
        **animated("campfire", _campfire),
    }


def _tent(hide: Colour) -> TileCanvas:
    tent = TileCanvas(48, 46, f"tent {hide}")
    for lean in (-5, 0, 5):
        tent.line("i", (24 + lean, 1), (24 - lean, 14))
    hem = ((1, 39), (9, 42), (19, 44), (29, 44), (39, 42), (46, 39))
    for left, right, light in zip(hem, hem[1:], (1.05, 1.2, 1, 0.8, 0.62), strict=False):
        tent.shape(shade(hide, light), (23, 8), left, right, (25, 8))
        tent.line(shade(hide, 0.5), (24, 8), left)
    for x in range(11, 36, 4):
        tent.line("i", (x, 29), (x + 2, 26), (x + 4, 29))
    tent.shape("k", (18, 44), (24, 29), (30, 44))
    tent.outlined().put(REMAINS["small_skull"], 21, 17)
    return tent


def _totem() -> TileCanvas:
    totem = post(18, 36, 7)
    totem.bands("Ww", 1, 12, 16)
    for x in (2, 13):
        totem.stripes("Rrq", x, 14, 8 + x // 4)
    for side in (-1, 1):
        totem.line("I", (8 + side * 3, 6), (8 + side * 6, 4), (8 + side * 6, 1))
    totem.outlined().put(REMAINS["skull"], 5, 3)
    totem.put(REMAINS["small_skull"], 6, 17)
    return totem


def _midden() -> TileCanvas:
    heap = TileCanvas(48, 30, "midden")
    dice, rubbish = heap.dice, boulders("midden", (48, 32), (4, 4), (98, 82, 66))
    for x in range(1, 47):
        top = 3 + int(((x - 23) / 23) ** 2 * 20) + dice.randrange(2)
        heap.blit(rubbish, (x, top), (x, top, 1, 29 - top - abs(x - 23) // 8))
    heap.outlined()
    for index, (x, y) in enumerate(
        ((20, 4), (12, 11), (28, 10), (5, 19), (21, 14), (35, 17), (14, 20), (27, 21))
    ):
        heap.put(CLAPPER if index % 3 == 0 else PANES[index % 4], x, y)
    return heap


def _campfire(frame: int) -> TileCanvas:
    fire = TileCanvas(20, 18)
    for x, y in ((1, 10), (14, 10), (3, 13), (12, 13), (7, 14)):
        fire.put(["543", "332"], x, y)
    fire.put(["wWWwd.wWd"], 4, 11)
    fire.put(FIRE[(frame + 2) % FRAMES], 4, 1)
    fire.put(FIRE[frame], 5, 4)
    return fire
