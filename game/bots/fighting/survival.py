"""Tactics that keep a hero alive in a fight."""

from game.bots.decision_context import Situation
from game.bots.valuation.threats import CHARGE
from game.engine.actions import Option
from game.rules.grid import steps_between

TRICKS = 3  # allowed for a foe that can do more than the odds count
HOPELESS, DESPERATE = 0.5, 0.4


def drink(now: Situation) -> Option | None:
    """Drinks a potion as late as is safe, since it restores more the lower it finds the hero."""
    hero = now.hero
    if hero.stamina.now > worst_loss(now) or not hero.stamina.low:
        return None
    cures = [o for o in now.options("use_item") if o.intent == "recover" and o.forecast.heal > 2]
    return max(cures, key=lambda option: option.forecast.heal, default=None)


def escape(now: Situation) -> Option | None:
    """Flees a fight that is going badly, if that is allowed and there is food to recover on."""
    hero, odds = now.hero, [option.fight.duel for option in now.options("attack") if option.fight]
    allowed = now.foes and all(foe.escape for foe in now.foes) and not now.first("defend")
    fed = any(item.sort == "meal" for item in hero.gear)
    losing = odds and max(odds) < HOPELESS and hero.stamina.low and worst_loss(now) < hero.stamina.now
    if allowed and fed and losing and now.memory.attempt(("escape", now.foes[0].id), 2):
        return now.first("flee")
    return None


def try_risky_items(now: Situation) -> Option | None:
    """Tries each risky item once, on a foe that has a condition and that weapons will not beat."""
    odds = [option.fight.duel for option in now.options("attack") if option.fight]
    if not odds or max(odds) >= DESPERATE or not any(foe.conditions for foe in now.foes):
        return None
    risky = (o for o in now.options("use_item") if o.intent == "risk" and o.action.target in now.gear)
    dearest = sorted(risky, key=lambda option: -now.gear[option.action.target or 0].value)
    return next((o for o in dearest if now.memory.attempt(("oddment", o.action, now.foes[0].id))), None)


def worst_loss(now: Situation) -> int:
    """Returns the STAMINA that a bad round could cost the hero."""
    near = now.foes_beside(now.here) or [f for f in now.foes if steps_between(f.pos, now.here) <= CHARGE][:1]
    blows = sorted((max(foe.damage, default=0) for foe in near if not foe.helpless), reverse=True)
    if not blows:
        return 0
    tricky = any(option.fight and option.fight.leaves_out for option in now.options("attack"))
    return max(blows[0] + sum(blows[1:]) // 2 + TRICKS * tricky, now.memory.fight.worst_round)


def wake_a_friend(now: Situation) -> Option | None:
    shaken = {s.declared.target for s in now.able if s.declared and s.declared.verb == "shake"}
    return next((option for option in now.options("shake") if option.action.target not in shaken), None)
