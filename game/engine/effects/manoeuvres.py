"""Effects that upset a fighter's plans: spoiling a wind-up, and changing places."""

from game.content.effects.manoeuvres import ChangePlaces, Spoil
from game.engine.components.abilities import WindingUp
from game.engine.components.creatures import Preparing
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations.abilities import spoil
from game.engine.mutations.movement import enter_cells
from game.engine.queries.ability_targets import can_change_places
from game.engine.queries.names import the


@handles(Spoil)
def spoil_plans(w: World, effect: Spoil, subject: int, roles: Roles) -> None:
    if w.has(subject, WindingUp):
        spoil(w, subject, "That spoils")
    if w.has(subject, Preparing):
        w.emit("note", f"That spoils what {the(w, subject)} had prepared.", who=subject)
        w.remove(subject, Preparing)


@handles(ChangePlaces)
def change_places(w: World, effect: ChangePlaces, subject: int, roles: Roles) -> None:
    user = roles.owner
    if user is None or user == subject or not can_change_places(w, user, subject):
        return
    here, there = w.pos(user), w.pos(subject)
    for who, start, end in ((user, here, there), (subject, there, here)):
        w.place(who, end)
        seen = who in w.state.party or who in w.state.in_sight
        w.emit("leapt", who=who, at=start, to=end, secret=not seen)
    w.state.stale = True
    enter_cells(w, [user, subject])
