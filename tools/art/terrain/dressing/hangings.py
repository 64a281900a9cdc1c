"""What hangs, grows or is scratched on a wall's face. Each is two cells high, as the face is."""

from tools.art.pixels import Grid, sheet, sprite
from tools.art.terrain.canvas import TileCanvas, tone, veil
from tools.art.terrain.grids import REMAINS, STORES

CLOTH = sheet(
    "skull sun pelt",
    """
yddddddddddy yddddddddddy .w....ww....w.
.rRRrrRrrrq. .bBBbbBbbbn. .Ww..wWWw..wW.
.rRrrrrrrrq. .yyyyyyyyyy. ..WWwWVVWwWW..
.ryyyyyyyyq. .bBbbbbbbbn. ..wWWVVVVWWw..
.rRrrrrrrrq. .bBbbYbbbbn. ...WVVWVVVW...
.rRrIIIIrrq. .bBYbybYbbn. ...wVVwWVVw...
.rRIIIIIirq. .bBbyYybbbn. ...WVVWwVWW...
.rRIkIIkirq. .bYyYYYyYbn. ...wWVwWVVw...
.rRIkIIkirq. .bBbyYybbbn. ...WVVWwVWw...
.rRrIIIirrq. .bBYbybYbbn. ...wWVVWVWw...
.rRrIqIqrrq. .bBbbYbbbbn. ..wWWVVVWWWw..
.rRrrrrrrrq. .bBbbbbbbbn. ..WWwWVWWwWW..
.rRrrqrrrrq. .bBbbbbbbbn. .Ww..wWWw..wW.
.rRr.qrrrqq. .yyBbbbbbyy. .w....Ww....w.
.rr..rRr.qq. ...yybbyy... ......w.......
.rq..rr...q. .....yy..... ..............
.r....q..... ............ ..............""",
)
IRONS = sheet(
    "tongs saw hook pan ladle sausages garlic",
    """
x...x .W.. .z. ..z.. .x. .i. .V.
.x.x. .W.. .x. ..z.. .x. rRq .V.
.x.z. xXx. .z. ..z.. .x. rRq IIi
..X.. xXxz .x. .OOo. .x. .i. Iii
.x.z. xXx. .z. OYOOo .x. rRq .V.
.x.z. xXxz .x. OOOoo .x. rRq IIi
.x.z. xXx. .x. OOooo xXz .i. Iii
.x.z. xqxz ..x .ooo. xzz rRq ...
xq.qz xqq. q.x ..... ... rqq ...
q...q .qq. .q. ..... ... ... ...""",
)
MASK = [
    "..5555555544..",
    ".544444444433.",
    "54554444445532",
    "54225444452232",
    "542pk4554pk232",
    "54422454322432",
    "54444454344332",
    ".544422223432.",
    ".544kkkkkk432.",
    ".54kkkkkkkk32.",
    ".54kkkkkkkk32.",
    "..44kkkkkk32..",
    "..4445555332..",
    "...33333322...",
]


def pictures() -> dict[str, TileCanvas]:
    return {
        "skull banner": _hung(CLOTH["skull"]),
        "black banner": _hung(CLOTH["skull"], swap=("qrRy", "k1nB")),
        "sun banner": _hung(CLOTH["sun"]),
        "pelt": _hung(CLOTH["pelt"]),
        "chains": _hung(STORES["chains"], top=9),
        "mask": _hung(MASK, top=7),
        "trophy": _hung(REMAINS["skull"], top=10),
        "shield": _shield(),
        "irons": _rail("tongs", "saw", "hook", "tongs"),
        "pans": _rail("pan", "ladle", "sausages", "garlic"),
        "long chains": _long_chains(),
        "cobweb": _cobweb(),
        "ivy": _creeper("ivy", "mML"),
        "roots": _creeper("roots", "dwW"),
        "damp": _damp(),
        "tallies": _tallies(),
        "claw marks": _claw_marks(),
        "crystals": _crystals(),
        "menu": _menu(),
        "tapestry": _tapestry(),
        "daubs": _daubs(),
        "pit props": _pit_props(),
    }


def _hung(grid: Grid, top: int = 4, swap: tuple[str, str] = ("", "")) -> TileCanvas:
    wall, picture = TileCanvas(16, 32), sprite(grid, swap)
    wall.put(picture, 8 - picture.width // 2, top)
    return wall


def _shield() -> TileCanvas:
    wall = TileCanvas(16, 32)
    for top, foot in ((2, 13), (13, 2)):
        wall.line("W", (top, 6), (foot, 24))
        wall.box("X", top, 4, 1, 4)
    wall.outlined().put(STORES["shield"], 2, 10)
    return wall


def _rail(*names: str) -> TileCanvas:
    wall = TileCanvas(32, 32)
    wall.bands("Ww", 1, 7, 30)
    wall.outlined()
    for index, name in enumerate(names):
        wall.put(IRONS[name], 2 + index * 7, 8)
    return wall


def _long_chains() -> TileCanvas:
    """Draws two chains that sag towards whoever sits below the middle cell."""
    wall = TileCanvas(48, 32)
    for ring, way in ((7, 1), (39, -1)):
        for link in range(10):
            wall.box("xz"[link % 2], ring + way * (link * link // 7), 11 + link * 2, 2, 2)
        wall.put([".xX.", "x..x", "z..z", ".zz."], ring - 2, 6)
    return wall.outlined()


def _cobweb() -> TileCanvas:
    wall = TileCanvas(16, 32)
    for reach, end in ((5, (15, 2)), (9, (12, 10)), (13, (3, 16))):
        wall.line(veil("H", 0.8), (0, 0), end)
        wall.line(veil("H", 0.55), (reach, 0), (reach * 0.6, reach * 0.5), (0, reach))
    return wall


def _creeper(seed: str, inks: str) -> TileCanvas:
    wall = TileCanvas(16, 32, seed)
    dice = wall.dice
    for x in (2, 6, 9, 13):
        for y in range(dice.randint(10, 28)):
            x = min(max(x + dice.choice((-1, 0, 0, 1)), 1), 13)
            wall.stripes(inks[1::-1], x, y, 1)
            if y % 3 == 0:
                wall.box(inks[2], x + dice.choice((-1, 1)), y, 2)
    return wall


def _damp() -> TileCanvas:
    wall = TileCanvas(16, 32, "damp")
    for x in range(16):
        height = wall.dice.randint(2, 8) + 2 * min(x, 15 - x)
        wall.box(veil("m", 0.55), x, 32 - height, 1, height)
        wall.box(veil("M", 0.6), x, 32 - height // 3, 1, height // 3)
    return wall


def _tallies() -> TileCanvas:
    wall = TileCanvas(32, 32, "tallies")
    for row, y in enumerate(range(4, 28, 6)):
        for left in range(1, 24, 10):
            x, chalk = left + wall.dice.randint(0, 2), tone("I", wall.dice.uniform(0.6, 0.85))
            for stroke in range(x, x + 8, 2):
                wall.line(chalk, (stroke, y), (stroke + wall.dice.randint(-row, row) // 2, y + 3))
            wall.line(chalk, (x - 1, y + 3), (x + 7, y + 1))
    return wall


def _claw_marks() -> TileCanvas:
    wall = TileCanvas(16, 32)
    for x in (2, 5, 8):
        wall.line("k", (x + 1, 12), (x + 5, 24))
        wall.line("5", (x, 12), (x + 4, 24))
    return wall


def _crystals() -> TileCanvas:
    wall = TileCanvas(16, 32)
    for x, y, height in ((6, 11, 9), (2, 16, 4), (10, 15, 5)):
        wall.put([".P.", *["XPB"] * height, "xBb"], x - 1, y)
    return wall


def _menu() -> TileCanvas:
    wall = TileCanvas(32, 32, "menu")
    wall.box("V", 3, 3, 26, 19)
    wall.box((34, 40, 44), 4, 4, 24, 17)
    wall.box("Y", 10, 6, 12)
    for y in range(9, 20, 3):
        for x in range(6, wall.dice.randint(14, 20), 4):
            wall.box("I", x, y, wall.dice.randint(2, 3))
        wall.box("O", 24, y, 2)
    return wall.outlined()


def _pit_props() -> TileCanvas:
    wall = TileCanvas(48, 32)
    for x, way in ((5, 1), (39, -1)):
        wall.stripes("VWWw", x, 4, 28)
        for step in range(7):
            wall.box("w", x + way * (3 + step), 13 - step, 3)
    wall.bands("VWWw", 2, 3, 44)
    for x in (6, 40):
        wall.box("x", x, 4, 2, 2)
    return wall.outlined()


def _tapestry() -> TileCanvas:
    """Draws a tree on a faded ground, rotting from the hem up."""
    wall = TileCanvas(32, 32, "tapestry")
    for x in range(4, 28):
        drop = 17 + wall.dice.randint(0, 4) + abs(x - 19) // 3
        ground = tone("y", 0.6) if x in (5, 26) else (104, 70, 78) if x % 4 else (84, 56, 66)
        wall.box(ground, x, 3, 1, drop)
    wall.oval((84, 104, 84), 10, 7, 12, 8)
    wall.box(tone("i", 0.8), 15, 12, 2, 7)
    for x, y in ((12, 10), (16, 8), (19, 11)):
        wall.box(tone("y", 0.85), x, y)
    wall.bands("iw", 2, 2, 28)
    return wall.outlined()


def _daubs() -> TileCanvas:
    """Draws a warning from someone who cannot write."""
    wall, paint = TileCanvas(16, 32), veil("R", 0.85)
    wall.oval(paint, 3, 9, 10, 9, 1)
    for stroke in (((3, 12), (0, 8)), ((12, 12), (15, 8)), ((5, 12), (6, 13)), ((10, 12), (9, 13))):
        wall.line(paint, *stroke)
    wall.line(paint, (6, 15), (9, 15), (9, 22))
    wall.box(paint, 5, 17, 1, 3)
    return wall
