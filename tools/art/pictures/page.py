"""Paintings for illustrated pages. Each is painted in the top left corner of a sheet, and then cut out."""

import pkgutil
from collections.abc import Callable
from importlib import import_module

import numpy as np
import pygame as pg

from tools.art.pictures import pages
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import X, Y, banded
from tools.art.pictures.palette_reduction import indexed

PAGE_WIDTH, PAGE_HEIGHT = 176, 192
MIDDLE = PAGE_WIDTH // 2


def cut_out(canvas: Painting) -> pg.Surface:
    """Returns the page's part of a sheet in few colours, with its corners sunk into shadow."""
    corners = np.clip(1.65 - np.hypot(X - MIDDLE, Y - PAGE_HEIGHT / 2) / 135, 0.6, 1)
    shaded = canvas.pixels.clip(0, 255) * banded(corners, 8, 0.3)[..., None]
    return indexed(pg.surfarray.make_surface((shaded[:PAGE_WIDTH, :PAGE_HEIGHT] + 0.499).astype(np.uint8)))


def page_painters() -> dict[str, Callable[[], Painting]]:
    """Returns each painter by the name of its picture under assets/sprites/pages."""
    return {
        f"{adventure.name}_{paint.__name__}": paint
        for adventure in pkgutil.iter_modules(pages.__path__)
        for paint in import_module(f"{pages.__name__}.{adventure.name}").PAINTERS
    }


def draw_pages() -> dict[str, pg.Surface]:
    return {name: cut_out(paint()) for name, paint in page_painters().items()}
