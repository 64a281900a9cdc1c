"""Heroes' declarations, which are only plans until the last is made."""

from game.engine.components.creatures import AiState, LastPlan, Plan
from game.engine.model.steps.combat import Declare, PlanMove, RepeatOrders, ToggleTrustLuck, WithdrawOrder
from game.engine.model.world import World
from game.engine.mutations.fight_start import begin_fight
from game.engine.mutations.monster_groups import provoke
from game.engine.queries.combat_orders import again
from game.engine.queries.fights import plan_of, undeclared, way_to
from game.engine.queries.names import the
from game.engine.queries.seats import heroes_of, seat_of
from game.engine.queries.unsafe_repeats import doubt_about
from game.engine.systems.base import System, handlers

# The orders that "Same again" must own up to replacing. For a lone hero, its label is the new order.
SPECIAL = {
    "shoot": "shoot",
    "cast": "cast that spell",
    "ability": "use that ability",
    "prepare": "prepare that spell",
    "flee": "flee",
}


def declare(w: World, step: Declare) -> None:
    if not w.state.fight and step.target:
        victim = w.get(step.target, AiState)
        unwary = victim.stance == "hostile" and victim.mood != "alert"
        begin_fight(w, [step.target], "monsters" if unwary else None)
        provoke(w, step.target, w.pos(step.hero))
    plan = _plan(w, step.hero)
    plan.verb, plan.words, plan.target, plan.what = step.verb, step.words, step.target, step.what
    plan.to = step.to
    if step.path is not None:
        plan.path = step.path


def route(w: World, step: PlanMove) -> None:
    plan = _plan(w, step.hero)
    plan.swap = step.swap
    if step.swap:
        plan.path = (w.pos(step.swap),)
    elif step.to:
        plan.path = way_to(w, step.hero, w.rules.move, step.to.__eq__) or ()


def trust(w: World, step: ToggleTrustLuck) -> None:
    plan = _plan(w, step.hero)
    plan.trusts_luck = not plan.trusts_luck


def revise(w: World, step: WithdrawOrder) -> None:
    w.remove(step.hero, Plan)


def repeat(w: World, step: RepeatOrders) -> None:
    """Repeats a seat's orders one hero at a time, since each takes a cell that the next might want."""
    if waiting := [hero for hero in undeclared(w) if seat_of(w, hero) == step.seat]:
        hero, order = waiting[0], again(w, waiting[0])
        if step.careful and doubt_about(w, order):
            return
        last = w.maybe(hero, LastPlan)
        if last and last.verb in SPECIAL and order.verb != last.verb and len(heroes_of(w, step.seat)) > 1:
            words = f"{the(w, hero)} cannot {SPECIAL[last.verb]} again, and has a new order: {order.words}."
            w.emit("note", words, who=hero, what="redirected")
        w.then(order, step)


def _plan(w: World, hero: int) -> Plan:
    return w.add(hero, plan_of(w, hero))


class CombatOrders(System):
    steps = handlers(declare, route, trust, revise, repeat)
