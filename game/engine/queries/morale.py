"""The friends on whom a monster's nerve depends."""

from game.engine.model.world import World
from game.engine.queries.creatures import standing, traits
from game.engine.queries.fights import hunters
from game.engine.queries.tactics import tactics_of
from game.rules.grid import steps_between


def backing_of(w: World, who: int) -> set[str]:
    """Returns the fields of a monster's morale for which it has a friend in the fight now."""
    morale, here, found = tactics_of(w, who).morale, w.pos(who), set()
    for id in hunters(w) if morale else ():
        if morale and id != who and standing(w, id) and steps_between(here, w.pos(id)) <= 2 * w.rules.sight:
            if morale.alone:
                found.add("alone")
            if morale.without in traits(w, id):
                found.add("without")
    return found
