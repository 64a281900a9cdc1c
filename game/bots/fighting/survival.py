"""Tactics that keep a hero alive in a fight."""

from game.bots.decision_context import Situation
from game.bots.fighting.attacks import CHARGE, best_blow_from_here
from game.bots.fighting.positioning import assist
from game.engine.actions import Action, Option
from game.rules.grid import steps_between

TRICKS = 3  # allowed for a foe that can do more than the odds count
FITTER = 3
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


def keep_out_of_harm(now: Situation) -> Action | Option | None:
    """Leaves the fighting to fitter friends who are at it, if one blow could fell this hero."""
    hero, beside = now.hero, now.foes_beside(now.here)
    fitter = (s for s in now.able if s.id != hero.id and s.stamina.now >= hero.stamina.now + FITTER)
    engaged = {foe.id for sheet in fitter for foe in now.foes_beside(now.place_of(sheet))}
    if not engaged:
        return None
    if hero.stamina.now > worst_loss(now):
        return _keep_clear_of_a_sweep(now, engaged)
    if beside:
        return now.first("defend") if all(foe.id in engaged for foe in beside) else None
    return _hang_back(now)


def _keep_clear_of_a_sweep(now: Situation, engaged: set[int]) -> Action | Option | None:
    """Keeps a poor fighter back from foes with several attacks, who would gain a target."""
    odds = [option.fight for option in now.options("attack") if option.fight]
    sweeping = all(foe.attacks > 1 and foe.id in engaged for foe in now.foes)
    if now.foes_beside(now.here) or not sweeping or any(fight.win >= fight.lose for fight in odds):
        return None
    return _hang_back(now)


def _hang_back(now: Situation) -> Action | Option | None:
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
