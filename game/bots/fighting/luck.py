"""Tactics for spending LUCK, and for getting it back."""

from game.bots.decision_context import Situation, chance
from game.engine.actions import Option

# The adviser thinks of one fight. A point must buy this much of it, or it is kept for the next.
WORTH_A_POINT = 0.015
RUN_DOWN = 4
PLENTY_OF_LUCK = 12
LAST_LUCK = 0.7  # the least chance worth trusting to
HARD_FOE = 0.3  # its chance of winning a round


def answer(now: Situation) -> Option | None:
    """Decides whether to test LUCK."""
    gamble = now.question.gamble
    if gamble is None:
        test = True
    elif gamble.advice:
        test = gamble.advice.tested > gamble.advice.untested + WORTH_A_POINT * gamble.advice.untested
    else:
        test = not gamble.dealt and gamble.lucky < now.hero.stamina.now <= gamble.plain
    return now.first("test_luck" if test else "decline")


def restore(now: Situation) -> Option | None:
    """Uses a remedy that would give back much LUCK, or any SKILL, which is the worse loss."""
    remedies = (option for option in now.options("use_item") if option.intent == "recover")
    return next((o for o in remedies if o.forecast.luck >= RUN_DOWN or o.forecast.skill >= 1), None)


def trust_to_luck(now: Situation, blow: Option) -> Option | None:
    """Trusts the blow to LUCK if there is plenty, or if the hero is nearly down."""
    trust, hero = now.first("trust_luck"), now.hero
    if not (trust and blow.fight and blow.action.verb == "attack") or (
        hero.declared and hero.declared.trusts_luck
    ):
        return None
    if hero.stamina.now <= 3:
        return trust if chance(trust) >= LAST_LUCK else None
    return trust if hero.luck.now >= PLENTY_OF_LUCK and blow.fight.lose >= HARD_FOE else None
