"""Which creature is behind what happens, and so is the `actor` of a trigger."""

from game.engine.components.creatures import AiState, Creature, LastPlan
from game.engine.components.forces import Movable
from game.engine.components.objects import Corpse, Trap
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.creatures import opposed, standing
from game.engine.queries.party import allies, present
from game.rules.grid import Pos, steps_between


def instigator_of(w: World, subject: int, roles: Roles) -> int:
    """Returns who is behind an effect on `subject`: its monster or caster, or whoever set it going."""
    owner = roles.owner
    chosen_in_talk = owner == subject and roles.scene and not roles.answering
    if owner and (w.has(owner, Creature) or w.has(owner, Corpse)) and not chosen_in_talk:
        return owner
    return roles.instigator or roles.bearer or roles.actor


def is_other_party(w: World, subject: int, roles: Roles) -> bool:
    """Returns whether `subject` is the one that a monster's own effects are aimed at."""
    of_a_monster = w.has(roles.owner, AiState) or w.has(roles.owner, Corpse)
    return of_a_monster and subject == roles.actor and subject != roles.owner and not roles.instigator


def is_caught(w: World, subject: int, roles: Roles) -> bool:
    """Returns whether `subject` is the one who sprang the trap, or was hit by the feature, that is `self`."""
    mechanism = w.has(roles.owner, Trap) or w.has(roles.owner, Movable)
    return mechanism and subject == roles.actor and not roles.instigator


def nearest_of_party(w: World, cell: Pos) -> int:
    """Returns the hero or ally nearest to a cell. One in line of sight comes before any behind a wall."""
    view = w.terrain.view(cell)
    return min(
        (who for who in (*present(w), *allies(w)) if standing(w, who)),
        key=lambda who: (w.pos(who) not in view, steps_between(w.pos(who), cell)),
        default=w.state.leader,
    )


def opponent_of(w: World, who: int) -> int:
    """Returns whom a monster fought in the round just ended, or else the nearest of the party."""
    last = w.maybe(who, LastPlan)
    if last and last.target and w.on_map(last.target) and opposed(w, who, last.target):
        return last.target
    return nearest_of_party(w, w.pos(who))
