"""Reduces a painting to few colours, for those that every save has to carry."""

import numpy as np
import pygame as pg


def indexed(picture: pg.Surface, most: int = 128) -> pg.Surface:
    """Picks a palette by halving the group of colours furthest from its mean, until there are enough."""
    pixels = pg.surfarray.array3d(picture).reshape(-1, 3).astype(np.int64)
    colours, places, counts = np.unique(pixels, axis=0, return_inverse=True, return_counts=True)
    weights = np.sqrt(counts).astype(np.int64)  # So that a small bright thing keeps its colour.
    groups, errors = np.zeros(len(colours), np.uint8), np.zeros((most, 3), np.int64)
    palette = np.zeros((most, 3), np.int64)
    worst = 0
    for fresh in range(most):
        if fresh:
            worst, channel = divmod(int(errors.argmax()), 3)
            groups[(groups == worst) & (colours[:, channel] > palette[worst, channel])] = fresh
        for group in (worst, fresh):
            members, weight = colours[groups == group], weights[groups == group]
            palette[group] = weight @ members // max(weight.sum(), 1)
            errors[group] = weight @ (members - palette[group]) ** 2
    result = pg.Surface(picture.size, depth=8)
    result.set_palette(palette.tolist())
    pg.surfarray.blit_array(result, groups[places].reshape(picture.size))
    return result
