"""Chooses a blow, a shot or a bolt with no thought for tactics, or one that begins a fight."""

from game.bots.decision_context import Situation, chance
from game.bots.fighting.luck import trust_to_luck
from game.bots.memory import Resolve
from game.engine.actions import Option
from game.rules.grid import steps_between


def strike_first(now: Situation) -> Option | None:
    """Attacks a foe who has not yet begun the fight."""
    if now.memory.resolve >= Resolve.STOP_AT_NOTHING and not now.goal_met:
        return pick_a_fight(now)
    bolts = [option for option in _bolts(now) if now.actor(option).leading]
    return _worth_trying(now, _most_harmful(now, [*now.options("attack", "shoot"), *bolts]))


def pick_a_fight(now: Situation) -> Option | None:
    return _worth_trying(now, charge(now))


def charge(now: Situation) -> Option | None:
    """Attacks or shoots the nearest foe that can be harmed."""

    def nearness(option: Option) -> tuple[bool, int]:
        foe = now.figures.get(option.action.target or 0)
        return not option.forecast.harm, steps_between(now.here, foe.pos) if foe else 0

    return min(now.options("attack", "shoot"), key=nearness, default=None)


def best_odds(now: Situation) -> Option | None:
    """Takes the blow, shot or bolt that promises most. A hero who is beside a foe walks off to no other."""
    beside = {foe.id for foe in now.foes_beside(now.here)}
    blows = [option for option in now.options("attack") if not beside or option.action.target in beside]
    best = _most_harmful(now, [*blows, *now.options("shoot"), *_bolts(now)])
    return trust_to_luck(now, best) or best if best and best.forecast.harm else None


def _most_harmful(now: Situation, blows: list[Option]) -> Option | None:
    """Returns the one that promises most harm, and of equals, that at the weakest foe."""
    foes = {foe.id: foe for foe in now.foes}

    def promise(option: Option) -> tuple[float, int]:
        return round(chance(option) * option.forecast.harm, 2), -foes[option.action.target or 0].stamina.now

    return max((option for option in blows if option.action.target in foes), key=promise, default=None)


def _bolts(now: Situation) -> list[Option]:
    """Returns the harmful spells for one target that neither touch a friend nor fell the caster."""
    return [
        option
        for option in now.options("cast")
        if option.forecast.harm
        and option.cost.stamina * 2 < now.hero.stamina.now
        and not any(preview.friendly_fire for preview in option.previews)
    ]


def _worth_trying(now: Situation, blow: Option | None) -> Option | None:
    foe = now.figures.get(blow.action.target or 0) if blow else None
    return (
        blow
        if blow
        and foe
        and not blow.forecast.futile
        and now.memory.attempt(("open fire", foe.id, foe.stamina, now.here), 4)
        else None
    )
