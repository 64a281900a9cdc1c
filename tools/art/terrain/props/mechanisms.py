"""Props that move, burn, block or are worked. `name@roll1` and on are shown while one rolls."""

from math import cos, hypot, pi, sin, sqrt
from pathlib import Path
from random import Random

import pygame as pg

from tools.art.figures.grid_files import read_grids
from tools.art.pixels import sprite
from tools.art.terrain.canvas import TileCanvas
from tools.art.terrain.grids import STORES, TABLEWARE
from tools.art.terrain.props import doors

GRIDS = read_grids(Path(__file__).with_suffix(".txt"))
BOULDER_FRAMES, CART_FRAMES = 8, 3


def pictures() -> dict[str, pg.Surface]:
    plain = doors.pictures()
    return {
        "boulder": _boulder(0),
        **{f"boulder@roll{n}": _boulder(n / BOULDER_FRAMES) for n in range(1, BOULDER_FRAMES)},
        "mine_cart": _cart(0),
        **{f"mine_cart@roll{n}": _cart(n) for n in range(1, CART_FRAMES)},
        "lever": _lever(-1),
        "lever_pulled": _lever(1),
        "oil_barrel": sprite(GRIDS["oil_barrel"]),
        "barrel": sprite(STORES["barrel"]),
        "crate": sprite(STORES["crate"]),
        "barricade": _barricade(),
        "pressure_plate": _plate(),
        "flame_statue": sprite(GRIDS["flame_statue"]),
        "stall": _stall(),
        "sphinx": sprite(GRIDS["sphinx"]),
        "riddle_door": _with_face(plain["heavy_door"]),
        **{f"riddle_door{pose}": plain[f"heavy_door{pose}"] for pose in ("@open", "_side", "_side@open")},
    }


def _boulder(turn: float) -> TileCanvas:
    """Draws a ball of rock, `turn` of the way round. Its pits turn with it, and its light does not."""
    rock, radius, chance = TileCanvas(20, 20), 9, Random("boulder")
    pits = [pg.Vector3([chance.gauss(0, 1) for _ in range(3)]).normalize() for _ in range(22)]
    pits = [pit.rotate_z(turn * 360) for pit in pits]
    for x, y in rock.points():
        across, down = (x - 9.5) / radius, (y - 9.5) / radius
        if hypot(across, down) <= 1:
            normal = pg.Vector3(across, down, sqrt(max(1 - across**2 - down**2, 0)))
            light = 1.7 + 2.7 * normal.dot((-0.45, -0.65, 0.6)) + (x + y) % 2 * 0.25
            nearest = min(normal.distance_to(pit) for pit in pits)
            light += -1.4 if nearest < 0.17 else 0.5 if nearest < 0.27 else 0
            rock.box("12345"[min(max(int(light), 0), 4)], x, y)
    return rock.outlined()


def _cart(frame: int) -> TileCanvas:
    cart, jolt = TileCanvas(20, 19), frame % 2
    for x, y, ore in ((2, 3, "43"), (11, 3, "32"), (6, 1, "54")):
        cart.oval(ore[1], x, y + 1 - jolt, 7, 6)
        cart.oval(ore[0], x + 1, y + 1 - jolt, 4, 3)
        cart.box("Y", x + 4, y + 3 - jolt)
    top = 7 - jolt
    cart.shape("z", (1, top), (18, top), (16, top + 7), (3, top + 7))
    cart.bands("Xx2", 1, top, 18)
    for x in (4, 9, 15):
        cart.box("x", x, top + 3, 1, 4)
    cart.box("o", 11, top + 4, 3, 2)
    for x in (3, 11):
        cart.oval("k", x - 1, 11, 8, 7)
        cart.oval("x", x, 12, 6, 6)
        cart.oval("1", x + 1, 13, 4, 4)
        angle = frame * pi / 3
        dx, dy = 1.5 * cos(angle), 1.5 * sin(angle)
        cart.line("X", (x + 3 - dx, 15 - dy), (x + 2.5 + dx, 14.5 + dy))
    return cart.outlined()


def _lever(side: int) -> TileCanvas:
    lever, tip = TileCanvas(17, 16), 8 + 5 * side
    lever.line("V", (8, 11), (tip, 4))
    lever.line("w", (9, 11), (tip + 1, 4))
    knob = "Rr" if side < 0 else "LM"
    lever.oval(knob[1], tip - 2, 1, 5, 5)
    lever.box(knob[0], tip - 1, 2, 2, 2)
    lever.oval("z", 4, 8, 9, 7)
    lever.oval("x", 5, 8, 6, 4)
    lever.box("Y", 8, 10)
    lever.bands("532", 2, 12, 13)
    return lever.outlined()


def _barricade() -> TileCanvas:
    fence = TileCanvas(20, 19)
    for x, top in ((3, 2), (9, 1), (15, 3)):
        fence.stripes("VWw", x - 1, top + 2, 16 - top)
        fence.box("I", x, top, 1, 2)
    fence.outlined()
    for start, end in ((7, 12), (14, 9)):
        for drop, ink in enumerate("kVWwk"):
            fence.line(ink, (1, start + drop - 1), (18, end + drop - 1))
        fence.box("X", 3, start + 1)
        fence.box("X", 16, end + 1)
    return fence.outlined()


def _plate() -> TileCanvas:
    plate = TileCanvas(14, 12)
    for ink, *box in (("k", 0, 0, 14, 12), ("2", 1, 1, 12, 10), ("5", 1, 1, 12, 8), ("4", 2, 2, 11, 7)):
        plate.box(ink, *box)
    plate.line("2", (7, 2), (11, 5), (7, 8), (3, 5), (7, 2))
    plate.box("y", 6, 5, 3)
    return plate


def _stall() -> TileCanvas:
    stall = TileCanvas(34, 33)
    for x in (2, 30):
        stall.stripes("Ww", x, 8, 24)
    stall.bands("VVVWdWwWwWwd", 1, 20, 32)
    stall.box("b", 11, 23, 12, 7)
    stall.box("y", 11, 30, 12)
    stall.oval("Y", 15, 24, 5, 5)
    for stripe in range(8):
        light, dark = "Bb" if stripe % 2 else "Ii"
        stall.bands(light * 6 + dark * 2, 1 + stripe * 4, 1, 4)
        stall.box(dark, 2 + stripe * 4, 9, 2)
    stall.outlined()
    for name, x, y in (("bottle", 4, 13), ("flask", 9, 13), ("book", 14, 14), ("coins", 23, 16)):
        stall.put(TABLEWARE[name], x, y)
    return stall


def _with_face(door: pg.Surface) -> pg.Surface:
    door, face = door.copy(), sprite(GRIDS["door_face"])
    door.blit(face, face.get_rect(center=(door.width // 2, door.height // 2)))
    return door
