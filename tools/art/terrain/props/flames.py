"""Things that burn, in four frames each."""

from collections.abc import Callable

import pygame as pg

from tools.art.pixels import Grid, sheet, sprite
from tools.art.terrain.canvas import TileCanvas

FRAMES = 4
FIRE = list(
    sheet(
        "0 1 2 3",
        """
....f.... ...e..... .....e... ......e..
...ff..f. ...f..... .....f... ..e.f....
.f.fFf... ..fff.f.. .e..ff... ...ff....
.ffFFff.. ..fFff... ..ffFff.. ..fFff.f.
ffFFFFff. .ffFFFff. .ffFFFff. .ffFFfff.
efFFFFfe. efFFFFffe effFFFFfe efFFFFFfe
eeffffee. .eeffffee .eeffffe. eeffffee.""",
    ).values()
)
TORCH_FIRE = list(
    sheet(
        "0 1 2 3",
        """
..f.. ...e. .e... ..e..
.ff.. ..f.. ..f.. ...f.
.fFf. ..ff. .ff.. ..ff.
ffFf. .fFff fFff. .fFf.
fFFFf fFFFf fFFff ffFFf
fFFFf fFFFf fFFFf fFFFf
.eFe. .eFe. .eFe. .eFe.""",
    ).values()
)
WICK = [[".f.", "fFf", ".F."], ["..f", ".Ff", ".F."], [".e.", ".F.", "fFf"], ["f..", "fF.", ".F."]]
HOLDERS = sheet(
    "brazier sconce candle candelabrum",
    """
z.........z zxxzz .I. .I...I...I.
xeeeeeeeeez .zWz. IIi .i...i...i.
xXxxxxxzzzz ..W.. IIi yYy.yYy.yYy
.zxxzzzzz1. .zxz. yYy .y...y...y.
...zxzz1... ..w.. ... ..yyyYyyy..
....xzz.... ..... ... .....y.....
...zxzzz... ..... ... ....yYy....
..x..z..z.. ..... ... .....y.....
.xz..z...z. ..... ... .....y.....
........... ..... ... .....y.....
........... ..... ... ....yYy....
........... ..... ... ..yYYyyyy..""",
)
WITCHFIRE = ("efF", "ppP")


def pictures() -> dict[str, pg.Surface]:
    return (
        animated("torch", lambda frame: _torch(TORCH_FIRE[frame]))
        | animated("witch_torch", lambda frame: _torch(TORCH_FIRE[frame], WITCHFIRE))
        | animated("brazier", _brazier)
        | animated("candle", lambda frame: sprite(WICK[frame] + HOLDERS["candle"] + ["..."] * 2))
        | animated("candelabrum", _candelabrum)
        | animated("hearth", _hearth)
    )


def animated(name: str, draw: Callable[[int], pg.Surface]) -> dict[str, pg.Surface]:
    return {f"{name}@{frame}" if frame else name: draw(frame) for frame in range(FRAMES)}


def _torch(fire: Grid, swap: tuple[str, str] = ("", "")) -> TileCanvas:
    """Draws a torch that hangs high on the lower cell of a wall's face."""
    torch = TileCanvas(7, 25)
    torch.put(HOLDERS["sconce"], 0, 7)
    torch.put(sprite(fire, swap), 0, 0)
    return torch


def _brazier(frame: int) -> TileCanvas:
    brazier = TileCanvas(13, 19)
    brazier.put(HOLDERS["brazier"], 0, 6)
    brazier.put(FIRE[frame], 1, 0)
    return brazier


def _candelabrum(frame: int) -> TileCanvas:
    stand = TileCanvas(13, 19)
    stand.put(HOLDERS["candelabrum"], 0, 3)
    for arm in range(3):
        stand.put(WICK[(frame + arm) % FRAMES], arm * 4, 0)
    return stand


def _hearth(frame: int) -> TileCanvas:
    """Draws a cauldron over a fire, to stand in a fireplace."""
    hearth = TileCanvas(23, 21)
    for index, x in enumerate((0, 12, 6)):
        hearth.put(FIRE[(frame + index) % FRAMES], x, 10)
    hearth.put(["wWWwd.wWWwwd.wWwd"], 2, 18)
    hearth.stripes("z", 11, 0, 5)
    hearth.put(
        [".xxxxxxxxz.", "xoOoOOoooOz", "zxxxxxzzzz1", "z2z22222211", "z2222222111", ".222221111."], 5, 4
    )
    hearth.box("i", 8 + frame * 2, 3 - frame % 2 * 2)
    return hearth
