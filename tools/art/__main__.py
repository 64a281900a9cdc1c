"""Redraws all the art in assets/: `python -m tools.art`."""

import runpy

from tools.art.figures.catalogue import draw_catalogue
from tools.art.pictures.catalogue import draw_gallery, draw_paintings
from tools.art.pictures.page import draw_pages
from tools.art.pictures.town import draw_towns
from tools.art.pixels import ASSETS, save
from tools.art.terrain.plain import regions

catalogue = draw_catalogue()
folders = {
    "sprites": catalogue.images,
    "pictures": draw_gallery(catalogue),
    "sprites/paintings": draw_paintings(catalogue),
    "sprites/towns": draw_towns(catalogue),
    "sprites/pages": draw_pages(),
    "templates/pictures": regions(),
}
for folder, images in folders.items():
    for name, image in images.items():
        save(image, ASSETS / folder / f"{name}.png")
(ASSETS / "sprites" / "hands.json").write_text(catalogue.hands_json(), encoding="utf-8", newline="\n")
runpy.run_module("tools.art.terrain")
