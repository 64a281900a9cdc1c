"""Rewrites the sprites and hands.json under assets/sprites."""

from tools.art.figures.catalogue import draw_catalogue
from tools.art.pixels import ASSETS, save

catalogue = draw_catalogue()
for name, image in catalogue.images.items():
    save(image, ASSETS / "sprites" / f"{name}.png")
(ASSETS / "sprites" / "hands.json").write_text(catalogue.hands_json(), encoding="utf-8", newline="\n")
