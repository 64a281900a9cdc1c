"""The STAMINA that worn things and conditions lend or withhold."""

from game.engine.components.creatures import Creature
from game.engine.model.world import World
from game.engine.queries.creatures import alive
from game.engine.queries.roll_modifiers import modifiers
from game.rules.rolls import sum_of


def update_stamina_modifiers(w: World, who: int) -> None:
    """Moves present and initial STAMINA together, after a change in what modifies them.

    A loss fells no one. What it could not take is owed, and comes out of the next rise.
    """
    if not alive(w, who):
        return
    creature = w.get(who, Creature)
    stamina = creature.stamina
    change = sum_of(modifiers(w, who, "stamina")) - creature.borrowed_stamina
    if not (change := max(change, min(1 - stamina.initial, 0))):
        return
    creature.borrowed_stamina += change
    stamina.initial += change
    due = stamina.now + change - creature.stamina_owed
    if stamina.now > 0:
        stamina.now = max(due, stamina.now + min(change, 0), 1)
    creature.stamina_owed = max(stamina.now - due, 0)
