"""Throwing things."""

from game.engine.components.objects import Item
from game.engine.model.steps.base import Roles
from game.engine.model.steps.manoeuvres import ThrowItem
from game.engine.model.steps.perception import MakeNoise
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.monster_groups import provoke
from game.engine.mutations.retargeting import tell_lapsed
from game.engine.queries.creatures import alive, can, occupant, side
from game.engine.queries.inventory import is_fixed, shining, sprite_of
from game.engine.queries.names import the
from game.engine.queries.throws import breaks, catches, impact_of, resting_place, throwing_range
from game.engine.systems.base import System, handlers


def throw_item(w: World, step: ThrowItem) -> None:
    who, own = step.who, w.maybe(step.item, Item)
    if not (own and own.holder == who and can(w, who, "act")) or is_fixed(w, who, step.item):
        tell_lapsed(w, who, "it is no longer to hand", "throws nothing")
        return
    here, cells = w.pos(who), throwing_range(w, who, w.pos(who))
    follows = step.target and alive(w, step.target) and w.on_map(step.target) and w.pos(step.target) in cells
    aim = w.pos(step.target) if step.target and follows else step.to
    if aim not in cells:
        tell_lapsed(w, who, "the place is out of reach", "throws nothing")
        return
    item, there = _one_of(w, who, step.item), occupant(w, aim)
    caught = catches(w, who, there, item)
    seen = there in w.state.party or there in w.state.in_sight
    whom = f" {'to' if caught else 'at'} {the(w, there)}" if seen and there != who else ""
    words = f"{the(w, who)} throws {the(w, item)}{whom}."
    w.emit("thrown", words, who=who, at=here, to=aim, what=sprite_of(w, item))
    if there and caught:
        _catch(w, there, item)
        return
    if there:
        w.do(impact_of(w, item), Roles(there, who))
        if there not in w.state.party and side(w, there) != "party":
            provoke(w, there, here)
    if breaks(w, item):
        w.emit("note", f"{the(w, item)} breaks.", at=aim)
        if seen:
            inventory.identify(w, item)
        inventory.destroy(w, item)
    else:
        w.get(item, Item).discarded = True
        inventory.drop(w, item, resting_place(w, who, here, aim))
    w.then(MakeNoise(aim, w.rules.thrown_noise, loud=False))


def _one_of(w: World, who: int, item: int) -> int:
    """Returns the item, or one that is taken from it if it is a stack."""
    own = w.get(item, Item)
    if own.count == 1:
        return item
    own.count -= 1
    (one,) = inventory.new_items(w, own.kind, 1, w.pos(who))
    w.get(one, Item).issued = own.issued
    return one


def _catch(w: World, friend: int, item: int) -> None:
    lit = shining(w, item)
    inventory.release(w, item)
    w.emit("gear", f"{the(w, friend)} catches it.", who=friend)
    inventory.pack(w, friend, item)
    if lit:
        inventory.hold(w, friend, item)


class Throwing(System):
    steps = handlers(throw_item)
