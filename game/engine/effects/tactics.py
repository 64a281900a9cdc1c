"""Effects that take the party's light, and that set another way to win a fight."""

from game.content.effects.tactics import Douse, SetObjective, Snatch
from game.engine.components.creatures import AiState, Inventory
from game.engine.components.objects import Flame, Item
from game.engine.components.tactics import OpenObjective
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.queries.creatures import standing
from game.engine.queries.effect_conditions import setting
from game.engine.queries.inventory import gear, is_bound, light_held, shining, whereabouts
from game.engine.queries.names import the


@handles(Snatch)
def snatch(w: World, effect: Snatch, subject: int, roles: Roles) -> None:
    thief, item = roles.owner, light_held(w, subject) or _set_down(w, subject)
    if not (item and thief and w.has(thief, AiState) and standing(w, thief)) or is_bound(w, item):
        return
    w.emit("light", f"{the(w, thief)} snatches {the(w, item)} from {the(w, subject)}!", who=subject)
    held = w.get(item, Item).holder
    inventory.release(w, item)
    kit = w.maybe(thief, Inventory) or w.add(thief, Inventory())
    w.lift(item)
    w.get(item, Item).holder = thief
    kit.items.append(item)
    kit.hands.append(item)
    w.get(subject, Inventory).set_down = item
    w.state.stale = True
    w.do(gear(w, item).on_drop if held else (), Roles(subject, item))


def _set_down(w: World, hero: int) -> int | None:
    """Returns the light that a hero has put down to fight, if it is still beside them."""
    kit = w.maybe(hero, Inventory)
    item = kit.set_down if kit else None
    return item if item and w.on_map(item) and w.terrain.touches(w.pos(hero), w.pos(item)) else None


@handles(Douse)
def douse(w: World, effect: Douse, subject: int, roles: Roles) -> None:
    near = w.terrain.pool(w.pos(subject) if w.on_map(subject) else setting(w, roles), effect.douse)
    for item, _ in w.each(Flame):
        holder = w.get(item, Item).holder
        if w.on_map(holder or item) and shining(w, item) and (at := whereabouts(w, item)) in near:
            w.emit("light", f"{the(w, item)} goes out.", who=holder, at=at, secret=at not in w.state.visible)
            inventory.put_out(w, holder or subject, item)
            w.state.stale = True


@handles(SetObjective)
def objective(w: World, effect: SetObjective, subject: int, roles: Roles) -> None:
    if any(each.words == effect.objective for _, each in w.each(OpenObjective)):
        return
    due = w.state.clock + effect.rounds * w.rules.round_seconds if effect.rounds else None
    w.create(OpenObjective(effect.objective, RunEffects(effect.then, roles), due, effect.until))
    w.emit("told", f"Your aim: {effect.objective.rstrip('.')}.")
