"""Doors, locks, features, stairs and the way out."""

from game.engine.components.objects import Door, Fixture, Lock, Looks, Stairs
from game.engine.model.steps.base import Roles
from game.engine.model.steps.objects import FollowOnStairs, Interact, OpenLock
from game.engine.model.steps.people import OfferTrade
from game.engine.model.steps.scenes import StartScene
from game.engine.model.steps.turns import PassTime
from game.engine.model.world import World
from game.engine.mutations.map_discovery import map_stairs
from game.engine.mutations.movement import leap, swing_door
from game.engine.mutations.skill_checks import tested
from game.engine.queries.creatures import alive, monster_def, occupant
from game.engine.queries.followers import able_to_reach
from game.engine.queries.inventory import party_has
from game.engine.queries.known_map import apparent_monster_kind
from game.engine.queries.names import the
from game.engine.queries.party import allies, at_hand, followers, goal_met
from game.engine.queries.pathfinding import opens_freely
from game.engine.queries.roll_modifiers import best_at
from game.engine.systems.base import System, handlers


def use(w: World, step: Interact) -> None:
    hero, target = step.hero, step.target
    if w.state.fight or not w.on_map(target):
        return
    if monster := monster_def(w, target):
        w.state.chart.spoken_to.add(apparent_monster_kind(w, target))
        _open(w, monster.scene, hero, target)
        if monster.shop and not monster.scene:
            w.then(OfferTrade(monster.shop, hero, target))
        return
    fixture, door, lock = w.get(target, Fixture), w.maybe(target, Door), w.maybe(target, Lock)
    if door and door.catch:
        _feel_for_catch(w, hero, target, door)
    elif lock and lock.locked:
        _try_lock(w, hero, target, lock)
    elif fixture.scene:
        _open(w, fixture.scene, hero, target)
    elif door:
        if not (occupant(w, w.pos(target)) or w.pos(target) in w.terrain.solid):
            swing_door(w, target, hero, open=not door.open)
        w.then(PassTime(w.rules.step_seconds))
    elif fixture.kind == "exit":
        _open(w, "way_out" if goal_met(w) else "retreat", hero, target)
    elif stairs := w.maybe(target, Stairs):
        _climb(w, hero, stairs)
    fixture.used = True
    if door and not opens_freely(w, w.pos(target)):
        w.state.chart.turned_back.add(target)
    if fixture.kind == "stairs":
        map_stairs(w)


def unlock(w: World, step: OpenLock) -> None:
    """Opens a lock. A door then swings open, and a feature shows what it holds."""
    lock, fixture = w.maybe(step.target, Lock), w.maybe(step.target, Fixture)
    if lock and lock.locked:
        lock.locked, lock.forced = False, step.forced
        w.emit("unlocked", who=step.hero, target=step.target, at=w.pos(step.target))
    if w.has(step.target, Door):
        swing_door(w, step.target, step.hero, open=True)
    elif fixture and lock and step.hero in w.state.party:
        _open(w, fixture.scene, step.hero, step.target)


def _open(w: World, scene: str | None, hero: int, owner: int) -> None:
    if scene:
        w.then(StartScene(scene, Roles(hero, owner), shared=True))


def _try_lock(w: World, hero: int, target: int, lock: Lock) -> None:
    if key := party_has(w, hero, lock.key):
        w.emit("told", f"{the(w, key)} turns in the lock.")
        w.then(OpenLock(hero, target), PassTime(w.rules.step_seconds))
    else:
        _open(w, "lock", hero, target)


def _feel_for_catch(w: World, hero: int, target: int, door: Door) -> None:
    seeker = best_at(w, at_hand(w, hero), "awareness")
    if tested(w, seeker, "awareness", secret=True, purpose="to find a catch"):
        w.emit("found", f"{the(w, seeker)} finds the catch.", who=seeker, target=target, at=w.pos(target))
        door.catch = False
        w.then(Interact(hero, target))
    else:
        w.emit("told", "You press and prod for a minute, but whatever works it escapes you.")
    w.do(w.content.adventure.on_linger if door.tries else (), Roles(hero))
    door.tries += 1
    w.then(PassTime(w.rules.search_seconds))


def _climb(w: World, hero: int, stairs: Stairs) -> None:
    other = next((id for id, _ in w.each(Stairs) if w.get(id, Looks).tag == stairs.to), None)
    if other is not None:
        for who in [hero, *able_to_reach(w, [*followers(w), *allies(w)], w.pos(hero))]:
            leap(w, who, w.pos(other))
            if w.pos(who).floor != w.pos(other).floor:
                w.then(FollowOnStairs(who, other))
        w.get(other, Fixture).used = True
        w.then(PassTime(w.rules.round_seconds))


def follow(w: World, step: FollowOnStairs) -> None:
    if w.on_map(step.stairs) and w.on_map(step.who) and alive(w, step.who):
        leap(w, step.who, w.pos(step.stairs))


class Interaction(System):
    steps = handlers(use, unlock, follow)
