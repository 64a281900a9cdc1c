"""Every picture by its name under assets/pictures, and every painting under assets/sprites/paintings."""

import math
from itertools import product

import pygame as pg

from tools.art.figures.catalogue import Catalogue
from tools.art.pictures.canvas import cutout
from tools.art.pictures.court import ballroom
from tools.art.pictures.endings import lost, retreat, won
from tools.art.pictures.garden import glasshouse
from tools.art.pictures.ildior import army, valley
from tools.art.pictures.mint import foundry
from tools.art.pictures.palette_reduction import indexed
from tools.art.pictures.title import title
from tools.art.pictures.unlit import shut_house
from tools.art.pixels import PALETTE

RINGS = "oooooorrqq1k544k"  # the icon's colours, from its middle outwards


def draw_gallery(sprites: Catalogue) -> dict[str, pg.Surface]:
    return {
        "title": title(sprites),
        "won": won(sprites),
        "retreat": retreat(),
        "lost": lost(sprites),
        "icon": _icon(),
    }


def draw_paintings(sprites: Catalogue) -> dict[str, pg.Surface]:
    painters = (valley.moonlit, valley.morning, valley.quiet, army.right_hand, army.ranks)
    return {f"ildior_{paint.__name__}": indexed(paint()) for paint in painters} | {
        "court": indexed(ballroom()),
        "garden": indexed(glasshouse()),
        "mint": indexed(foundry()),
        "unlit": indexed(shut_house()),
        "well_won": indexed(won(sprites, at_the_well=True), 96),
        "well_retreat": indexed(retreat(at_the_well=True), 96),
    }


def _icon() -> pg.Surface:
    """Paints the window's icon: the lantern in the mouth of the well."""
    icon = pg.Surface((32, 32), pg.SRCALPHA)
    for x, y in product(range(32), repeat=2):
        radius, bearing = math.hypot(x - 15.5, y - 15.5), math.atan2(y - 15.5, x - 15.5)
        letter = RINGS[int(radius)] if radius < len(RINGS) else None
        if letter:
            joint = letter in "45" and bearing * 6 / math.pi % 1 < 0.14
            icon.set_at((x, y), PALETTE["2" if joint else letter])
    lantern = cutout("lantern")
    icon.blit(lantern, lantern.get_rect(center=(16, 15)))
    return icon
