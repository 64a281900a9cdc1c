"""The small picture in a list of saves."""

from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.content.floors import Ground
from game.engine.view import View
from game.storage.saves.listing import HEIGHT, WIDTH

CELL = 8
INKS = {
    Ground.FLOOR: (176, 140, 92),
    Ground.WATER: (58, 104, 150),
    Ground.PIT: (26, 20, 30),
    Ground.OBSTACLE: (126, 98, 66),
    Ground.WALL: (78, 68, 78),
}
UNKNOWN, FRIEND, FOE = (12, 10, 16), (255, 226, 120), (214, 64, 52)


class Thumbnail(NamedTuple):
    """`WIDTH` by `HEIGHT` pixels, three bytes each."""

    pixels: bytes

    def png(self) -> bytes:
        file = BytesIO()
        Image.frombytes("RGB", (WIDTH, HEIGHT), self.pixels).save(file, "PNG", compress_level=3)
        return file.getvalue()


def plan_of(view: View) -> Thumbnail:
    """Draws the known ground round the party, for a game that has no window to take a picture of."""
    columns, rows = WIDTH // CELL, HEIGHT // CELL
    corner = view.focus.shifted(-columns // 2, -rows // 2)
    figures = {figure.pos: FOE if figure.side == "foe" else FRIEND for figure in view.figures}
    cells = [corner.shifted(x, y) for y in range(rows) for x in range(columns)]
    inks = [figures.get(c) or INKS.get(view.chart.ground.get(c, Ground.NOTHING), UNKNOWN) for c in cells]
    shade = np.array([1 if cell in view.visible else 2 for cell in cells], np.uint8)
    plan = (np.array(inks, np.uint8) // shade[:, None]).reshape(rows, columns, 3)
    return Thumbnail(plan.repeat(CELL, 0).repeat(CELL, 1).tobytes())
