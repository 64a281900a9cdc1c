"""How the plain bot fights: it attacks at the best odds, shoots or casts a bolt."""

from game.bots.decision_context import Situation, chance
from game.bots.fighting.attacks import trust_to_luck
from game.engine.actions import Option


def strike(now: Situation) -> Option | None:
    """Takes the blow, shot or bolt that promises most harm, and of equals, that at the weakest foe.

    A hero who is beside a foe does not walk off to another, and so risks no parting roll.
    """
    foes, beside = {foe.id: foe for foe in now.foes}, {foe.id for foe in now.foes_beside(now.here)}
    blows = [
        option
        for option in (*now.options("attack", "shoot"), *_bolts(now))
        if option.action.target in foes
        and option.forecast.harm
        and not (beside and option.action.verb == "attack" and option.action.target not in beside)
    ]

    def promise(option: Option) -> tuple[float, int]:
        return round(chance(option) * option.forecast.harm, 2), -foes[option.action.target or 0].stamina.now

    best = max(blows, key=promise, default=None)
    return best and (trust_to_luck(now, best) or best)


def _bolts(now: Situation) -> list[Option]:
    """Returns the spells that are cast at one foe, and that neither touch a friend nor fell the caster."""
    return [
        option
        for option in now.question.options
        if option.action.verb == "cast"
        and not option.takes
        and option.cost.stamina * 2 < now.hero.stamina.now
        and not any(preview.friendly_fire for preview in option.previews)
    ]
