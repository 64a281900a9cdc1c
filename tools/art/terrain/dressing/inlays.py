"""What has been laid on a floor on purpose: rugs, circles and slabs."""

from math import atan2, cos, hypot, pi, sin

from tools.art.pixels import PALETTE
from tools.art.terrain.canvas import Point, TileCanvas, tone, veil
from tools.art.terrain.textures import block


def pictures() -> dict[str, TileCanvas]:
    return {
        "ritual circle": _ritual_circle(),
        "sun mosaic": _sun_mosaic(),
        "red rug": _rug(96, 48, "qyr"),
        "green rug": _rug(48, 32, "miM"),
        "slab": _slab(),
        "shelf": _shelf(),
        "sunlight": _sunlight(),
        "sunbeam": _sunbeam(),
    }


def _rug(width: int, height: int, inks: str) -> TileCanvas:
    rug, (ground, trim, border) = TileCanvas(width, height, inks), tuple(inks)
    for y in range(3, height - 2, 2):
        rug.box(tone("i", 0.7), 2, y, width - 4)
    for inset, ink in ((0, ground), (2, trim), (3, ground), (5, border), (7, ground)):
        rug.box(tone(ink, 0.8), 4 + inset, 2 + inset, width - 8 - 2 * inset, height - 4 - 2 * inset)
    for x in range(15, width - 13, 6):
        for y in (12, height - 13):
            rug.line(tone(trim, 0.6), (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1))
    for _ in range(width // 4):
        rug.box(tone(ground, 0.6), rug.dice.randrange(5, width - 8), rug.dice.randrange(3, height - 3), 3)
    return rug


def _on_ellipse(canvas: TileCanvas, turn: float, share: float) -> Point:
    across, down = canvas.width / 2, canvas.height / 2
    angle = turn * 2 * pi
    return round(across - 0.5 + sin(angle) * across * share), round(down - 0.5 - cos(angle) * down * share)


def _ritual_circle() -> TileCanvas:
    circle = TileCanvas(96, 80, "circle")
    circle.oval(veil("k", 0.45), 5, 4, 86, 72)
    circle.oval(tone("p", 0.8), 5, 4, 86, 72, 1)
    circle.oval(tone("p", 0.8), 14, 12, 68, 56, 1)
    circle.line(tone("r", 1.1), *(_on_ellipse(circle, point * 2 / 5, 0.68) for point in range(6)))
    for rune in range(18):
        x, y = _on_ellipse(circle, rune / 18, 0.8)
        strokes = [(x + circle.dice.randint(-2, 2), y + circle.dice.randint(-1, 1)) for _ in range(2)]
        circle.line("p", (x, y - 2), (x, y + 1), *strokes)
    return circle


def _sun_mosaic() -> TileCanvas:
    mosaic = TileCanvas(80, 64, "mosaic")
    for x in range(0, 80, 2):
        for y in range(0, 64, 2):
            across, down = (x - 39) / 38, (y - 31) / 30
            reach, ray = hypot(across, down), abs(atan2(down, across) / pi * 4 % 1 - 0.5) * 2
            rings = (
                (0.2, "Y"),
                (0.27, "o"),
                (0.27 + ray * 0.52, "y"),
                (0.8, "n"),
                (0.87, "i"),
                (0.96, "q"),
                (1, "1"),
            )
            ink = next((ink for limit, ink in rings if reach < limit), None)
            if ink and (ink == "1" or mosaic.dice.random() > 0.04):
                light = mosaic.dice.uniform(0.72, 0.9) * (1.4 if ink in "nq" else 1)
                mosaic.box(tone(ink, light), x, y, 2, 2)
                mosaic.box(tone(ink, light * 0.85), x + 1, y + 1)
    return mosaic


def _slab() -> TileCanvas:
    """Draws a slab that is low enough to step on. A body goes on its middle cell."""
    slab = TileCanvas(48, 16, "slab")
    slab.box("k", 8, 0, 32, 16)
    block(slab, (9, 10, 30, 6), PALETTE["2"])
    block(slab, (9, 1, 30, 12), PALETTE["4"])
    return slab


def _shelf() -> TileCanvas:
    shelf = TileCanvas(16, 16, "shelf")
    block(shelf, (0, 0, 16, 13), PALETTE["5"])
    shelf.bands("432k", 0, 12, 16)
    return shelf


def _sunlight() -> TileCanvas:
    """Draws the pale disc under a shaft, where a little grass has taken root."""
    disc = TileCanvas(48, 32, "sunlight")
    for inset, opacity in ((0, 0.12), (3, 0.22), (6, 0.32)):
        disc.oval(veil("x", opacity), inset, inset, 48 - 2 * inset, 32 - 2 * inset)
    for _ in range(9):
        x, y = _on_ellipse(disc, disc.dice.random(), disc.dice.uniform(0.5, 0.85))
        disc.line("M", (x - 1, y - 2), (x, y), (x + 2, y - 2))
        disc.line("L", (x, y - 3), (x, y - 1))
    return disc


def _sunbeam() -> TileCanvas:
    """Draws slanting rays that end on the disc. They go on the top layer, over wall and floor alike."""
    beam = TileCanvas(48, 80)
    for x, y in beam.points():
        along = x + (64 - y) // 5
        ray = any(start <= along < start + width for start, width in ((10, 7), (20, 3), (26, 9), (38, 2)))
        if ray and y < 60 + along % 7:
            beam.box(veil("X", min(y / 20, (66 - y) / 40) * 0.26), x, y)
    return beam
