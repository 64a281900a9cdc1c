"""Tactics against foes that the hero's weapon is known not to harm."""

from game.bots.decision_context import Situation
from game.bots.fighting.attacks import best_odds
from game.bots.fighting.positioning import assist
from game.engine.actions import Action, Option

# Turns in which no foe has lost any STAMINA, before the hero runs, the party heads for home, and it gives up.
PATIENCE, TO_LEAVE, TO_GIVE_UP = 2, 20, 60


def try_another_way(now: Situation) -> Action | Option | None:
    """Tries a spell, a light or another weapon. Failing those it helps a friend, and in the end it runs."""
    blows = now.options("attack", "shoot")
    if not blows or not all(option.forecast.futile for option in blows):
        return None
    if found := best_odds(now) or _change_gear(now):
        return found
    memory, stalemate = now.memory, (now.hero.id, *((foe.id, foe.stamina.now) for foe in now.foes))
    memory.stalemates[stalemate] += 1
    turns = memory.stalemates[stalemate]
    if turns > TO_GIVE_UP:
        return Action("quit")
    memory.leaving = memory.leaving or turns > TO_LEAVE
    waiting = assist(now) or now.first("defend") or now.first("stand")
    return waiting if turns <= PATIENCE and len(now.able) > 1 else now.first("flee") or waiting


def _change_gear(now: Situation) -> Option | None:
    hero, useless = now.hero, now.memory.fight.useless
    held = [item for item in hero.gear if item.place == "hand"]
    useless.update(item.id for item in held if item.category == "weapon")
    tried = {item.damage_kind for item in hero.gear if item.id in useless}
    weapons = (
        item
        for item in hero.gear
        if item.category == "weapon"
        and not item.curse
        and (item.damage_kind not in tried or item.sort == "unidentified")
    )
    lights = (
        item
        for item in hero.gear
        if item.light and (item.damage_kind or not any(each.shining for each in held))
    )
    options = (
        *(now.first("hold", item.id) for item in weapons),
        *(now.first("light", item.id) for item in lights),
    )
    return next((o for o in options if o and now.memory.attempt((o.action, now.view.clock))), None)
