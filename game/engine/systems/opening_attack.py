"""A fight that the party picks. Until every hero has an order it is only a plan, and can be called off."""

from game.engine.components.creatures import AiState
from game.engine.model.state import Fight
from game.engine.model.steps.combat import PlanAttack
from game.engine.model.world import World
from game.engine.queries.fights import joining
from game.engine.systems.base import System, handlers


def plan_attack(w: World, step: PlanAttack) -> None:
    """Opens the declarations of a fight. The victim learns nothing yet: see `review_challenge`."""
    victim = step.order.target
    assert victim is not None
    mind = w.get(victim, AiState)
    unwary = mind.stance == "hostile" and mind.mood != "alert"
    heroes = joining(w, [victim])
    w.state.fight = Fight(surprised="monsters" if unwary else None, heroes=heroes, challenged=victim)
    w.then(step.order)


class PendingAttacks(System):
    steps = handlers(plan_attack)
