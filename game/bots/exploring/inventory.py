"""Decides what to wear, what to carry, and who should have it."""

from game.bots.decision_context import Situation, wounds
from game.bots.exploring.recovery import IN_DANGER, remedies
from game.bots.fighting.weapons import is_an_improvement
from game.bots.gear_rating import gain_from, slot_of
from game.engine.actions import Option
from game.engine.spatial.known_map import KnownObject
from game.engine.view import Carried, Sheet

# What things are worth to the party, as if in silver.
VITAL, USEFUL, UNKNOWN = 10**7, 10**6, 10**5


def equip_best(now: Situation) -> Option | None:
    """Wears whatever promises no harm, and the best armour. Changes a bow that is in hand for a better."""
    for option in now.options("wear", "hold"):
        item, hero = now.gear[option.action.target or 0], now.actor(option)
        if option.action.verb == "hold":
            held = (slot_of(each) for each in hero.gear if each.place == "hand")
            better = slot_of(item) == "missile" and "missile" in held and gain_from(hero, item) > 0
        else:
            better = gain_from(hero, item) > 0 if item.category == "armour" else item.promise >= 0
        if better and not item.curse and now.memory.attempt(option.action):
            return option
    return None


def identify(now: Situation) -> Option | None:
    """Finds out what a thing is by safe means, before it is tried."""
    for option in (each for each in now.options("use_item") if each.forecast.identifies):
        if any(item.sort == "unidentified" for item in now.actor(option).gear):
            return option if now.memory.attempt(option.action, 3) else None
    return None


def share(now: Situation) -> Option | None:
    """Gives found gear to one who would gain more by it, or a remedy to one in danger who has none."""
    if len(now.able) == 1:
        return None
    cures = {option.action.target for option in remedies(now)}
    for option in now.options("give"):
        item, giver = now.gear[option.action.target or 0], now.actor(option)
        friend = now.sheets.get(int(option.action.what or 0))
        if friend is None:  # a companion
            continue
        if item.id in cures:
            lacking = all(other.kind != item.kind for other in friend.gear)
            wanted = (
                lacking and friend.stamina.now <= 2 * IN_DANGER < giver.stamina.now and wounds(friend) > 2
            )
        else:
            wanted = item.id not in now.memory.starting_gear and _suits_better(now, item, giver, friend)
        if wanted and now.memory.attempt(option.action):
            return option
    return None


def _suits_better(now: Situation, item: Carried, giver: Sheet, friend: Sheet) -> bool:
    if not slot_of(item):
        return item.for_casters and bool(friend.spells) and not giver.spells
    if item.place != "pack":
        return False
    if slot_of(item) == "melee":
        if not is_an_improvement(now, friend, item):
            return False
        if not is_an_improvement(now, giver, item):
            return True
    return item.sort != "unidentified" and gain_from(friend, item) > max(gain_from(giver, item), 0)


def is_wanted(now: Situation, thing: KnownObject) -> bool:
    """Returns whether an item on the floor is worth the room that it takes."""
    worth = _worth(now, thing.id, thing.what, thing.value * thing.count, thing.key)
    if any(sheet.load.now < sheet.load.initial for sheet in now.able):
        return worth > 0 or not thing.used
    spare = _least_useful(now)
    return spare is not None and worth > spare[0]


def pick_up(now: Situation, thing: KnownObject) -> Option | None:
    """Takes the item, or first drops the least useful one if there is no room."""
    if take := now.first("take", thing.id):
        return take
    spare = _least_useful(now)
    return now.first("drop", spare[1]) if spare and thing.pos in now.view.visible else None


def _least_useful(now: Situation) -> tuple[int, int] | None:
    packed = (
        (sheet, item)
        for sheet in now.able
        for item in sheet.gear
        if item.place == "pack" and item.curse != "bound"
    )
    return min(((_worth_carried(now, sheet, item), item.id) for sheet, item in packed), default=None)


def _worth_carried(now: Situation, hero: Sheet, item: Carried) -> int:
    worth = _worth(now, item.id, item.kind, item.value * item.count, item.key)
    serves = is_an_improvement(now, hero, item) or (item.promise > 0 and gain_from(hero, item) > 0)
    return max(worth, USEFUL) if serves else worth


def _worth(now: Situation, id: int, kind: str, value: int, key: bool) -> int:
    memory = now.memory
    if id in memory.starting_gear or kind in memory.remedies:
        return VITAL
    if key and (not now.goal_met or any(thing.locked for thing in now.chart.things.values())):
        return USEFUL
    return value if kind in memory.handled else UNKNOWN
