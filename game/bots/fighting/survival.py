"""Staying on one's feet."""

from game.bots.situation import Situation
from game.rules.grid import steps_between
from game.world.actions import Option

CHARGE = 5  # a foe this near may strike this round


def drink(now: Situation) -> Option | None:
    """As late as is safe, since a potion restores more the lower it finds you."""
    hero = now.hero
    if hero.stamina.now > peril(now) or 2 * hero.stamina.now > hero.stamina.initial:
        return None
    cures = [o for o in now.options("use_item") if o.intent == "recover" and o.forecast.heal > 2]
    return max(cures, key=lambda option: option.forecast.heal, default=None)


def peril(now: Situation) -> int:
    """The STAMINA that a bad round could cost the hero."""
    near = now.foes_beside(now.here) or [f for f in now.foes if steps_between(f.pos, now.here) <= CHARGE][:1]
    blows = sorted((max(foe.damage, default=0) for foe in near if not foe.helpless), reverse=True)
    if not blows:
        return 0
    return max(blows[0] + sum(blows[1:]) // 2, now.memory.fight.worst_round)


def wake_a_friend(now: Situation) -> Option | None:
    shaken = {s.declared.target for s in now.able if s.declared and s.declared.verb == "shake"}
    return next((option for option in now.options("shake") if option.action.target not in shaken), None)
