"""Who springs a trap, and which traps a monster keeps off."""

from game.engine.components.creatures import AiState
from game.engine.components.forces import MonsterTrap, Movable
from game.engine.components.objects import Fixture, Trap
from game.engine.model.world import World
from game.engine.queries.creatures import traits
from game.rules.grid import Pos


def traps_sprung(w: World, who: int, cell: Pos) -> list[int]:
    """Returns the traps that `who` would spring on this cell."""
    return [id for id in w.terrain.traps.get(cell, ()) if _is_armed_for(w, who, id) and bears_on(w, who, id)]


def can_open(w: World, scene: str, who: int) -> bool:
    """Returns whether a trap's scene runs for `who`. Only a hero is ever offered choices."""
    return who in w.state.party or not w.content.scenes[scene].choices


def bears_on(w: World, who: int, trap: int) -> bool:
    """Returns whether a trap feels the weight of a creature or a feature."""
    if who in w.state.party:
        return True
    if w.has(who, AiState):
        return w.has(trap, MonsterTrap) and "flying" not in traits(w, who)
    return w.has(who, Movable) and w.get(trap, Trap).features


def weight_on(w: World, trap: int) -> int | None:
    """Returns a creature or feature that is holding a trap down."""
    return next((id for cell in w.get(trap, Trap).cells for id in w.at(cell) if bears_on(w, id, trap)), None)


def is_shunned(w: World, monster: int, cell: Pos) -> bool:
    """Returns whether a monster keeps off a cell, for a trap there that it knows of and is not yet in."""
    return any(
        _knows(w, monster, id) and w.pos(monster) not in w.get(id, Trap).cells
        for id in traps_sprung(w, monster, cell)
    )


def _knows(w: World, monster: int, id: int) -> bool:
    """Returns whether a trap is a danger in the monster's home area, or one that it has seen sprung."""
    if w.get(id, Trap).harmless:
        return False
    lair = w.terrain.area(w.get(monster, AiState).home)
    return bool(lair and lair == w.terrain.area(w.pos(id))) or monster in w.get(id, MonsterTrap).seen_by


def _is_armed_for(w: World, who: int, id: int) -> bool:
    trap, fixture = w.maybe(id, Trap), w.maybe(id, Fixture)
    if not (trap and fixture and fixture.scene) or (trap.once and trap.sprung):
        return False
    return can_open(w, fixture.scene, who)
