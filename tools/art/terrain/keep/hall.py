"""The furniture of the hall, its gallery and the chapel. A tall piece blocks only its lowest row."""

from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.grids import STORES, TABLEWARE
from tools.art.terrain.keep.emblems import EMBLEMS
from tools.art.terrain.woodwork import table


def pictures() -> dict[str, TileCanvas]:
    return {
        "feast table": _feast_table(),
        "balustrade": _balustrade(),
        "great chair": _great_chair(),
        "harp": _harp(),
        "drum": _drum(),
        "pew": _pew(),
        "money bags": _money_bags(),
    }


def laid_table(width: int, height: int) -> TileCanvas:
    """Draws a table under a red cloth with a gold fringe."""
    top = height - 16
    board = table(width, height, top, "wwd")
    board.bands(["r", *[tone("q", 1.25)] * 9, "r", "q"], 1, top + 1, width - 2)
    for x in range(3, width - 2, 4):
        board.box("y", x, top + 12, 1, 2)
    return board


def _feast_table() -> TileCanvas:
    board = laid_table(80, 16)
    for x in range(4, 80, 16):
        board.put(EMBLEMS["plate"], x, 1 + x // 16 % 2 * 4)
    for x in (13, 45, 61):
        board.put(EMBLEMS["goblet"], x, 0)
    board.put(TABLEWARE["bottle"], 29, 0)
    return board


def _balustrade() -> TileCanvas:
    rail = TileCanvas(16, 16)
    for x in range(0, 16, 4):
        rail.stripes("Wwk", x, 3, 7)
        rail.box("V", x, 6, 2)
    rail.bands("kVWd", 0, 0, 16)
    rail.bands(["W", "d", "r", "r", "q", "k"], 0, 10, 16)
    for x in (1, 9):
        rail.line("y", (x - 1, 12), (x + 2, 14), (x + 3, 14), (x + 6, 12))
    return rail


def _great_chair() -> TileCanvas:
    chair = TileCanvas(16, 32)
    chair.shape("y", (2, 8), (7, 2), (8, 2), (13, 8), (13, 30), (2, 30))
    chair.shape("1", (4, 9), (7, 5), (8, 5), (11, 9), (11, 22), (4, 22))
    chair.line("Y", (2, 30), (2, 8), (7, 2))
    chair.bands("RrrqYdd", 3, 23, 10)
    chair.outlined().put(EMBLEMS["wolf"], 3, 9)
    return chair


def _harp() -> TileCanvas:
    harp = TileCanvas(16, 32)
    for x in range(5, 13, 2):
        harp.line(tone("I", 0.8), (x, 11), (x, 33 - x))
    for shift, ink in ((1, "o"), (0, "y")):
        harp.line(
            ink,
            (2 + shift, 29),
            (2 + shift, 7),
            (6, 8 + shift),
            (10, 12 + shift),
            (13, 11),
            (13 + shift, 18),
            (5 + shift, 29),
        )
    harp.bands("Wd", 1, 29, 9)
    return harp.outlined()


def _drum() -> TileCanvas:
    drum = TileCanvas(16, 16)
    drum.oval("q", 2, 8, 12, 7)
    drum.box("r", 2, 5, 12, 7)
    drum.line("Y", (2, 7), (4, 12), (7, 8), (10, 12), (13, 7))
    drum.oval("I", 2, 2, 12, 6)
    return drum.outlined()


def _pew() -> TileCanvas:
    pew = TileCanvas(32, 16)
    pew.bands("WWwdVWwwwd", 2, 3, 28)
    for x in (1, 28):
        pew.stripes("VWw", x, 1, 14)
    return pew.outlined()


def _money_bags() -> TileCanvas:
    heap = TileCanvas(32, 16)
    for x, y in ((1, 2), (11, 0), (19, 4)):
        heap.put(STORES["sack"], x, y)
    for x, y in ((8, 10), (13, 9)):
        heap.put(TABLEWARE["coins"], x, y)
    return heap
