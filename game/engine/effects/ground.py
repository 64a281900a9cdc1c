"""Effects that change the ground."""

from game.content.changeable_ground import ground_made
from game.content.effects.ground import Hide, LayerEffect, Reshape, Show, Toggle, layer_of, shown_after
from game.content.floors import Ground
from game.engine.components.objects import Trap
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.world import World
from game.engine.mutations.ground_changes import flip_layer, reshape
from game.engine.mutations.skill_checks import seconds
from game.engine.queries.effect_cells import cells_of
from game.rules.grid import Pos


@handles(Reshape)
def change_ground(w: World, effect: Reshape, subject: int, roles: Roles) -> None:
    cells, reshaped = cells_of(w, effect, subject, roles), w.state.ground.reshaped
    if effect.at and effect.radius:  # a radius stops at walls, but those that the marker covers are meant
        cells = sorted({*cells, *w.terrain.named_cells.get(effect.at, ())})
    undo = effect.toggle and all(reshaped.get(cell) is ground_made(effect) for cell in cells)
    if effect.for_:
        _undo_after(w, seconds(w, effect.for_, "Delay", secret=True), cells)
    halted, trap = w.state.halted, w.maybe(roles.owner, Trap)
    reshape(w, cells, Ground.NOTHING if undo else ground_made(effect))
    if roles.routine and trap and set(cells) <= set(trap.cells):
        w.state.halted = halted  # one more plank that falls behind the party is no news


def _undo_after(w: World, delay: int, cells: list[Pos]) -> None:
    """Has the cells go back to what they are now, whatever becomes of whoever changed them."""
    before: dict[str, list[Pos]] = {}
    for cell in cells:
        made = w.state.ground.reshaped.get(cell)
        before.setdefault("original" if made is None else made.name.lower(), []).append(cell)
    for ground, alike in before.items():
        undoing = Reshape.model_validate({"ground": ground})
        w.after(delay, RunEffects((undoing,), Roles(w.state.leader, cells=tuple(alike))))


def switch_layer(w: World, effect: LayerEffect, subject: int, roles: Roles) -> None:
    name = layer_of(effect)
    at_first = any(floor.switches.get(name) for floor in w.content.floors)
    shown = at_first != (name in w.state.ground.flipped)
    if shown_after(effect, shown) != shown:
        flip_layer(w, name)


handles(Show)(switch_layer)
handles(Hide)(switch_layer)
handles(Toggle)(switch_layer)
