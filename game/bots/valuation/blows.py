"""The arithmetic of one blow, from the charts and scores that a player can see."""

from functools import lru_cache
from itertools import product
from statistics import fmean

from game.engine.previews import Touch
from game.engine.queries.wind_ups import SPOILING_A_BOSS, SPOILING_WOUND
from game.engine.view import Figure
from game.rules.odds import round_odds

LEADS = range(-11, 12)


@lru_cache(maxsize=512)
def wounds(damage: tuple[int, ...], protection: tuple[int, ...]) -> tuple[int, ...]:
    """Returns the equally likely wounds of a blow that lands."""
    return tuple(max(blow - stopped, 0) for blow, stopped in product(damage or (0,), protection or (0,)))


@lru_cache(maxsize=512)
def mean_wound(damage: tuple[int, ...], protection: tuple[int, ...]) -> float:
    return fmean(wounds(damage, protection))


@lru_cache(maxsize=1024)
def at_least(damage: tuple[int, ...], protection: tuple[int, ...], least: int) -> float:
    """Returns the chance that a blow which lands takes this much STAMINA."""
    return fmean(wound >= least for wound in wounds(damage, protection))


def spread_of(mean: float) -> tuple[int, ...]:
    """Returns a damage chart that has this mean, with its entries as alike as can be."""
    least, higher = divmod(round(mean * 6), 6)
    return tuple(least + (face < higher) for face in range(6))


def touch_of_blow(damage: tuple[int, ...], foe: Figure) -> Touch:
    spoiling = SPOILING_A_BOSS if "boss" in foe.traits else SPOILING_WOUND
    return Touch(
        foe.id,
        foe.pos,
        "foe",
        mean_wound(damage, foe.protection),
        kill_chance=at_least(damage, foe.protection, foe.stamina.now),
        spoil_chance=at_least(damage, foe.protection, spoiling),
    )


@lru_cache(maxsize=64)
def lead_for(win: float) -> int:
    """Returns the lead in attack totals that gives this chance of winning a round."""
    return min(LEADS, key=lambda lead: abs(round_odds(lead).win - win))


def spoil_chance(touch: Touch) -> float:
    return 1 if touch.spoils else touch.spoil_chance
