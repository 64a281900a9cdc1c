"""Staying on one's feet."""

from game.bots.fighting.attacks import CHARGE, best_blow_from_here
from game.bots.fighting.positioning import assist
from game.bots.situation import Situation
from game.engine.actions import Action, Option
from game.rules.grid import steps_between

TRICKS = 3  # allowed for a foe that can do more than the odds count
FITTER = 3
HOPELESS, DESPERATE = 0.5, 0.4


def drink(now: Situation) -> Option | None:
    """As late as is safe, since a potion restores more the lower it finds you."""
    hero = now.hero
    if hero.stamina.now > peril(now) or not hero.stamina.low:
        return None
    cures = [o for o in now.options("use_item") if o.intent == "recover" and o.forecast.heal > 2]
    return max(cures, key=lambda option: option.forecast.heal, default=None)


def escape(now: Situation) -> Option | None:
    """From a fight that is going badly, if it will be let go and there is food to recover on."""
    hero, odds = now.hero, [option.fight.duel for option in now.options("attack") if option.fight]
    allowed = now.foes and all(foe.escape for foe in now.foes) and not now.first("defend")
    fed = any(item.sort == "meal" for item in hero.gear)
    losing = odds and max(odds) < HOPELESS and hero.stamina.low and peril(now) < hero.stamina.now
    if allowed and fed and losing and now.memory.attempt(("escape", now.foes[0].id), 2):
        return now.first("flee")
    return None


def try_anything(now: Situation) -> Option | None:
    """Against a foe with something upon it, that steel will not beat: each oddment, once."""
    odds = [option.fight.duel for option in now.options("attack") if option.fight]
    if not odds or max(odds) >= DESPERATE or not any(foe.conditions for foe in now.foes):
        return None
    oddments = (o for o in now.options("use_item") if o.intent == "risk" and o.action.target in now.gear)
    dearest = sorted(oddments, key=lambda option: -now.gear[option.action.target or 0].value)
    return next((o for o in dearest if now.memory.attempt(("oddment", o.action, now.foes[0].id))), None)


def peril(now: Situation) -> int:
    """The STAMINA that a bad round could cost the hero."""
    near = now.foes_beside(now.here) or [f for f in now.foes if steps_between(f.pos, now.here) <= CHARGE][:1]
    blows = sorted((max(foe.damage, default=0) for foe in near if not foe.helpless), reverse=True)
    if not blows:
        return 0
    tricky = any(option.fight and option.fight.leaves_out for option in now.options("attack"))
    return max(blows[0] + sum(blows[1:]) // 2 + TRICKS * tricky, now.memory.fight.worst_round)


def keep_out_of_harm(now: Situation) -> Action | Option | None:
    """A hero who is one blow from falling leaves the fighting to fitter friends, if they are at it."""
    hero, beside = now.hero, now.foes_beside(now.here)
    fitter = (s for s in now.able if s.id != hero.id and s.stamina.now >= hero.stamina.now + FITTER)
    engaged = {foe.id for sheet in fitter for foe in now.foes_beside(now.place_of(sheet))}
    if not engaged:
        return None
    if hero.stamina.now > peril(now):
        return _keep_clear_of_a_sweep(now, engaged)
    if beside:
        return now.first("defend") if all(foe.id in engaged for foe in beside) else None
    return best_blow_from_here(now) or assist(now) or _get_behind(now) or now.first("stand")


def _keep_clear_of_a_sweep(now: Situation, engaged: set[int]) -> Action | Option | None:
    """A poor fighter only gives a foe with several attacks someone else to hit."""
    odds = [option.fight for option in now.options("attack") if option.fight]
    sweeping = all(foe.attacks > 1 and foe.id in engaged for foe in now.foes)
    if now.foes_beside(now.here) or not sweeping or any(fight.win >= fight.lose for fight in odds):
        return None
    return best_blow_from_here(now) or assist(now) or _get_behind(now) or now.first("stand")


def _get_behind(now: Situation) -> Action | None:
    move = now.first("move")
    if not (move and move.cells) or now.here != now.hero.pos:
        return None
    front = [place for place in map(now.place_of, now.able) if now.foes_beside(place)]
    safe = (cell for cell in sorted(move.cells) if cell != now.here and not now.foes_beside(cell))
    return next((move.at(cell) for cell in safe if any(now.chart.touches(cell, p) for p in front)), None)


def wake_a_friend(now: Situation) -> Option | None:
    shaken = {s.declared.target for s in now.able if s.declared and s.declared.verb == "shake"}
    return next((option for option in now.options("shake") if option.action.target not in shaken), None)
