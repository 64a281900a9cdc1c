"""Monsters that sleep naturally, and the light and noise that wake them."""

from game.engine.components.creatures import AiState
from game.engine.model.steps.lanterns import DisturbSleepers
from game.engine.model.steps.perception import RollSneaking
from game.engine.model.world import World
from game.engine.mutations.monster_groups import rouse
from game.engine.queries.creatures import able, standing
from game.engine.queries.fights import hunters
from game.engine.queries.noticing import din_cells, dozes, earshot, waking_cells
from game.engine.queries.party import present
from game.engine.queries.roll_modifiers import terms_for
from game.engine.systems.base import System, handlers
from game.rules.rolls import sum_of


def disturb_sleepers(w: World, step: DisturbSleepers) -> None:
    """Wakes those whom light or a fight reaches. A footstep in earshot calls for a test of Sneaking."""
    heroes = [hero for hero in present(w) if standing(w, hero)]
    # A foe that is killed in its sleep, with no other awake, dies quietly.
    din = w.state.fight is not None and any(able(w, id) for id in hunters(w))
    for id in w.within([w.pos(hero) for hero in heroes], w.rules.sight, AiState):
        if not (w.has(id, AiState) and dozes(w, id) and w.get(id, AiState).stance == "hostile"):
            continue
        signs = [glow.pos for glow in w.state.light.telltales if glow.pos in waking_cells(w, id, glow.radius)]
        if din:
            signs += [w.pos(hero) for hero in heroes if w.pos(hero) in din_cells(w, id)]
        if signs:
            rouse(w, id, signs[0])
        elif near := [hero for hero in heroes if w.pos(hero) in earshot(w, id)]:
            w.then(RollSneaking(id, min(near, key=lambda hero: sum_of(terms_for(w, hero, "sneaking")))))


class Sleepers(System):
    steps = handlers(disturb_sleepers)

    def tick(self) -> None:
        # In a fight they wake only as a round ends, so that the odds of an order against one stay true.
        if self.w.state.fight:
            self.w.then(DisturbSleepers())
