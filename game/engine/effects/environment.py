"""Effects on where heroes are, and on locks, light and darkness."""

from game.content.effects.places import Cross, Darken, Dispel, Move, MoveBeside, Shine, Unlock, Vanish
from game.engine.components.creatures import Conditions, Hero, Inventory, Plan
from game.engine.components.objects import Darkness, Fixture, Item, Light, Looks
from game.engine.effects.registry import handles
from game.engine.effects.scene_flow import close_scene
from game.engine.model.steps.base import Roles
from game.engine.model.steps.conditions import RemoveCondition
from game.engine.model.steps.objects import OpenLock
from game.engine.model.steps.perception import ExpireLight
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.collisions import carry_feature
from game.engine.mutations.features import loosen
from game.engine.mutations.movement import leap, swing_door
from game.engine.mutations.placement import open_cell
from game.engine.mutations.skill_checks import seconds
from game.engine.queries.creatures import alive
from game.engine.queries.effect_conditions import places_of
from game.engine.queries.inventory import is_key, whereabouts
from game.engine.queries.names import the
from game.engine.queries.pathfinding import opens_freely

WITCHLIGHT = (200, 220, 255)


@handles(Move)
def move(w: World, effect: Move, subject: int, roles: Roles) -> None:
    marker = w.terrain.markers.get(effect.move)
    if marker and alive(w, subject):
        leap(w, subject, marker)
        close_scene(w, roles)
    elif marker and loosen(w, subject):
        carry_feature(w, subject, marker)
        if subject == roles.owner:
            close_scene(w, roles)


@handles(MoveBeside)
def move_beside(w: World, effect: MoveBeside, subject: int, roles: Roles) -> None:
    if alive(w, subject) and (places := places_of(w, effect.move_beside, roles)):
        leap(w, subject, open_cell(w, places[0], w.pos(subject)))
        close_scene(w, roles)


@handles(Cross)
def cross(w: World, effect: Cross, subject: int, roles: Roles) -> None:
    """Lands the subject on the far bank, opening any door there, unless the bank has since been blocked."""
    bank = roles.bank
    if bank is None or not alive(w, subject):
        return
    if w.terrain.walkable(bank) and opens_freely(w, bank):
        if bank in w.terrain.doors:
            swing_door(w, w.terrain.doors[bank][0], subject, open=True)
        leap(w, subject, bank)
    else:
        w.emit("note", f"There is nowhere for {the(w, subject)} to land.", who=subject)
    close_scene(w, roles)


@handles(Vanish)
def vanish(w: World, effect: Vanish, subject: int, roles: Roles) -> None:
    hero = w.maybe(subject, Hero)
    if hero is None or hero.fate:
        return
    kit, shore = w.get(subject, Inventory), w.terrain.markers.get(effect.keys_to or "", w.pos(subject))
    w.emit("vanished", f"{the(w, subject)} is gone for good.", who=subject, at=w.pos(subject))
    for item in list(kit.items):
        if is_key(w, w.get(item, Item).kind):
            inventory.drop(w, item, shore)
        else:
            inventory.destroy(w, item)
    hero.fate, kit.silver = "gone", 0
    w.lift(subject)
    w.remove(subject, Conditions, Plan)


@handles(Unlock)
def unlock(w: World, effect: Unlock, subject: int, roles: Roles) -> None:
    """Opens a lock: `self` in a scene, or the subject for a spell or with a `who`."""
    hero, target = (roles.owner or subject, subject) if w.has(subject, Fixture) else (subject, roles.owner)
    if hero and target:
        close_scene(w, roles)
        w.then(OpenLock(hero, target, effect.forced))


@handles(Shine)
def shine(w: World, effect: Shine, subject: int, roles: Roles) -> None:
    """Makes the subject shine. Light cast on a darkness, or within one, is spent in ending it."""
    time, here = seconds(w, effect.for_, "Light"), whereabouts(w, subject)
    gloom = [id for id, dark in w.each(Darkness) if here in w.terrain.pool(w.pos(id), dark.radius)]
    old = w.maybe(subject, Light)
    if gloom:
        w.then(*map(ExpireLight, gloom))
    elif old is None or old.until is not None:
        w.add(subject, Light(effect.light, WITCHLIGHT, flicker=False, until=w.state.clock + time))
        w.after(time, ExpireLight(subject))
        w.emit("light", f"{the(w, subject)} shines with a cold, steady light.", at=here)


@handles(Darken)
def darken(w: World, effect: Darken, subject: int, roles: Roles) -> None:
    time, here = (
        seconds(w, effect.for_, "Darkness"),
        open_cell(w, whereabouts(w, subject), w.pos(w.state.leader)),
    )
    darkness = w.create(Darkness(effect.darkness), Looks("Darkness"))
    w.place(darkness, here)
    w.after(time, ExpireLight(darkness))
    w.emit("light", "Blackness wells up, and no light will enter it.", at=here)


@handles(Dispel)
def dispel(w: World, effect: Dispel, subject: int, roles: Roles) -> None:
    if w.has(subject, Darkness):
        w.then(ExpireLight(subject))
    elif afflicted := w.maybe(subject, Conditions):
        w.then(
            *[RemoveCondition(subject, name) for name, held in afflicted.held.items() if held.magical][-1:]
        )
