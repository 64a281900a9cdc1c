"""What grows, spills or gets dropped on a floor. None of it is in the way."""

from math import hypot

from tools.art.pixels import Grid, sprite
from tools.art.terrain.canvas import TileCanvas, tone, veil
from tools.art.terrain.grids import REMAINS, TABLEWARE
from tools.art.terrain.textures import TilingNoise

BOOT = ((0, 3), (4, 1))  # where the sole and the heel begin, and their lengths


def pictures() -> dict[str, TileCanvas]:
    moss = [veil("m", 0.55), veil("M", 0.6), veil("L", 0.5)]
    blood = [veil("q", 0.6), veil("q", 0.85), veil("r", 0.6)]
    bones = [REMAINS[name] for name in ("bone", "ribs", "small_skull")]
    return {
        "moss bed": _patch("moss bed", 48, 32, moss),
        "moss": _patch("moss", 32, 16, moss),
        "moss tuft": _patch("moss tuft", 16, 16, moss),
        "blood pool": _patch("blood pool", 32, 32, blood),
        "blood": _patch("blood", 16, 16, blood),
        "soot": _patch("soot", 48, 32, [veil("k", 0.2), veil("k", 0.35), veil("k", 0.5)]),
        "drifted earth": _patch("drift", 48, 32, [(100, 84, 74, opacity) for opacity in (130, 210, 255)]),
        "dust": _patch("dust", 48, 32, [veil("i", 0.14), veil("i", 0.26), veil("i", 0.38)]),
        "puddle": _puddle(),
        "creeping moss": _creeping(moss),
        "straw bed": _straw(48, 32, 260),
        "straw": _straw(32, 16, 44),
        "leaves": _leaves(),
        **{f"grit {count}": _grit(count) for count in (2, 3, 5, 8)},
        "tracks north": _tracks(north=True),
        "tracks east": _tracks(north=False),
        "skeleton": _strewn(32, (REMAINS["skeleton"], 7, 4)),
        "skull": _strewn(16, (REMAINS["skull"], 4, 5)),
        "bones": _strewn(16, (bones[0], 0, 2), (bones[0], 7, 9)),
        "ribs": _strewn(16, (bones[1], 1, 8), (bones[2], 9, 2)),
        "toadstools": _strewn(16, (REMAINS["shrooms"], 0, 3)),
        "small toadstools": _strewn(16, (REMAINS["small_shrooms"], 1, 3), (REMAINS["small_shrooms"], 8, 8)),
        "bowl": _strewn(16, (TABLEWARE["bowl"], 3, 6)),
        "planks": _planks(),
        "broken pick": _broken_tool(["..xXXx..", ".xz..zxz", "x......z"]),
        "broken shovel": _broken_tool([".xXxz", "xXxxz", "xxxzz", ".zz.."]),
        "drain": _drain(),
    }


def _patch(seed: str, width: int, height: int, inks: list[tuple[int, int, int, int]]) -> TileCanvas:
    """Draws a ragged blot, whose inks run from its edge to its heart."""
    patch = TileCanvas(width, height, seed)
    broad, fine = TilingNoise(patch.dice, width, height, 6), TilingNoise(patch.dice, width, height, 2)
    for x, y in patch.points():
        inward = 1 - hypot((x + 0.5) / width * 2 - 1, (y + 0.5) / height * 2 - 1)
        level = inward * 0.9 + broad(x, y) * 0.6 + fine(x, y) * 0.45 - 0.78
        if level > 0 and inward > 0:
            patch.box(inks[min(int(level * 5), len(inks) - 1)], x, y)
    return patch


def _creeping(inks: list[tuple[int, int, int, int]]) -> TileCanvas:
    """Draws a growth that is thickest along its top edge, which goes at the foot of a wall."""
    moss = TileCanvas(48, 16)
    moss.put(_patch("creeping", 48, 28, inks), 0, -13)
    return moss


def _puddle() -> TileCanvas:
    puddle = TileCanvas(48, 32)
    for grow, ink in ((2, tone("1", 1)), (1, (58, 88, 124)), (0, (40, 66, 104))):
        for x, y, width, height in ((9, 9, 24, 10), (19, 14, 22, 9), (5, 14, 16, 7)):
            puddle.oval(ink, x - grow, y - grow, width + 2 * grow, height + 2 * grow)
    for x, y, length in ((16, 12, 6), (22, 16, 7), (9, 16, 4), (33, 18, 4)):
        puddle.box("x", x, y, length)
    return puddle


def _straw(width: int, height: int, stalks: int) -> TileCanvas:
    straw = TileCanvas(width, height, "straw")
    dice = straw.dice
    for _ in range(stalks):
        x, y = dice.triangular(3, width - 3), dice.triangular(1, height - 1)
        straw.line(
            tone(dice.choice("wWVVyi"), 0.72), (x, y), (x + dice.randint(-4, 4), y + dice.randint(-1, 1))
        )
    return straw


def _leaves() -> TileCanvas:
    leaves = TileCanvas(48, 32, "leaves")
    dice = leaves.dice
    for _ in range(22):
        x, y, ink = int(dice.triangular(0, 45)), int(dice.triangular(0, 29)), dice.choice("ooOyMV")
        leaves.bands((ink, "d"), x, y + 1, 2)
        leaves.box(ink, x + dice.choice((-1, 1)), y, 2)
    return leaves


def _grit(count: int) -> TileCanvas:
    grit = TileCanvas(16, 16, f"grit {count}")
    for _ in range(count):
        x, y, size = grit.dice.randrange(13), grit.dice.randrange(13), grit.dice.choice((2, 2, 3))
        grit.box("1", x + 1, y + size - 1, size)
        grit.bands("543"[3 - size : 2], x, y, size)
    return grit


def _tracks(*, north: bool) -> TileCanvas:
    tracks = TileCanvas(16, 16)
    for across, along in ((4, 1), (9, 9)):
        for start, length in BOOT:
            rect = (across, along + start, 2, length) if north else (along + start, across, length, 2)
            tracks.box(veil("k", 0.5), *rect)
    return tracks


def _strewn(width: int, *things: tuple[Grid, int, int]) -> TileCanvas:
    floor = TileCanvas(width, 16)
    floor.blits([(sprite(grid), (x, y)) for grid, x, y in things])
    return floor


def _planks() -> TileCanvas:
    planks = TileCanvas(32, 16)
    for (x, y), (end_x, end_y) in (((3, 10), (19, 5)), ((12, 3), (27, 10)), ((6, 12), (12, 12))):
        for drop, ink in enumerate("VWd"):
            planks.line(ink, (x, y + drop), (end_x - drop, end_y + drop))
    return planks.outlined()


def _broken_tool(head: Grid) -> TileCanvas:
    tool = TileCanvas(16, 16)
    for drop, ink in enumerate("Vw"):
        tool.line(ink, (5 + drop, 4), (7 + drop, 9))
        tool.line(ink, (8, 13 + drop), (14, 11 + drop))
    tool.outlined().put(head, 0, 1)
    return tool


def _drain() -> TileCanvas:
    drain = TileCanvas(16, 16)
    drain.oval("1", 0, 2, 16, 13)
    drain.oval("x", 1, 3, 14, 11)
    drain.oval("k", 2, 4, 12, 9)
    for x in (4, 7, 10):
        drain.stripes("xz", x, 4, 9)
    return drain
