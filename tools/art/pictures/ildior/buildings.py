"""The fortress on its crag, and the cottages of Nether Ash. All are painted unlit."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import Field, Spot, X, Y
from tools.art.pictures.masonry import STONE, cobbles, courses, relief, stonework, timber

SLATE = "14101c 2a2838 3c4058 586080 8890a8"
THATCH = "3a2420 66402a 926238 bc8a52 e0b868"
# From the back to the front: how far right of the gate, half its width, its height, and its roof's.
TOWERS = (
    (27, 6, 70, 17),
    (-23, 6, 55, 15),
    (3, 17, 62, 0),
    (-3, 6, 82, 18),
    (0, 58, 22, 0),
    (-58, 8, 34, 16),
    (58, 8, 40, 17),
    (34, 6, 31, 0),
    (-34, 6, 29, 0),
    (0, 12, 29, 0),
    (-13, 5, 36, 0),
    (13, 5, 36, 0),
)


def fortress(gate: Spot, scale: float, windows: str, banner: str) -> Painting:
    canvas, (x, y) = Painting(), gate
    _crag(canvas, gate, scale)
    for tower in TOWERS:
        across, half, height, roof = (round(measure * scale) for measure in tower)
        middle, top = x + across, y - height
        turn = (X - middle) / half
        body = f.box(middle - half, top, 2 * half + 1, height + 2)
        head = f.box(middle - half - 1, top - 3, 2 * half + 3, 6) & ((top <= Y) | ((X - middle + 1) % 5 < 3))
        value = 0.42 + relief(courses(X, Y, 6, 3)) * 0.36 - turn * (0.2 if half < 10 else 0.05)
        value -= f.box(0, top + 3, f.WIDTH, 2) * 0.25 + np.clip((Y - top) / height, 0, 1) * 0.16
        canvas.paint(body | head, f.ramp(value + head * 0.1, STONE, 0), outline=True)
        if roof:
            cone = f.polygons([(middle - half - 2, top), (middle, top - roof), (middle + half + 2, top)])
            canvas.paint(cone, f.ramp(0.55 - turn * 0.4 - (Y % 3 == 0) * 0.15, SLATE, 0), outline=True)
            peak, fly = top - roof, 11 * scale
            canvas.paint(f.box(middle, peak - 6, 1, 6), "14101c")
            canvas.paint(
                f.polygons([(middle + 1, peak - 7), (middle + fly, peak - 4), (middle + 1, peak - 4)]), banner
            )
        for down in range(round(8 * scale), height - round(20 * scale), round(13 * scale)):
            for aside in (-9, 0, 9) if tower[1] == 17 else (0,):
                slit = f.box(middle + round(aside * scale) - 1, top + down, 2, round(5 * scale))
                canvas.paint(slit, windows, outline=True)
    for aside in (-24, 23, 46, -46):
        canvas.paint(
            f.box(x + aside * scale - 2, y - 18 * scale, 5 * scale, 13 * scale)
            & ((X % 2 > 0) | (y - 7 * scale > Y)),
            banner,
        )
    arch = f.ellipse((x, y - 9 * scale), 6 * scale, 7 * scale) | f.box(
        x - 5.5 * scale, y - 9 * scale, 11.5 * scale, 9 * scale + 2
    )
    canvas.paint(arch, f.ramp((Y - y + 18 * scale) / (20 * scale), "541626 e8501e ffaa38", 0), outline=True)
    canvas.paint(arch & ((X - x) % 3 == 0) & (y - 7 * scale > Y), "14101c")
    return canvas


def _crag(canvas: Painting, gate: Spot, scale: float) -> None:
    x, y = gate
    drop = (Y - y) / scale
    rock = (drop >= 0) & (abs(X - x) / scale < 64 + drop * 1.3 + f.noise(5, 4, 2, 2) * 12)
    rock &= drop < 17 + f.noise(9, 1e9, 7, 2) * 14
    value = relief(cobbles(7, 11, 3)) * 0.75 - drop / 110 - (X - x) / scale / 700
    turf = drop + f.noise(6, 3, 4, 2) * 22 > 27
    canvas.paint(rock, f.ramp(value, STONE, 0))
    canvas.paint(rock & turf, f.ramp(value + 0.1, "12241f 1c3428 284632 3a5c38", 0))


def cottage(canvas: Painting, foot: tuple[int, int], width: int, lived_in: bool) -> Spot:
    """Paints a cottage whose door stands open. Returns the top of its chimney."""
    (x, y), half, wall = foot, width // 2, round(width * 0.33)
    eaves, ridge, post = y - wall, y - round(width * 0.72), max(width // 30, 1)
    front = f.box(x - half, eaves, width, wall)
    plaster = 0.62 + f.noise(5, 3, x, 2) * 0.3 - (eaves + wall / 3 > Y) * 0.4
    canvas.paint(front, f.ramp(plaster, "4c4048 847468 b0a48c eee6d0", 0.3), outline=True)
    canvas.paint(front & ((X - x + half) % ((width - post) // 4) < post), timber(-0.15))
    canvas.paint(front & (y - wall / 5 < Y), stonework(courses(X, Y, 6, 3), 0.1))
    left, top, wide = x - width * 0.2, y - wall * 0.72, width * 0.15
    canvas.paint(f.box(left, top, wide, y - top), "ffaa38" if lived_in else "0e0c16", outline=True)
    leaf = f.polygons([(left, top), (left - wide * 0.6, top + 2), (left - wide * 0.6, y + 2), (left, y - 1)])
    canvas.paint(leaf, timber(0.1), outline=True)
    for across in (0.08, 0.32):
        pane = f.box(x + width * across, top + 1, width * 0.1, wall * 0.32)
        canvas.paint(pane, "ffaa38" if lived_in else "1c2030", outline=True)
        canvas.paint(pane & (int(x + width * (across + 0.05) + 0.5) == X), "3a2420")
    chimney = x + width * 0.22, ridge - width * 0.12
    canvas.paint(
        f.box(*chimney, width * 0.11, width * 0.2), stonework(courses(X, Y, 4, 3), 0.2, 0), outline=True
    )
    _thatch(canvas, x, half, ridge, eaves)
    return chimney[0] + width * 0.05, chimney[1]


def _thatch(canvas: Painting, x: int, half: int, ridge: int, eaves: int) -> None:
    down = (Y - ridge) / (eaves - ridge)
    reach = half * (0.62 + 0.52 * np.clip(down, 0, 1) ** 0.7)
    roof = (down >= 0) & (eaves + f.noise(2, 1e9, 3) * 2.5 > Y) & (abs(X - x) < reach)
    layers = (down * 3 + f.noise(3, 1e9, 5) * 0.25) % 1
    value = 0.55 + f.noise(1, 5, 2) * 0.35 - layers * 0.3 - (X - x) / half * 0.12
    canvas.paint(roof, f.ramp(value, THATCH, 0), outline=True)
    canvas.paint(roof & (f.noise(8, 5, x, 3) < 0.3), f.ramp(value, "284632 4c743e 7ea050", 0))


def bell_cote(canvas: Painting, x: int, y: int) -> None:
    """Paints a bell cote with a hook and no bell."""
    frame = f.box(x - 11, y - 44, 3, 44) | f.box(x + 9, y - 44, 3, 44) | f.box(x - 11, y - 40, 23, 3)
    frame |= f.strokes([(x - 10, y - 12), (x - 17, y - 1)], [(x + 10, y - 12), (x + 17, y - 1)], width=2)
    canvas.paint(frame, timber(0.1), outline=True)
    canvas.paint(f.strokes([(x, y - 37), (x, y - 33), (x + 2, y - 31), (x + 3, y - 33)]), "8896ae")
    canvas.paint(f.strokes([(x - 5, y - 37), (x - 4, y - 24), (x - 2, y - 14)]), "bc8a52")
    roof = f.polygons([(x - 17, y - 43), (x, y - 57), (x + 17, y - 43)])
    canvas.paint(roof, f.ramp(relief(courses(X, Y, 4, 3)) + (x > X) * 0.2, SLATE, 0), outline=True)


def rimmed(layer: Painting, dx: int, tint: tuple[float, float, float]) -> Field:
    """Returns the light on the edges that face the sky, and the sun or moon."""
    return np.asarray(
        (f.edge(layer.covered, dx, 0) | f.edge(layer.covered, 0, -2))[..., None] * np.array(tint)
    )
