"""What the party knows of its foes' intents, and the rules by which a monster keeps to one.

Whatever players are shown must read an intent through `shown_intention`.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.engine.components.creatures import Plan
from game.engine.components.tactics import Intention
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.creatures import able, can, side, traits

READS_INTENTS = "reads_intents"
LEAVING = ("run", "flee")  # a monster goes through with these, whoever has come beside it
KEPT_IN_MELEE = ("ability", "cast", "wind_up", "wait", *LEAVING)


def is_in_light(w: World, who: int) -> bool:
    return who in w.state.in_sight and w.on_map(who) and w.pos(who) in w.state.light.lit


def is_readable(w: World, foe: int) -> bool:
    """Returns whether the party can tell what a foe is doing at this moment."""
    return is_in_light(w, foe) or (foe in w.state.in_sight and _reads_all(w))


@steady
def shown_intention(w: World, foe: int) -> Intention | None:
    """Returns a foe's intent if light fell on it as it chose, and still does."""
    intention, fight = w.maybe(foe, Intention), w.state.fight
    if not (intention and fight) or fight.under_way or side(w, foe) != "monsters":
        return None
    return intention if is_readable(w, foe) and (intention.lit or _reads_all(w)) else None


def shown_plan(w: World, foe: int) -> Plan | None:
    intention = shown_intention(w, foe)
    return intention.plan if intention else None


def is_hidden(w: World, foe: int) -> bool:
    """Returns whether a foe has chosen, and the party cannot tell what."""
    return w.has(foe, Intention) and shown_intention(w, foe) is None


@steady
def _reads_all(w: World) -> bool:
    return any(able(w, hero) and READS_INTENTS in traits(w, hero) for hero in w.state.party)


def when_met(w: World, intention: Intention, beside: Sequence[int]) -> Plan:
    """Returns what becomes of an intent once the heroes have moved, with these foes beside the monster.

    A foe who has just closed with it stops it, unless it is running. It strikes if it can do nothing else.
    """
    plan = intention.plan
    stopped = not set(beside) <= set(intention.beside)
    if plan.verb in LEAVING or not beside:
        return plan
    if plan.verb in KEPT_IN_MELEE:
        return replace(plan, path=()) if stopped else plan
    if plan.verb == "push" and plan.target in beside and (stopped or not plan.path):
        return Plan(verb="push", target=plan.target)
    goes_on = not stopped if plan.path else plan.verb in ("guard", "use")
    if goes_on:
        return plan
    return Plan(verb="attack", target=victim_among(w, beside, plan.target))


def victim_among(w: World, beside: Collection[int], named: int | None) -> int:
    """Returns the named foe if it is in reach, or else the first that can still fight."""
    return min(beside, key=lambda id: (id != named, not can(w, id, "act"), id))
