"""Every picture by its name under assets/pictures."""

import pygame as pg

from tools.art.figures.catalogue import Catalogue
from tools.art.pictures.canvas import cutout
from tools.art.pictures.endings import lost, retreat, won
from tools.art.pictures.title import title


def draw_gallery(sprites: Catalogue) -> dict[str, pg.Surface]:
    return {"title": title(sprites), "won": won(sprites), "retreat": retreat(), "lost": lost(), "icon": _icon()}


def _icon() -> pg.Surface:
    """The lantern, seen from above against the mouth of the well."""
    icon = pg.Surface((32, 32), pg.SRCALPHA)
    for radius, code in ((16, "14101c"), (15, "807c82"), (13, "14101c"), (12, "2c205c"), (10, "68386c")):
        pg.draw.circle(icon, f"#{code}", (16, 16), radius)
    lantern = cutout("lantern")
    icon.blit(lantern, lantern.get_rect(center=(16, 15)))
    return icon
