"""Tactics that get STAMINA back, by the cheapest means first."""

from game.bots.decision_context import Situation, chance, wounds
from game.engine.actions import Option

IN_DANGER = 4  # one ambush from falling
SURE_ENOUGH = 0.9
SPENT = 2  # magic points
BATTLE_MAGE = 6  # MAGIC at which points do more good as bolts than as balm
WORTH_A_VISIT = 10  # STAMINA regained, over the whole party
HEARTY = 4
NIGHT = 8 * 3600


def recover(now: Situation) -> Option | None:
    now.memory.remedies.update(now.gear[o.action.target or 0].kind for o in remedies(now))
    return _tend(now) or _eat(now) or _cast(now) or _drink(now) or _sleep(now)


def eat_before_a_fight(now: Situation) -> Option | None:
    """Eats a hearty meal on seeing a foe first, so as not to meet it weak."""
    meal = _eat(now) if now.foes else None
    return meal if meal and meal.forecast.heal >= HEARTY else None


def remedies(now: Situation) -> list[Option]:
    return [o for o in now.options("use_item") if o.intent == "recover" and o.action.target in now.gear]


def _tend(now: Situation) -> Option | None:
    return max(now.options("tend"), key=chance, default=None)


def _eat(now: Situation) -> Option | None:
    """Picks a remedy that heals less than the wound, so that none of it is wasted."""
    return next((o for o in remedies(now) if 0 < o.forecast.heal < wounds(now.actor(o))), None)


def _cast(now: Situation) -> Option | None:
    def needed(option: Option) -> bool:
        patient, caster = now.sheets.get(option.action.target or 0), now.actor(option)
        if patient is None or option.forecast.heal < 2:
            return False
        return caster.magic < BATTLE_MAGE or 3 * patient.stamina.now < 2 * patient.stamina.initial

    spells = list(filter(needed, now.options("cast")))
    if not spells:
        return None
    spell = min(spells, key=lambda o: (now.sheets[o.action.target or 0].stamina.now, now.actor(o).magic))
    if chance(spell) < SURE_ENOUGH and now.memory.attempt(
        ("chant", now.actor(spell).magic_points, now.here), 3
    ):
        chants = (o for o in now.options("prepare") if o.action.what == spell.action.what)
        return next((o for o in chants if o.action.hero == spell.action.hero), spell)
    return spell


def _drink(now: Situation) -> Option | None:
    needed = (o for o in remedies(now) if o.forecast.heal and now.actor(o).stamina.now <= IN_DANGER)
    return next(needed, None)


def _sleep(now: Situation) -> Option | None:
    """Sleeps only if it will do a lot of good, since it may bring visitors. Finishes a broken night."""
    sleep, memory = now.first("sleep"), now.memory
    if sleep is None or memory.leaving:
        return None
    unfinished = memory.slept_at is not None and now.view.clock < memory.slept_at + NIGHT
    tired = sum(min(wounds(sheet), sleep.forecast.heal) for sheet in now.able) >= WORTH_A_VISIT
    drained = any(sheet.magic_points.now <= SPENT < sheet.magic_points.initial for sheet in now.able)
    if (unfinished or tired or drained) and memory.attempt("sleep", 12):
        memory.slept_at = now.view.clock
        return sleep
    return None
