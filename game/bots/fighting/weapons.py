"""Chooses a weapon. A chart shows its damage, but only the odds show whether a hero has the skill."""

from game.bots.decision_context import Situation
from game.bots.gear_rating import merit
from game.engine.actions import Option
from game.engine.view import Carried, Sheet


def is_an_improvement(now: Situation, hero: Sheet, item: Carried) -> bool:
    """Returns whether an untried weapon looks better than those that the hero set out with."""
    own = [merit(hero, other) for other in _usable(now, hero) if other.id in now.memory.starting_gear]
    fits = _is_for_melee(item) and (hero.id, item.kind) not in now.memory.unwieldy
    return fits and merit(hero, item) > max(own, default=0)


def pick_weapon(now: Situation) -> Option | None:
    """Takes up the best weapon, and goes back to the last if the odds turn out worse with it."""
    fight, hero = now.memory.fight, now.hero
    duel = next((o.fight.duel for o in now.options("attack") if o.fight and o.forecast.harm), None)
    if fight.trial:
        (tried, replaced, odds), fight.trial = fight.trial, None
        if duel is not None and duel < odds and tried in now.gear:
            now.memory.unwieldy.add((hero.id, now.gear[tried].kind))
            return now.first("hold", replaced)
    weapons = _usable(now, hero)
    if duel is None or not weapons or now.first("shoot"):
        return None
    best = max(weapons, key=lambda item: merit(hero, item))
    held = next((item for item in weapons if item.place == "hand"), None)
    if held and merit(hero, held) >= merit(hero, best):
        return None
    # With nothing in hand, the one that the hero set out with is the one to beat.
    former = held or next((item for item in weapons if item.id in now.memory.starting_gear), None)
    if former and not held and best.id not in now.memory.starting_gear:
        best = former
    option = now.first("hold", best.id)
    if not option or not now.memory.attempt((option.action, now.view.clock)):
        return None
    # The odds leave out a weapon's powers, so they cannot judge one that was chosen for those.
    fight.trial = (best.id, held.id, duel) if held and best.promise <= held.promise else None
    return option


def raise_shield(now: Situation) -> Option | None:
    """Takes up a shield once a foe is in reach, when a lamp does as well on the floor."""
    gear = now.hero.gear
    if not now.foes_beside(now.here) or any(item.place == "hand" and item.hands > 1 for item in gear):
        return None
    on_a_surface = now.hero.pos in now.chart.surfaces  # which a lamp that is set down might light
    if any(item.shining and (item.damage_kind or on_a_surface) for item in gear):
        return None
    shields = [item for item in gear if item.category == "shield" and any(item.chart) and not item.curse]
    best = max(shields, key=lambda item: (merit(now.hero, item), item.place == "hand"), default=None)
    option = now.first("hold", best.id) if best else None
    return option if option and now.memory.attempt((option.action, now.view.clock)) else None


def _usable(now: Situation, hero: Sheet) -> list[Carried]:
    fit = (i for i in hero.gear if _is_for_melee(i) and (hero.id, i.kind) not in now.memory.unwieldy)
    return [item for item in fit if item.id not in now.memory.fight.useless and item.curse != "known"]


def _is_for_melee(item: Carried) -> bool:
    return item.category == "weapon" and item.range <= 1
