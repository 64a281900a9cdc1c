"""A sheet to paint on. Near things are painted unlit on a sheet of their own, then laid down in light."""

from pathlib import Path

import numpy as np
import pygame as pg

from tools.art.figures.grid_files import read_grids
from tools.art.pictures.fields import SIZE, Field, Spot, X, Y, banded, colour, falloff, grown
from tools.art.pixels import PALETTE, sprite

Tint = tuple[float, float, float]
GLOWING = np.array([PALETTE[letter] for letter in "efFtTpPE"])
TEXT_SIDE = 0.45  # the share of the width, from the left, that menus are written over


class Painting:
    def __init__(self) -> None:
        self.pixels = np.zeros((*SIZE, 3))
        self.covered = np.zeros(SIZE, bool)

    def paint(self, mask: Field, paint: Field | str, outline: bool = False) -> None:
        if outline:
            self.paint(grown(mask), np.array(PALETTE["k"]))
        fill = colour(paint) if isinstance(paint, str) else paint
        self.pixels[mask] = fill[mask] if fill.ndim == 3 else fill
        self.covered |= mask

    def darken(self, mask: Field, factor: float) -> None:
        self.pixels[mask] *= factor

    def stamp(self, image: pg.Surface, foot: tuple[int, int], flip: bool = False) -> None:
        sheet = pg.Surface(SIZE, pg.SRCALPHA)
        sheet.blit(pg.transform.flip(image, flip, False), image.get_rect(midbottom=foot))
        self.paint(pg.surfarray.array_alpha(sheet) > 0, pg.surfarray.array3d(sheet))

    def lay(self, layer: "Painting", light: Field) -> None:
        glowing = (layer.pixels[:, :, None] == GLOWING).all(3).any(2)
        self.paint(layer.covered, np.where(glowing[..., None], layer.pixels, layer.pixels * light))

    def haze(self, strength: Field, code: str, steps: int = 14) -> None:
        """Adds light that hangs in the air."""
        self.pixels += (
            banded(strength, steps)[..., None] * colour(code) * (1 - self.pixels.clip(0, 255) / 255)
        )

    def finished(self) -> pg.Surface:
        """Returns the picture, with the text's side and the corners sunk into shadow."""
        across = np.clip((X / SIZE[0] - TEXT_SIDE + 0.06) / 0.23, 0, 1)
        corners = np.clip(1.5 - np.hypot((X - 290) / 230, (Y - 115) / 150), 0.68, 1)
        clear = banded((0.44 + 0.56 * across**2 * (3 - 2 * across)) * corners, 32, 1)[..., None]
        shaded = self.pixels.clip(0, 255) * clear + colour("0a0816") * (1 - clear)
        return pg.surfarray.make_surface((shaded + 0.499).astype(np.uint8))


def lamp(at: Spot, reach: float, tint: Tint, squash: float = 1) -> Field:
    """Returns a pool of light, banded on the square root so that its edge has as many steps as its heart."""
    return np.asarray(banded(falloff(at, reach, squash) ** 0.5, 12, 0.5)[..., None] ** 2 * np.array(tint))


def cutout(name: str) -> pg.Surface:
    return sprite(read_grids(Path(__file__).with_name("cutouts.txt"))[name])
