"""The lights of the crypts: green corpse-fire, the demon's violet, and one honest lamp."""

from functools import partial

import pygame as pg

from tools.art.pixels import FLAME, PALETTE, Grid, sheet, sprite
from tools.art.terrain.canvas import TileCanvas
from tools.art.terrain.grids import REMAINS
from tools.art.terrain.props.flames import FIRE, TORCH_FIRE, WICK, animated

STANDS = sheet(
    "bracket cresset lamp",
    """
zxxxxxz I...........I .....y.....
.zzzz1. Ii.........iI .yYYYYYyy.y
...z... .Ii2222222iI. yYYyyyyyyy.
..zx... .4444333322.. ..yyyyoo...
....... ..43333221... ....yo.....
....... ....3321..... ...yYyo....
....... ....4321..... ...........
....... ...443221.... ...........
....... ....4321..... ...........
....... ....4321..... ...........
....... ..44433221... ...........
....... .4433332211.. ...........""",
)


def pictures() -> dict[str, pg.Surface]:
    return (
        animated("corpse_lamp", _corpse_lamp)
        | animated("corpse_cresset", partial(_cresset, "tTT"))
        | animated("night_cresset", partial(_cresset, "ppP"))
        | animated("corpse_candle", _corpse_candle)
        | animated("last_lamp", _last_lamp)
    )


def _burn(canvas: TileCanvas, fire: Grid, inks: str, left: int, top: int) -> None:
    """Adds fire of another colour, which like any fire has no outline."""
    for y, row in enumerate(fire):
        for x, letter in enumerate(row):
            if letter in FLAME:
                canvas.box(PALETTE[inks[FLAME.index(letter)]], left + x, top + y)


def _corpse_lamp(frame: int) -> TileCanvas:
    """Draws a skull on a bracket, high on the lower cell of a wall's face."""
    lamp = TileCanvas(9, 28)
    lamp.put(STANDS["bracket"], 0, 12)
    lamp.put(REMAINS["skull"], 0, 6)
    _burn(lamp, TORCH_FIRE[frame], "ttT", 2, 0)
    for x in (2, 4):
        lamp.box("T", x, 9)
    return lamp


def _cresset(inks: str, frame: int) -> TileCanvas:
    cresset = TileCanvas(15, 21)
    cresset.put(STANDS["cresset"], 0, 6)
    _burn(cresset, FIRE[frame], inks[0] * 2 + inks[2], 3, 2)
    return cresset


def _corpse_candle(frame: int) -> TileCanvas:
    candles = TileCanvas(13, 15)
    for number, (x, height) in enumerate(((4, 7), (0, 4), (8, 3))):
        candles.put(sprite(["Ii"] * height), x, 12 - height)
        _burn(candles, WICK[(frame + number) % len(WICK)], "ttT", x, 10 - height)
    return candles


def _last_lamp(frame: int) -> TileCanvas:
    """Draws a lamp on an altar, with a clean cloth."""
    altar = TileCanvas(32, 32)
    altar.bands("55555444k3333333222", 2, 12, 28)
    altar.bands("IIIIIIIiiiiiiyi", 9, 12, 14)
    altar.put([".Y.", "YYY", ".Y."], 13, 19)
    altar.outlined().put(STANDS["lamp"], 9, 8)
    altar.put(TORCH_FIRE[frame], 12, 1)
    return altar
