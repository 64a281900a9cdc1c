"""The lantern's settings, and how far light and noise give a party away. Distances are in cells."""

from typing import Literal

Setting = Literal["bright", "low", "shuttered"]

BURN: dict[Setting, int] = {"bright": 3, "low": 1, "shuttered": 1}  # measures of oil a round
SETTINGS = tuple(BURN)
OIL_WARNINGS = (60, 20)  # rounds of bright light that are left
SHORT_DARK_SEEING = 3  # where oil runs out

LOW_LIGHT_SEEN = 6  # by the unwary, who see any other light as far as they can see at all
FOOTFALL = 1  # a sleeper this near may hear a hero
CLANKING = 2  # or this near, if anyone wears heavy armour
HEAVY_ARMOUR = 2  # it can stop this much, as mail and plate do
DIN = 6  # of a fight, which wakes every sleeper


def low_radius(radius: int) -> int:
    return max(radius // 2, 1)


def waking_radius(radius: int) -> int:
    """Returns how near a light must come to wake a sleeper. Its dim rim shows one without waking it."""
    return max(radius - 1, 1)
