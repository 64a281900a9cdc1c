"""Furniture with a part to play."""

import pygame as pg

from tools.art.pixels import sprite
from tools.art.terrain.grids import STORES


def pictures() -> dict[str, pg.Surface]:
    names = "dice_table corpse webbed_bodies counter cash_box black_bed workbench furs rack"
    return {name: sprite(STORES["crate"]) for name in names.split()}
