"""Picks the best plan, after trying the few cells that promise more than the hero's own."""

from math import inf

from game.bots.decision_context import Situation
from game.bots.fighting.luck import trust_to_luck
from game.bots.valuation.blows import lead_for
from game.bots.valuation.candidates import Candidates
from game.bots.valuation.plan_scoring import Appraisal
from game.bots.valuation.plans import CandidatePlan, Deliberation
from game.engine.actions import Action, Option
from game.rules.grid import Pos

WORTH_A_LOOK = (0.02, 0.15, 0.5, inf)  # how much more a cell must promise, by the moves tried so far
UNTRIED_TALENT = 0.25  # allowed for each foe beyond the first beside a cell, while a talent may reach them


def best_order(now: Situation) -> Action | Option | None:
    """Answers with a move to try, or with the order. It has none if no foe in sight can be got at."""
    if not now.foes or now.hero.id not in now.figures:
        return None
    fight, turn, here = now.memory.fight, (now.view.clock, now.hero.id), now.here
    if fight.deliberation is None or fight.deliberation.turn != turn:
        fight.deliberation = Deliberation(turn)
    mind = fight.deliberation
    if here not in mind.tried and not _look_round(now, mind):
        return None
    move = now.first("move")
    within_reach = {here, *((move and move.cells) or ())}  # a cell that was weighed may no longer be on offer
    cell = max(filter(within_reach.__contains__, mind.tried), key=lambda each: mind.tried[each][0])
    value, plan = mind.tried[cell]
    hope = max(filter(within_reach.__contains__, mind.guesses), key=mind.guesses.__getitem__, default=None)
    if move and hope and mind.guesses[hope] > value + WORTH_A_LOOK[mind.moves]:
        mind.moves += 1  # A move across a hazard brings only a warning at first, and so is made again.
        return move.at(hope)
    if move and cell != here and now.memory.attempt(("go back", turn), 2):
        return move.at(cell)
    plan = fight.plans[now.hero.id] = mind.tried[here][1]
    attack = now.first("attack", plan.action.target) if plan.action.verb == "attack" else None
    return (attack and trust_to_luck(now, attack)) or plan.action


def _look_round(now: Situation, mind: Deliberation) -> bool:
    """Values the orders on offer, and at first guesses at other cells. Returns whether any is of use."""
    _note_training(now)
    appraisal = Appraisal(now)
    candidates = Candidates(appraisal)
    valued = [(appraisal.value(plan), plan) for plan in candidates.offered()]
    if not valued:
        return False
    best = max(valued, key=lambda each: each[0])
    if now.here not in appraisal.distance and not best[1].impacts and not mind.tried:
        return False
    move = now.first("move")
    if move and not mind.tried:
        mind.guesses = {cell: _guess(appraisal, candidates, cell) for cell in sorted(move.cells or ())}
    mind.guesses.pop(now.here, None)
    mind.tried[now.here] = best
    return True


def _guess(appraisal: Appraisal, candidates: Candidates, cell: Pos) -> float:
    now, reach = appraisal.now, appraisal.ground.around(cell)
    plans: list[CandidatePlan] = list(candidates.guessed(cell))
    beside = sum(appraisal.threats.place(foe, cell) in reach for foe in now.foes)
    hope = UNTRIED_TALENT * max(beside - 1, 0) if any(each.uses for each in now.hero.abilities) else 0
    return max(map(appraisal.value, plans)) + hope


def _note_training(now: Situation) -> None:
    """Works out from the odds of an attack what the hero adds to SKILL."""
    for option in now.options("attack"):
        foe = now.figures.get(option.action.target or 0)
        if (
            foe
            and option.fight
            and foe.pos in now.view.lit
            and not foe.conditions
            and 0 < option.fight.win < 1
        ):
            lead = lead_for(option.fight.win)
            now.memory.training[now.hero.id] = lead + foe.skill - now.figures[now.hero.id].skill
            return
