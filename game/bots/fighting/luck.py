"""Tactics for spending LUCK, and for getting it back."""

from game.bots.decision_context import Situation
from game.engine.actions import Option

# The adviser thinks of one fight. A point must buy this much of it, or it is kept for the next.
WORTH_A_POINT = 0.015
RUN_DOWN = 4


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
