"""What the things that an order uses up are worth, in STAMINA."""

from game.bots.decision_context import Situation
from game.engine.actions import Option

MAGIC_POINT, LAST_MAGIC_POINT = 0.2, 0.7
LUCK_POINT = 2
OWN_USE, GEARS_USE = 0.1, 0.4  # a talent comes back, and a flask does not
THROWN, THROWN_FROM_THE_HAND = 0.7, 2.5
ALLY = 0.5  # for each point of the foes' STAMINA that a hero has to get through


def price_of(now: Situation, option: Option) -> float:
    cost, hero = option.cost, now.hero
    if cost.stamina * 2 >= hero.stamina.now:
        return float("inf")
    spent = 1 - hero.magic_points.now / max(hero.magic_points.initial, 1)
    magic = cost.magic_points * (MAGIC_POINT + (LAST_MAGIC_POINT - MAGIC_POINT) * spent)
    return magic + LUCK_POINT * cost.luck + cost.stamina + _use(now, option) + _thrown(now, option)


def worth_of_allies(now: Situation, option: Option) -> float:
    """Returns what the allies that an order calls up should save, which is more in a longer fight."""
    return option.forecast.allies * ALLY * sum(foe.stamina.now for foe in now.foes) / len(now.able)


def _use(now: Situation, option: Option) -> float:
    if not option.cost.other:
        return 0
    is_own = any(each.id == option.action.what and each.item is None for each in now.hero.abilities)
    return OWN_USE if is_own else GEARS_USE


def _thrown(now: Situation, option: Option) -> float:
    item = now.gear.get(option.action.target or 0) if option.action.verb == "throw" else None
    if item is None:
        return 0
    return THROWN_FROM_THE_HAND if item.place == "hand" or item.key or item.sort == "potion" else THROWN
