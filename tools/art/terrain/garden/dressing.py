"""What stands in the Drowned Garden, climbs its walls and lies on its paths."""

import pygame as pg

from tools.art.figures.grid_files import grids
from tools.art.pixels import sprite
from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.tileset import CELL, TilesetBuilder

STANDING = (
    *("sunflower", "gourd", "sluice", "sluice_open", "roller", "hive", "puffball", "rake", "cabbage"),
    *("bean_poles", "topiary", "pots", "pumpkin", "gnome", "taproot", "apple_tree", "stalk", "pump"),
    *("bench", "rose", "scarecrow", "supper", "plug", "drain", "heap"),
)
HANGING = ("pears", "beans", "onions", "spout", "roses", "grapes", "carrots", "brackets")
LYING = ("windfalls", "crock", "seedlings", "small_snail", "label")


def props() -> dict[str, pg.Surface]:
    drawn = grids("garden/props")
    pippins = sprite(drawn["apple_tree"], ("Rr", "Ff"))
    return {f"garden_{name}": sprite(drawn[name]) for name in STANDING} | {"garden_pippin_tree": pippins}


def tileset() -> TilesetBuilder:
    tiles, drawn = TilesetBuilder("garden_dressing"), grids("garden/props")
    for names, height in ((HANGING, 2 * CELL), (LYING, CELL)):
        for name in names:
            tile = TileCanvas(CELL, height)
            tile.put(drawn[name], (CELL - len(drawn[name][0]) - 2) // 2, 6)
            tiles.add(name.replace("_", " "), tile)
    for name, tip in (("clover", "L"), ("daisies", "I"), ("tuft", "y")):
        tiles.add(name, _weeds(name, tip))
    return tiles


def _weeds(seed: str, tip: str) -> TileCanvas:
    weeds = TileCanvas(CELL, CELL, seed)
    for _ in range(5):
        x, y = weeds.dice.randint(2, 12), weeds.dice.randint(2, 11)
        weeds.bands((tone(tip, 0.85), "M", "m"), x, y, 1)
        weeds.stripes("MmM", x - 1, y + 2, 1)
    return weeds
