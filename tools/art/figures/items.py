"""Where each item is held, and the item pictures made from another's grid."""

from tools.art.figures.frames import Cells, Point, cells_of, moved
from tools.art.figures.grid_files import grids, in_delves
from tools.art.pixels import Grid

# In grid coordinates. Anything not listed is held by its middle.
GRIPS: dict[str, Point] = {
    "club": (2, 8),
    "large_club": (3, 11),
    "sword": (2, 10),
    "shortsword": (2, 8),
    "rusty_shortsword": (2, 8),
    "dagger": (2, 6),
    "throwing_dagger": (1, 6),
    "hand_axe": (1, 7),
    "battle_axe": (4, 10),
    "spear": (2, 11),
    "staff": (2, 11),
    "short_bow": (4, 4),
    "long_bow": (4, 7),
    "default_weapon": (3, 9),
    "lantern": (3, 1),
    "enchanted_pick": (6, 10),
    "everlasting_candle": (3, 10),
    "candle": (2, 8),
    "pitch_torch": (2, 9),
    "enchanted_pick@1": (1, 9),
    "enchanted_pick@2": (1, 5),
    "golden_chalice": (4, 7),
    "dark_lantern": (3, 1),
    "wightbane_dagger": (3, 8),
    "bell_metal_sword": (3, 10),
    "fire_wand": (2, 9),
    "hunting_boomerang": (1, 9),
    "mute_bell": (4, 1),
    "truth_mirror": (3, 9),
    "bee_smoker": (8, 6),
    "wand": (2, 9),
    "cursed_sword": (2, 10),
    "long_tongs": (3, 10),
    "die_hammer": (3, 8),
    "sling": (2, 0),
    "bailiffs_knock": (2, 10),
    "sealed_sword": (2, 10),
    "conger": (2, 10),
    "last_argument": (3, 10),
    "grandmothers_poker": (2, 10),
    "long_division": (5, 10),
    "moth": (3, 9),
    "staff_of_not_now": (3, 11),
    "anglers_bow": (5, 6),
    "link_boy": (5, 7),
    "burglars_glim": (3, 1),
}
# Weapons are drawn upright. These also have a `@strike` picture, levelled at the foe.
SWUNG = (
    *("club", "large_club", "staff", "spear", "hand_axe", "battle_axe", "default_weapon"),
    *("sword", "shortsword", "rusty_shortsword", "dagger", "throwing_dagger"),
    *("wightbane_dagger", "bell_metal_sword", "fire_wand", "hunting_boomerang"),
    *("wand", "cursed_sword", "long_tongs", "die_hammer"),
    *("bailiffs_knock", "conger", "last_argument", "grandmothers_poker", "long_division", "moth"),
    "staff_of_not_now",
)
# Lights put out: the flame's letters and what each becomes.
SNUFFED = {
    "lantern": ("fF", "1z"),
    "candle": ("efF", "..."),
    "pitch_torch": ("efF", "..."),
    "everlasting_candle": ("efF", "..."),
    "dark_lantern": ("fF", "zx"),
    "burglars_glim": ("fF", "1z"),
}


def item_grids() -> dict[str, Grid]:
    items = grids("items") | grids("ildior/items") | in_delves("items")
    dark = {
        f"{name}@dark": [row.translate(str.maketrans(*swap)) for row in items[name]]
        for name, swap in SNUFFED.items()
    }
    levelled = {f"{name}@strike": list(map("".join, zip(*items[name][::-1], strict=True))) for name in SWUNG}
    return items | dark | levelled


def held(name: str) -> Cells:
    """Returns the item upright, with its grip on the origin."""
    x, y = GRIPS[name]
    return moved(cells_of(item_grids()[name]), -x, -y)


def grip(name: str, grid: Grid) -> Point:
    """Returns where the item is held, in the outlined image's pixels. A light's is the same lit or dark."""
    if name.endswith("@strike"):
        x, y = GRIPS[name.removesuffix("@strike")]
        return len(grid[0]) - y, x + 1
    x, y = GRIPS.get(name.removesuffix("@dark"), (len(grid[0]) // 2, len(grid) // 2))
    return x + 1, y + 1
