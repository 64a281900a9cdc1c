"""The declarations that a hero could make. Each is None if it cannot be made."""

from dataclasses import replace

from game.content.definitions.abilities import Ability, Spell
from game.engine.components.creatures import LastPlan
from game.engine.model.steps.combat import Declare
from game.engine.model.world import World
from game.engine.queries.abilities import affordable
from game.engine.queries.ability_targets import targets_of
from game.engine.queries.approaches import approaches
from game.engine.queries.creatures import able, alive, can, foes_in_reach, occupant
from game.engine.queries.doors import HOLD
from game.engine.queries.encounters import may_flee, pinned_by
from game.engine.queries.fights import closing_path, may_be_charged, moves, open_to, plan_of, planned_pos
from game.engine.queries.fleeing import escape
from game.engine.queries.names import the
from game.engine.queries.party import present
from game.engine.queries.pathfinding import Path, hazards, on_foot
from game.engine.queries.visibility import foes_in_sight
from game.engine.queries.weapons import can_shoot
from game.engine.queries.wind_ups import marked_cells
from game.rules.grid import bearing, steps_between

NO_CHOICE = "(perforce)"  # marks a round spent idle for want of anything better, which is no order to repeat


def attack(w: World, hero: int, foe: int) -> Declare | None:
    there, plan = w.pos(foe), plan_of(w, hero)
    if w.terrain.touches(planned_pos(w, hero), there):
        if aside := _sidestep(w, hero, foe):
            return Declare(hero, "attack", f"Step clear and attack {the(w, foe)}", foe, path=aside)
        return Declare(hero, "attack", f"Attack {the(w, foe)}", foe)
    held = plan.path or planned_pos(w, hero) != w.pos(hero) or pinned_by(w, hero)
    path = None if held else closing_path(w, hero, foe)
    if not path:
        return None
    words = "Attack" if w.terrain.touches(path[-1], there) else "Close on"
    return Declare(hero, "attack", f"{words} {the(w, foe)}", foe, path=path)


def _sidestep(w: World, hero: int, foe: int) -> Path | None:
    """Returns a step off a harmful surface that keeps every foe in reach, and so risks no parting blow."""
    here = w.pos(hero)
    if here not in w.state.chart.harmful or planned_pos(w, hero) != here or pinned_by(w, hero):
        return None
    foes = {foe, *foes_in_reach(w, hero, here)}
    return moves(w, hero, 1, wary=True).first(
        lambda cell: (
            cell != here and open_to(w, hero, cell) and all(w.terrain.touches(cell, w.pos(id)) for id in foes)
        )
    )


def shot(w: World, hero: int, foe: int) -> Declare | None:
    if planned_pos(w, hero) != w.pos(hero) or not can_shoot(w, hero, foe):
        return None
    proviso = ", or strike if charged" if may_be_charged(w, hero) else ""
    return Declare(hero, "shoot", f"Shoot at {the(w, foe)}{proviso}", foe)


def using(w: World, hero: int, ability: Ability, target: int | None) -> Declare:
    on = "" if target is None or ability.target == "self" else f" on {the(w, target)}"
    verb, words = ("cast", "Cast") if isinstance(ability, Spell) else ("ability", "Use")
    return Declare(hero, verb, f"{words} {ability.name}{on}", target, ability.id)


def preparing(hero: int, spell: Spell) -> Declare:
    return Declare(hero, "prepare", f"Prepare {spell.name}", what=spell.id)


def assistance(w: World, hero: int, friend: int) -> Declare | None:
    """Returns the order to assist, which is done from beside the friend and beside no foe."""
    here, there = planned_pos(w, hero), planned_pos(w, friend)
    if friend == hero or not able(w, friend) or not w.terrain.touches(here, there):
        return None
    if not w.rules.manoeuvres or foes_in_reach(w, hero, here) or not foes_in_sight(w, here):
        return None
    return Declare(hero, "assist", f"Assist {the(w, friend)}", friend)


def protection(w: World, hero: int, friend: int) -> Declare | None:
    """Returns the order to guard a friend, from the nearest cell beside where they will stand."""
    if friend == hero or not (w.rules.manoeuvres and alive(w, friend)):
        return None
    sides = approaches(w, hero, planned_pos(w, friend))
    cell = min(sides, key=marked_cells(w).__contains__, default=None)
    return Declare(hero, "guard", f"Guard {the(w, friend)}", friend, path=sides[cell]) if cell else None


def door_order(w: World, hero: int, door: int, what: str) -> Declare | None:
    """Returns the order to open, shut or hold a door. One who is in the doorway steps out of it first."""
    there = w.pos(door)
    if any(planned_pos(w, friend) == there for friend in present(w) if friend != hero):
        return None
    sides, foes = approaches(w, hero, there), [w.pos(foe) for foe in foes_in_sight(w, there)]
    if w.pos(hero) == there:
        cell = max(sides, key=lambda side: sum(steps_between(side, foe) for foe in foes), default=None)
    else:
        cell = next(iter(sides), None)
    if cell is None:
        return None
    words = f"{what.capitalize()} {the(w, door)} to the {bearing(cell, there)}"
    return Declare(hero, "use", words, door, what, sides[cell])


def flight(w: World, hero: int) -> Declare | None:
    """Returns the order to flee: away from the foes, or on in the direction of a planned move."""
    plan = plan_of(w, hero)
    if plan.swap or not can(w, hero, "move") or not may_flee(w, hero):
        return None
    dangers = [w.pos(foe) for foe in foes_in_sight(w, w.pos(hero))]
    reach = moves(w, hero, w.rules.flight, wary=True)
    spare = w.rules.flight - len(plan.path)
    heading = plan.path[-1] if plan.path else w.pos(hero)
    chart, walkable, unsafe = w.state.chart, on_foot(w, hero), hazards(w)
    path = escape(
        w,
        reach,
        dangers,
        free=lambda cell: open_to(w, hero, cell) and steps_between(cell, heading) <= spare,
        passable=lambda cell: cell in chart.ground and cell not in unsafe and walkable(cell),
        unexplored=chart.is_edge,
    )
    return (
        Declare(hero, "flee", "Flee" if w.rules.free_flight else "Escape, and take a wound", path=path)
        if path
        else None
    )


def defence(hero: int) -> Declare:
    return Declare(hero, "defend", "Defend")


def standing_fast(hero: int) -> Declare:
    return Declare(hero, "stand", "Hold this ground")


def can_swap(w: World, hero: int, friend: int) -> bool:
    here, there = w.pos(hero), w.pos(friend)
    if not hazards(w).isdisjoint((here, there)):
        return False
    settled = planned_pos(w, hero) == here and planned_pos(w, friend) == there
    return (
        settled and there in w.terrain.links(here) and occupant(w, there) == friend and can(w, hero, "move")
    )


def _kept_up(w: World, hero: int, last: LastPlan) -> Declare | None:
    """Returns last round's guard while a foe is beside the friend, or its hold while the door is shut."""
    target = last.target
    if not (target and w.on_map(target)):
        return None
    if last.verb == "guard" and alive(w, target) and foes_in_reach(w, target, planned_pos(w, target)):
        return protection(w, hero, target)
    holds = (last.verb, last.what) == ("use", HOLD) and w.terrain.opaque(w.pos(target))
    return door_order(w, hero, target, HOLD) if holds and not foes_in_sight(w, w.pos(hero)) else None


def again(w: World, hero: int) -> Declare:
    """Returns last round's order if it still makes sense, or else the obvious one."""
    last = w.maybe(hero, LastPlan) or LastPlan("", None, None)
    foes = sorted(foes_in_sight(w, w.pos(hero)), key=lambda foe: foe != last.target)
    spell = next((spell for spell in affordable(w, hero) if spell.id == last.what), None)
    guarding = defence(hero) if w.rules.manoeuvres else standing_fast(hero)
    chosen = last.what != NO_CHOICE
    if last.verb == "defend" and chosen:
        return guarding
    if kept_up := _kept_up(w, hero, last):
        return kept_up
    if not foes:
        return replace(guarding, what=None if last.verb == "stand" and chosen else NO_CHOICE)
    if last.verb == "flee":
        return flight(w, hero) or replace(guarding, what=NO_CHOICE)
    if last.verb == "prepare" and spell:
        return preparing(hero, spell)
    if last.verb == "cast" and spell and spell.target == "foe" and spell.is_direct:
        targets = targets_of(w, hero, spell, planned_pos(w, hero))
        if target := next((foe for foe in foes if foe in targets), None):
            return using(w, hero, spell, target)
    beside = foes_in_reach(w, hero, planned_pos(w, hero))
    if last.verb == "stand" and chosen and not beside:
        return standing_fast(hero)
    shots = (shot(w, hero, foe) for foe in foes if last.verb != "attack")
    attacks = (attack(w, hero, foe) for foe in sorted(foes, key=lambda foe: foe not in beside))
    fighting = (friend for friend in present(w) if foes_in_reach(w, friend, planned_pos(w, friend)))
    assists = (assistance(w, hero, friend) for friend in fighting)
    found = next((found for kind in (shots, attacks, assists) for found in kind if found), None)
    return found or replace(standing_fast(hero), what=NO_CHOICE)
