"""Picks choices in scenes, by their intent, odds and forecast."""

from game.bots.decision_context import Situation, chance, is_out_of_luck, wounds
from game.bots.memory import Resolve
from game.engine.actions import Option
from game.engine.spatial.known_map import KnownObject

FAIR_ODDS, POOR_ODDS = 0.6, 0.4
MOST_TRIES = 40
WAYS_IN = ("progress", "neutral", "risk")  # a riddle's answers are all neutral
SHAKEN = 3  # STAMINA at which a failed test might fell a hero


def go_along(now: Situation) -> Option | None:
    """Helps whoever asks, votes with them, and shares out finds as is suggested."""
    return now.question.options[0] if now.question.asker or now.question.finds else None


def answer(now: Situation) -> Option:
    subject = now.question.subject
    thing = now.chart.things.get(subject) if subject is not None else None
    choices = [option for option in now.options("choose") if not option.takes]  # a bot guesses no words
    if thing and thing.kind == "exit" and any(o.intent == "leave" or now.goal_met for o in choices):
        choice = choices[0] if now.memory.leaving else None
    elif thing and (thing.locked or (thing.kind == "door" and not thing.open)):
        choice = _open_lock(now, thing, choices)
    elif subject is None:
        way_on = any(option.intent == "progress" or option.forecast.deadly for option in choices)
        choice = _get_past(now, choices) if way_on else _pick_untried(now, choices)
    else:
        choice = _pick_untried(now, choices)
        if any(option.intent == "recover" for option in choices):
            now.memory.healing_places.add(subject)
    return choice or now.first("leave") or _least_tried(now, choices or now.options("choose"))


def _open_lock(now: Situation, thing: KnownObject, choices: list[Option]) -> Option | None:
    """Picks a way through a lock. A hard or noisy one waits until its key could be nowhere else."""
    ways = [option for option in choices if option.intent in WAYS_IN and _is_acceptable(now, option)]
    if now.memory.resolve < Resolve.FORCE_LOCKS:
        ways = [option for option in ways if option.intent != "risk" and chance(option) >= FAIR_ODDS]
    if not ways or not now.memory.attempt(("open", thing.id), MOST_TRIES):
        return None
    return _least_tried(now, ways) if all(option.odds is None for option in ways) else max(ways, key=_promise)


def _get_past(now: Situation, choices: list[Option]) -> Option | None:
    """Picks a way past an obstacle that is no one thing, such as a gap to cross or a hole to climb."""
    ways = [option for option in choices if option.intent == "progress" and _is_acceptable(now, option)]
    if not ways and now.memory.resolve >= Resolve.TAKE_RISKS:
        ways = [option for option in choices if option.intent == "risk" and _is_acceptable(now, option)]
    if not ways:
        now.memory.refused_gap = now.view.focus, now.hero.id
    if not ways or not now.memory.attempt(("past", now.hero.id, now.hero.pos), MOST_TRIES):
        return None
    if not (now.careful and now.hero.leading and now.hero.pos and now.first("leave")):
        return max(ways, key=_promise)
    return _lead_the_way(now, ways)


def _lead_the_way(now: Situation, ways: list[Option]) -> Option | None:
    """Has the best hero cross first, by a way that the rest can follow, which a spell is not."""
    memory, hero = now.memory, now.hero
    party = [sheet.id for sheet in now.able if sheet.following or sheet.leading]
    unaided = [option for option in ways if not option.cost.magic_points]
    best = max(unaided if unaided and len(party) > 1 else ways, key=_promise)
    if chance(best) < POOR_ODDS and memory.attempt(("size up", hero.pos), 2 * len(party)):
        memory.gap_odds[hero.id] = chance(best)
        memory.first_across = max(party, key=lambda id: (memory.gap_odds.get(id, 1), id == hero.id))
        if memory.first_across != hero.id:
            return None
    if hero.stamina.now <= SHAKEN and chance(best) < 1 and memory.attempt(("breather", hero.pos)):
        return None
    memory.first_across = None
    return best


def _pick_untried(now: Situation, choices: list[Option]) -> Option | None:
    """Picks each choice that is worth making once, for whoever is best at it."""
    for option in sorted(choices, key=chance, reverse=True):
        if _appeals(now, option) and now.memory.attempt(_choice_key(now, option), _most_tries(option)):
            return option
    return None


def _appeals(now: Situation, option: Option) -> bool:
    match option.intent:
        case "progress" | "neutral":
            return _is_acceptable(now, option)
        case "recover":
            return now.careful and _would_help(now, option)
        case "risk":
            return now.memory.resolve >= Resolve.TAKE_RISKS and _is_acceptable(now, option)
        case "hostile":
            return not now.careful or now.memory.resolve >= Resolve.STOP_AT_NOTHING
    return False


def _would_help(now: Situation, option: Option) -> bool:
    """Returns whether a recovery is worth having. One that heals nothing is taken to restore LUCK."""
    hero = now.actor(option)
    if option.forecast.heal:
        return option.forecast.heal > 1
    return wounds(hero) > 0 and is_out_of_luck(hero)


def _is_acceptable(now: Situation, option: Option) -> bool:
    return not option.forecast.deadly or now.memory.resolve >= Resolve.STOP_AT_NOTHING


def _promise(option: Option) -> float:
    return chance(option) - 0.05 * option.cost.magic_points - 0.2 * (option.intent == "risk")


def _most_tries(option: Option) -> int:
    return 2 if option.intent == "recover" else 1


def _choice_key(now: Situation, option: Option) -> tuple[object, ...]:
    """Returns a key that tells a choice from those of other scenes about the same thing."""
    hero = option.action.hero if option.intent == "recover" else None
    about = now.question.subject or now.hero.pos
    return "choice", about, option.action.what, option.action.text, option.intent, option.cost, hero


def _least_tried(now: Situation, choices: list[Option]) -> Option:
    option = min(choices, key=lambda o: (o.forecast.deadly, now.memory.tries[_choice_key(now, o)]))
    now.memory.attempt(_choice_key(now, option))
    return option
