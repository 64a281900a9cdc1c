"""The basin that stands at the head of each floor of a delve."""

import pygame as pg

from tools.art.figures.grid_files import grids
from tools.art.pixels import sprite


def pictures() -> dict[str, pg.Surface]:
    return {name: sprite(grid) for name, grid in grids("basin").items()}
