"""Going through with a fight that the party has picked, or calling it off."""

from game.engine.components.creatures import Plan
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import Declare
from game.engine.model.world import World
from game.engine.queries.creatures import is_stranger
from game.engine.queries.fights import plan_of, undeclared
from game.engine.queries.party import present


def review_planned_attack(w: World, then: Step) -> None:
    """Starts a planned fight once all have declared, or calls it off if no order is aimed at a stranger."""
    orders = [
        Declare(hero, plan.verb, plan.words, plan.target, plan.what, to=plan.to)
        for hero in present(w)
        if (plan := plan_of(w, hero)).verb and is_stranger(w, plan.target)
    ]
    if not orders:
        w.state.fight, w.state.dared = None, {}
        for hero in w.state.party:
            w.remove(hero, Plan)
        w.then(then)
    elif not undeclared(w):
        # Declared again outside a fight, the order gives its offence and starts one.
        w.state.fight = None
        w.then(orders[0], then)
