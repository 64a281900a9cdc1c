"""Rates arms, armour and worn things for a hero, by their charts and by what their powers promise."""

from game.bots.decision_context import mean
from game.engine.view import Carried, Sheet

BLOWS = 2  # that are landed, or suffered, in the usual fight for which a promise is made
UNKNOWN = 9


def merit(hero: Sheet, item: Carried) -> float:
    """Returns STAMINA a blow, roughly. What is unidentified rates highly, so that it is tried."""
    powers = item.promise if hero.spells or not item.for_casters else 0
    plain = mean(item.chart) + item.bonus + hero.special_skills.get(item.skill, 0)
    return plain + powers / BLOWS + UNKNOWN * (item.sort == "unidentified")


def slot_of(item: Carried) -> str:
    """Returns the place that an item competes for, or nothing if a hero can use any number like it."""
    if item.category == "weapon":
        return "missile" if item.range > 1 else "melee"
    return "" if item.category == "item" else item.category


def gain_from(hero: Sheet, item: Carried) -> float:
    """Returns how much better a hero would be for an item than with the best of its like that they have."""
    slot, others = slot_of(item), [each for each in hero.gear if each.id != item.id and each.curse != "known"]
    rivals = [each for each in others if (slot_of(each) == slot if slot else each.kind == item.kind)]
    if item.curse or any(each.curse for each in rivals):
        return 0
    if slot == "shield" and any(each.hands > 1 and each.place == "hand" for each in others):
        return 0
    if slot == "missile" and not rivals and item.skill not in hero.special_skills:
        return 0
    return merit(hero, item) - max((merit(hero, each) for each in rivals), default=0)
