"""The bots' tactics for house rules."""

from game.bots.decision_context import Situation, chance, is_out_of_luck
from game.engine.actions import Option

EVEN = 0.5
WORTH_THE_RISK = 1.1  # how much more a fancy stroke must promise than a plain one
MOST_STUDY = 40
LONGEST_DUEL = 100  # turns, since it may be that neither can hurt the other


def answer(now: Situation) -> Option | None:
    """Answers a question that a house rule has put."""
    choices, question = [o for o in now.options("choose") if not o.takes], now.question
    if not question.topic:
        return None
    if question.bout:
        keen = now.memory.attempt(("bout", question.bout.foe), LONGEST_DUEL)
        move = choices[0] if chance(choices[0]) >= EVEN else choices[-1]
        return move if keen else now.first("leave") or move
    if question.runes:
        keen = now.careful and now.memory.attempt(("runes", now.view.area), MOST_STUDY)
        return choices[0] if keen else now.first("leave")
    wanted = (o for o in choices if now.careful and _is_wanted(now, o))
    return next(wanted, None) or now.first("leave")


def _is_wanted(now: Situation, option: Option) -> bool:
    if not option.cost.silver:
        return option.intent == "progress" or option.forecast.skill > 0
    lacking = option.intent == "progress" and not any(item.range > 1 for item in now.hero.gear)
    return (lacking or option.intent == "recover") and now.memory.attempt(("buy", now.hero.id, option.intent))


def between_fights(now: Situation) -> Option | None:
    """Picks a house rule's action that is worth taking while exploring."""
    for option in now.options("house"):
        if option.forecast.luck:
            wanted = is_out_of_luck(now.actor(option))
        elif option.intent == "recover":
            wanted = not now.foes and now.memory.attempt((option.action, now.view.clock))
        else:
            wanted = option.odds is not None and now.memory.attempt((option.action.what, now.view.area))
        if wanted:
            return option
    return None


def special_attack(now: Situation) -> Option | None:
    """Picks a duel for the better fighter, if alone, or else a stroke that promises more harm."""
    plain = [option for option in now.options("attack") if option.forecast.harm]
    fancy = [option for option in now.options("house") if option.fight]
    duel = next((option for option in fancy if option.action.what == "duel"), None)
    if duel and duel.fight and duel.fight.win >= duel.fight.lose and len(now.able) == 1:
        return duel if now.memory.attempt(("duel", duel.action.target)) else None

    def promise(option: Option) -> float:
        return chance(option) * option.forecast.harm

    best = max(fancy, key=promise, default=None)
    if best and plain and promise(best) > WORTH_THE_RISK * max(map(promise, plain)):
        return best
    return now.first("stand") if _any_foe_will_do(now) else None


def _any_foe_will_do(now: Situation) -> bool:
    """Returns whether blows can fall at random, and the foes in reach are alike and unchosen."""
    if now.hero.magic or not any(mark.id == "random_targets" for mark in now.hero.marks):
        return False
    beside = now.foes_beside(now.here)
    chosen = {hero.declared.target for hero in now.able if hero.declared}
    twins = len({(foe.kind, foe.stamina, foe.helpless) for foe in beside}) == 1
    return twins and len(beside) > 1 and not any(foe.id in chosen for foe in beside)
