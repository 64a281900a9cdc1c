"""Furniture that can be tipped over in a fight, before and after."""

import pygame as pg

from tools.art.pixels import sprite
from tools.art.terrain.woodwork import table

FALLEN_BRAZIER = [
    ".......zx.....",
    "z.....zxe1....",
    ".z...zxXe1....",
    "zzzzxzxxe1....",
    ".xzzzzzxe1.f..",
    ".z..1zzzee1e..",
    "z....1zzefee.e",
    "......1z1e1ef.",
]
TABLE_ON_ITS_SIDE = [
    "..wd........wd..",
    "..wd........wd..",
    "..wd........wd..",
    "VVVVVVVVVVVVVVVW",
    "VWWWWWWWWWWWWWww",
    "WWxWWWwWWWWWxWww",
    "wwwwwwwwwwwwwwwd",
    "VWWWWWWWWwWWWWww",
    "WWxWWWWWWWWWxWww",
    "wwwwwwwwwwwwwwwd",
    "dddddddddddddddd",
]


def pictures() -> dict[str, pg.Surface]:
    return {
        "brazier_tipped": sprite(FALLEN_BRAZIER),
        "trestle": table(18, 16, 0),
        "trestle_tipped": sprite(TABLE_ON_ITS_SIDE),
    }
