"""Stonework: each stone gets a number, and the numbers give it its tint, bevel and mortar."""

import numpy as np

from tools.art.pictures.fields import SIZE, Field, X, Y, colour, noise, ramp, scatter, shifted

STONE = "24222f 383644 4c4a58 62606c 78747c 908a8c b0a8a0"


def courses(along: Field, down: Field, length: float, height: float) -> Field:
    row = np.floor(down / height)
    return np.asarray(row * 1000 + np.floor(along / length + row / 2 + scatter(row, 3) * 0.35))


def cobbles(across: int, down: int, seed: int) -> Field:
    """Numbers the cobbles. Every pixel belongs to the nearest of a jittered grid of points."""
    nearest, ids = np.full(SIZE, np.inf), np.zeros(SIZE, int)
    for i, j in np.ndindex(3, 3):
        column, row = X // across + i - 1, Y // down + j - 1
        cell = column + row * 1000
        gap = np.hypot(column + scatter(cell, seed) - X / across, row + scatter(cell, seed + 1) - Y / down)
        nearest, ids = np.minimum(gap, nearest), np.where(gap < nearest, cell, ids)
    return ids


def relief(ids: Field) -> Field:
    """Returns the stones' brightness from 0 to 1: a lit top edge, a dark foot and black joints."""
    joint = (ids != shifted(ids, -1, 0)) | (ids != shifted(ids, 0, -1))
    top, foot, side = shifted(joint, 0, 1), shifted(joint, 0, -1), shifted(joint, 1, 0)
    face = 0.4 + scatter(ids, 5) * 0.28 + (noise(3, 1.5, 9) - 0.5) * 0.2 + top * 0.18 - foot * 0.13
    return np.where(joint | (side & (top | foot)), 0.08, face)


def stonework(ids: Field, shading: Field | float = 0, moss: float = 0.25) -> Field:
    value = relief(ids) + shading
    stone = ramp(value, STONE, 0) * (1 + (scatter(ids, 8)[..., None] - 0.5) * (colour("281400") - 20) / 120)
    mossy = noise(14, 9, 21, 4) + value * 0.15 < 0.28 + moss * 0.5
    return np.where(mossy[..., None], ramp(value, "16241e 284632 3a5c38 4c743e 7ea050", 0), stone)


def timber(shading: Field | float = 0, upright: bool = True) -> Field:
    grain = noise(1, 11, 4) if upright else noise(13, 1, 4)
    return ramp(0.3 + grain * 0.4 + shading, "241618 3a2420 66402a 926238 bc8a52", 0)
