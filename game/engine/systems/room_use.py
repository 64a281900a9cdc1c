"""Using the room in a fight: doors, levers and whatever can be tipped."""

from game.content.definitions.abilities import Ability
from game.engine.components.creatures import Plan
from game.engine.components.objects import Door, Fixture, Light
from game.engine.components.room import Operable
from game.engine.model.steps.base import Roles
from game.engine.model.steps.manoeuvres import ForceDoor, UseRoom
from game.engine.model.steps.movement import FollowPath
from game.engine.model.steps.scenes import StartScene
from game.engine.model.world import World
from game.engine.mutations.abilities import begin_wind_up, unleash
from game.engine.mutations.movement import swing_door
from game.engine.mutations.retargeting import tell_lapsed
from game.engine.mutations.skill_checks import seconds, throw
from game.engine.queries.creatures import can
from game.engine.queries.doors import HOLD, OPEN, heaving_terms
from game.engine.queries.names import common, the
from game.engine.queries.room_use import ability_of, has_scene_for_fights, is_workable_door, use_from
from game.engine.systems.base import System, handlers


def use_room(w: World, step: UseRoom) -> None:
    """Works a thing, if the round has left that possible. With no `what`, it does whatever the thing does."""
    who, thing = step.who, step.thing
    if not (w.on_map(who) and can(w, who, "act")):
        return
    cells = w.terrain.spans.get(thing) or ((w.pos(thing),) if w.on_map(thing) else ())
    ability = ability_of(w, thing) if step.what or who not in w.state.party else None
    if not any(w.terrain.touches(w.pos(who), cell) for cell in cells):
        tell_lapsed(w, who, "it is no longer within reach", "does nothing")
    elif is_workable_door(w, thing):
        _work_door(w, step)
    elif ability:
        _set_off(w, who, thing, ability)
    elif not step.what and who in w.state.party and has_scene_for_fights(w, thing):
        fixture = w.get(thing, Fixture)
        fixture.used = True
        w.then(StartScene(str(fixture.scene), Roles(who, thing)))
    else:
        tell_lapsed(w, who, f"{the(w, thing)} cannot be worked now", "does nothing")


def _work_door(w: World, step: UseRoom) -> None:
    who, door = step.who, step.thing
    opens = step.what == OPEN if step.what else not w.get(door, Door).open
    does = "opens" if opens else "puts a shoulder to" if step.what == HOLD else "shuts"
    w.emit(
        "note", f"{the(w, who)} {does} {the(w, door)}.", who=who, secret=w.pos(door) not in w.state.visible
    )
    swing_door(w, door, who, open=opens)


def _set_off(w: World, who: int, thing: int, ability: Ability) -> None:
    own, use = w.get(thing, Operable), use_from(w, thing, ability, w.pos(who))
    wait = seconds(w, ability.recharge, ability.name, secret=True) if ability.recharge else 0
    own.used, own.ready_at = own.used + 1, w.state.clock + wait
    unseen = who not in w.state.party and who not in w.state.in_sight
    w.emit("note", f"{the(w, who)} goes to {common(ability.name)}.", who=who, secret=unseen)
    if own.used == ability.uses:
        w.remove(thing, Operable, Light)
    if ability.wind_up:
        begin_wind_up(w, use, w.create())
    else:
        unleash(w, use._replace(by_hand=True))


def force_door(w: World, step: ForceDoor) -> None:
    """Rolls a contest of strength. A tie leaves the door shut."""
    who, holder, door = step.who, step.holder, w.terrain.doors[step.path[0]][0]
    shove = w.rules.contest(
        heaving_terms(w, who, holding=False), w.dice_for(who, "Forcing the door", "Roll high.")
    )
    brace = w.rules.contest(
        heaving_terms(w, holder, holding=True), w.dice_for(holder, "Holding the door", "Roll high.")
    )
    forced = w.rules.beats(shove, brace)
    name = the(w, who) if who in w.state.in_sight or who in w.state.party else "something"
    outcome = f"{name} forces {the(w, door)}" if forced else f"{the(w, holder)} holds {the(w, door)} shut"
    throws = (throw(w, holder, brace), throw(w, who, shove))
    w.emit("roll", f"{shove.result} against {brace.result}: {outcome}.", who=holder, throws=throws)
    if forced:
        w.get(holder, Plan).what = None
        swing_door(w, door, who, open=True)
        w.then(FollowPath(who, step.path))


class RoomUse(System):
    steps = handlers(use_room, force_door)
