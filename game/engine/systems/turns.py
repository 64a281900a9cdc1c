"""Time, whose turn it is, and the end of the game."""

import esper

from game.engine.components.creatures import Creature, Inventory, Patrol
from game.engine.model.steps.combat import RoundPhase
from game.engine.model.steps.perception import SURVEY
from game.engine.model.steps.table import OfferFinds
from game.engine.model.steps.tactics import ChooseIntents
from game.engine.model.steps.turns import EndGame, EndTurn, PassTime, Series
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.ambitions import count_feats, pay_ambitions
from game.engine.mutations.companions import hand_back_gear
from game.engine.mutations.opening_attack import review_planned_attack
from game.engine.mutations.party_leader import give_lead, next_leader
from game.engine.mutations.payments import split_purse
from game.engine.queries.creatures import able, alive, standing
from game.engine.queries.fights import foe_near, undecided, undeclared
from game.engine.queries.finds import is_still_looting
from game.engine.queries.names import the
from game.engine.queries.party import followers, goal_met, living
from game.engine.queries.seats import is_played
from game.engine.systems.base import System, handlers

LONG_WAIT = 600  # seconds with no hero able to act, after which time passes in strides


def all_down(w: World) -> bool:
    return not any(standing(w, hero) for hero in w.state.party)


def pass_time(w: World, step: PassTime) -> None:
    """Advances the clock by ticks, until a fight cuts it short. A round passes 0 seconds to get its tick."""
    state = w.state
    if step.seconds and (state.fight or all_down(w)):
        return
    length = w.rules.step_seconds
    # A patrol never rests, so only a short wait keeps step with it.
    patrolled = step.seconds <= w.rules.search_seconds and w.any_has(Patrol)
    if step.long and not (state.stirring or patrolled):
        length = max(length, state.timers[0][0] - state.clock if state.timers else step.seconds)
    length = min(length, step.seconds)
    state.clock += length
    state.stirring = False
    esper.process()
    if step.seconds > length:
        w.then(PassTime(step.seconds - length, long=True))


def end_turn(w: World, step: EndTurn) -> None:
    """Moves the game on until some hero has something to decide."""
    state, stride = w.state, _stride(w, step.waited)
    later = EndTurn(step.waited + stride)
    count_feats(w)
    if state.aside and (state.fight or not able(w, state.aside)):
        state.aside = None
    if all_down(w) or step.waited > w.rules.day_seconds:
        w.then(EndGame("lost"))
    elif state.stale:
        w.then(*SURVEY, step)
    elif state.fight and state.fight.challenged:
        review_planned_attack(w, step)
    elif state.fight:
        if undeclared(w):
            if undecided(w):
                w.then(ChooseIntents(), step)
        else:
            state.clock += stride - w.rules.round_seconds
            w.then(RoundPhase(), later)
    elif wakers := [hero for hero in living(w) if not standing(w, hero) and not foe_near(w, hero)]:
        for hero in wakers:
            w.get(hero, Creature).stamina.now = 1
            w.emit("woke", f"{the(w, hero)} comes round, with 1 STAMINA.", who=hero)
        w.then(step)
    elif not able(w, state.leader):
        if deputies := [hero for hero in state.party if able(w, hero)]:
            close = followers(w)
            give_lead(w, max(deputies, key=lambda hero: (is_played(w, hero), hero in close)))
        else:
            w.then(PassTime(stride), later)
    elif state.finds and not is_still_looting(w):
        w.then(OfferFinds(), step)
    elif not state.aside and (leader := next_leader(w)):
        give_lead(w, leader)


def _stride(w: World, waited: int) -> int:
    """Returns the seconds to let pass if no hero can act: a round, or in a long wait up to the next timer."""
    until_due = w.state.timers[0][0] - w.state.clock if w.state.timers else waited
    return max(min(until_due, waited) if waited > LONG_WAIT else 0, w.rules.round_seconds)


def end_game(w: World, step: EndGame) -> None:
    count_feats(w)
    w.state.leavers = tuple(hero for hero in step.leavers if alive(w, hero))
    w.state.ended = "lost" if step.how == "lost" else "won" if goal_met(w) else "retreat"
    hand_back_gear(w, w.state.leavers)
    split_purse(w, w.state.leavers)
    pay_ambitions(w)
    for hero in w.state.leavers:
        for item in w.get(hero, Inventory).items:
            inventory.identify(w, item, quietly=True)
    w.emit("ended", what=w.state.ended)


def run_series(w: World, step: Series) -> None:
    w.then(*step.steps)


class Turns(System):
    steps = handlers(pass_time, end_turn, end_game, run_series)
