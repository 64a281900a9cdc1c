"""What stands in the rooms of the Long Dance."""

import pygame as pg

from tools.art.figures.grid_files import grids
from tools.art.pixels import Grid, sprite

STANDING = (
    *("girandole", "chandelier", "glasses", "pier_glass", "pier_glass_broken", "punch", "settee", "spinet"),
    *("urn", "orange_tree", "column", "statue", "spring", "hatch", "musical_box", "swan", "player"),
    *("player_stopped", "easel", "easel_done", "card_table", "tiara", "favours", "supper", "coachmans_glass"),
    *("notice", "oil_urn"),
)
ANCESTORS = ("duchess", "bishop", "admiral", "poet")
MASKS = ("fox", "lion", "moon")


def pictures() -> dict[str, pg.Surface]:
    drawn, items = grids("court/props"), grids("court/items")
    found = {name: drawn[name] for name in STANDING}
    found |= {f"bust_{name}": _on(drawn[f"head_{name}"], drawn["plinth"]) for name in ANCESTORS}
    found |= {f"stand_{name}": _on(items[f"{name}_mask"], drawn["stand"]) for name in MASKS}
    return {f"court_{name}": sprite(grid) for name, grid in found.items()}


def _on(top: Grid, base: Grid) -> Grid:
    return [row.center(len(base[0]), ".") for row in top] + base
