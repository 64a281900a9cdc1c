"""Why an order that "Same again" would give is a decision for the player, and the safe order instead."""

from game.engine.components.creatures import AiState
from game.engine.model.steps.combat import Declare
from game.engine.model.world import World
from game.engine.queries.combat_orders import NO_CHOICE
from game.engine.queries.creatures import can, conditions, foes_in_reach, standing
from game.engine.queries.doors import is_narrow
from game.engine.queries.encounters import pinned_by
from game.engine.queries.fights import moves, open_to, plan_of, planned_pos
from game.engine.queries.names import the
from game.engine.queries.party import present
from game.engine.queries.risks import dangers_at, parting_foes
from game.engine.queries.secret_conditions import seems_able_to
from game.engine.queries.visibility import foes_in_sight
from game.rules.grid import Pos


def doubt_about(w: World, order: Declare) -> str:
    """Returns why an order should not be given unasked, in a sentence, or else nothing."""
    hero, path = order.hero, order.path or ()
    name, end = the(w, hero), path[-1] if path else planned_pos(w, hero)
    if dangers := dangers_at(w, end):
        return f"{name} would be left in harm's way: {dangers[0]}."
    if crossed := next((found for cell in path if (found := dangers_at(w, cell))), None):
        return f"{name} would pass through harm's way: {crossed[0]}."
    if sleeper := _sleeper_struck(w, order, end):
        return f"{name} would wake {the(w, sleeper)}."
    if foes := _foes_beyond_doorway(w, order):
        return f"{name} would leave the doorway, with {foes} foes beyond it."
    if friend := _friend_abandoned(w, order, end):
        return f"{name} would stand by, while {the(w, friend)} is helpless before a foe."
    return ""


def safe_cell(w: World, hero: int) -> Pos | None:
    """Returns the best cell for a hero who stands in danger: fewest parting rolls, then nearest."""
    if not dangers_at(w, planned_pos(w, hero)) or plan_of(w, hero).swap:
        return None
    reach, pinning = moves(w, hero, w.rules.move, wary=True), [w.pos(foe) for foe in pinned_by(w, hero)]
    clear = (cell for cell in reach if open_to(w, hero, cell) and not dangers_at(w, cell))
    allowed = (cell for cell in clear if all(w.terrain.touches(cell, foe) for foe in pinning))
    return min(allowed, key=lambda cell: len(parting_foes(w, hero, reach.path_to(cell))), default=None)


def is_asleep(w: World, who: int) -> bool:
    return any(
        "wound" in held.ends_on and "act" in held.prevents and not held.secret for held in conditions(w, who)
    )


def _sleeper_struck(w: World, order: Declare, end: Pos) -> int | None:
    """Returns a sleeper whom the order would wake. A blow that the player opened the fight with is theirs."""
    if order.verb == "stand":
        struck = next(iter(foes_in_reach(w, order.hero, end)), None)
    else:
        struck = order.target if order.verb in ("attack", "shoot", "cast") else None
    chosen = struck == (w.state.fight.challenged if w.state.fight else None)
    return struck if struck and not chosen and is_asleep(w, struck) else None


def _friend_abandoned(w: World, order: Declare, end: Pos) -> int | None:
    """Returns a hero who is up but cannot act and has a foe in reach, if the order is to stay out of it."""
    if order.verb not in ("stand", "defend") or order.what == NO_CHOICE or foes_in_reach(w, order.hero, end):
        return None
    helpless = (who for who in present(w) if standing(w, who) and not can(w, who, "act"))
    return next((who for who in helpless if set(foes_in_reach(w, who)) & w.state.in_sight), None)


def _foes_beyond_doorway(w: World, order: Declare) -> int:
    """Returns how many foes wait in the open, if the order is the first charge out at more than one."""
    hero, path = order.hero, order.path
    if order.verb != "attack" or not path or is_narrow(w, path[-1]):
        return 0
    if not any(is_narrow(w, cell) for cell in (w.pos(hero), *path)):
        return 0
    others = ((who, planned_pos(w, who)) for who in present(w) if who != hero)
    if any(not is_narrow(w, cell) and foes_in_reach(w, who, cell) for who, cell in others):
        return 0
    foes = foes_in_sight(w, w.pos(hero))
    ready = sum(w.get(foe, AiState).mood == "alert" and seems_able_to(w, foe, "act") for foe in foes)
    return ready if ready > 1 else 0
