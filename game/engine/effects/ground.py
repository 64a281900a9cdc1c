"""Effects that change the ground."""

from game.content.changeable_ground import ground_made
from game.content.effects.ground import Hide, LayerEffect, Reshape, Show, Toggle, layer_of, shown_after
from game.content.floors import Ground
from game.engine.components.objects import Trap
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations.ground_changes import flip_layer, reshape
from game.engine.queries.effect_cells import cells_of


@handles(Reshape)
def change_ground(w: World, effect: Reshape, subject: int, roles: Roles) -> None:
    cells, reshaped = cells_of(w, effect, subject, roles), w.state.ground.reshaped
    if effect.at and effect.radius:  # a radius stops at walls, but those that the marker covers are meant
        cells = sorted({*cells, *w.terrain.named_cells.get(effect.at, ())})
    undo = effect.toggle and all(reshaped.get(cell) is ground_made(effect) for cell in cells)
    halted, trap = w.state.halted, w.maybe(roles.owner, Trap)
    reshape(w, cells, Ground.NOTHING if undo else ground_made(effect))
    if roles.routine and trap and set(cells) <= set(trap.cells):
        w.state.halted = halted  # one more plank that falls behind the party is no news


def switch_layer(w: World, effect: LayerEffect, subject: int, roles: Roles) -> None:
    name = layer_of(effect)
    at_first = any(floor.switches.get(name) for floor in w.content.floors)
    shown = at_first != (name in w.state.ground.flipped)
    if shown_after(effect, shown) != shown:
        flip_layer(w, name)


handles(Show)(switch_layer)
handles(Hide)(switch_layer)
handles(Toggle)(switch_layer)
