"""Fills a new world with the dungeon's contents, and the party with its kit."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.content import map_objects
from game.content.definitions.creatures import HeroDef
from game.content.definitions.loot import Loot
from game.engine.components.creatures import Creature, Hero, Inventory
from game.engine.components.forces import Pressed
from game.engine.components.objects import Flame, Hidden, Item, Looks, OffMap, Trap
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.monster_groups import BUDGETED
from game.engine.mutations.placement import FURTHEST, clear_cell, open_cell, stuck_in
from game.engine.mutations.spawning import (
    looks_of,
    new_creature,
    new_item,
    new_monster,
    new_prop,
    promote,
    put,
    set_encounter_options,
)
from game.engine.mutations.table_draws import as_loot, from_table
from game.engine.queries import inventory as queries
from game.engine.queries.creatures import occupant, traits
from game.engine.queries.footing import any_room
from game.engine.queries.pathfinding import free_cells
from game.engine.queries.traps import weight_on
from game.engine.queries.weapons import melee_choice
from game.rules.encounter_scaling import LARGEST_BAND
from game.rules.grid import Pos


def populate(w: World, party: Sequence[str]) -> None:
    table = w.state.table
    things = [thing for floor in w.content.floors for thing in floor.objects]
    for number, kind in enumerate(party):
        _add_hero(
            w, w.content.heroes[kind], table.seats[number] if table.seats else number % len(table.players)
        )
    for thing in _with_tables_drawn(w, things):
        if id := _new(w, thing):
            if thing.hidden:
                w.add(id, Hidden())
            else:
                crowded = isinstance(thing, map_objects.MonsterObject) and occupant(w, thing.pos)
                put(w, id, next(free_cells(w, thing.pos), thing.pos) if crowded else thing.pos)
    _clear_doorways(w)
    for hero in w.state.party:
        _set_down(w, hero, _start(w))
    _weigh_plates(w)
    w.state.leader = w.state.party[0]
    _issue_supplies(w)
    _arm(w, w.state.party)
    w.state.silver_brought = sum(w.get(hero, Inventory).silver for hero in w.state.party)


def add_hero(w: World, kind: str, seat: int) -> int:
    """Adds a hero who joins in mid-game, and who brings no potion."""
    for earlier in w.state.party:
        own = w.get(earlier, Hero)
        own.replaced = own.fate is not None
    hero = _add_hero(w, w.content.heroes[kind], seat)
    for item in list(w.get(hero, Inventory).items):
        if (entry := queries.item_def(w, item)) and entry.potion:
            inventory.destroy(w, item)
    _set_down(w, hero, _start(w))
    _fall_in(w, hero, w.state.leader, following=False)
    w.state.recruited.add(seat)
    return hero


def add_found_hero(w: World, kind: str, seat: int, finder: int) -> int:
    """Adds a hero who is met in the dungeon, beside the one who found them."""
    hero = _add_hero(w, w.content.heroes[kind], seat)
    _set_down(w, hero, w.pos(finder))
    _fall_in(w, hero, finder, following=True)
    return hero


def _fall_in(w: World, hero: int, beside: int, *, following: bool) -> None:
    _arm(w, [hero])
    own = w.get(hero, Hero)
    own.band, own.following, own.caught_up = w.get(beside, Hero).band, following, len(w.events)
    w.state.silver_brought += w.get(hero, Inventory).silver


def _with_tables_drawn(w: World, things: list[map_objects.MapObject]) -> Iterator[map_objects.MapObject]:
    """Yields the objects, with items and monsters in place of each that stands for a table."""
    for thing in things:
        if not isinstance(thing, map_objects.RandomObject):
            yield thing
            continue
        found = from_table(w, thing.table, Roles(w.state.party[0]))
        place: dict[str, Any] = {"name": thing.name, "cells": thing.cells, "hidden": thing.hidden}
        for kind, count in inventory.heaps(w, as_loot(found)):
            for size in inventory.heap_sizes(w, kind, count):
                yield map_objects.ItemObject.model_construct(item=kind, count=size, **place)
        monsters = [kind for kind, count in found.monsters.items() for _ in range(min(count, LARGEST_BAND))]
        for kind in monsters[:LARGEST_BAND]:
            yield map_objects.MonsterObject.model_construct(monster=kind, **place)


def _start(w: World) -> Pos:
    return next(
        thing.pos
        for floor in w.content.floors
        for thing in floor.objects
        if isinstance(thing, map_objects.Start)
    )


def _clear_doorways(w: World) -> None:
    """Moves aside whatever a map puts in a shut door, and any monster that it puts in something solid."""
    start = _start(w)
    for cell in sorted({*w.terrain.doors, *w.terrain.solid}):
        clear_cell(w, cell, start)
        for who in stuck_in(w, cell):
            w.place(who, next(free_cells(w, open_cell(w, cell, start), FURTHEST), cell))


def _weigh_plates(w: World) -> None:
    """Holds down the pressure plates that begin with something on them."""
    for id, trap in w.each(Trap):
        if trap.leave_scene and (weight := weight_on(w, id)):
            w.add(id, Pressed(weight))


def _set_down(w: World, hero: int, near: Pos) -> None:
    safe = (cell for cell in free_cells(w, near, limit=100) if cell not in w.terrain.traps)
    w.place(hero, next(safe, None) or any_room(w, near))


def _new(w: World, thing: map_objects.MapObject) -> int | None:
    match thing:
        case map_objects.MonsterObject():
            # Those who lie hidden are met at another time than those in plain view.
            place = w.terrain.area(thing.pos) or str(tuple(thing.pos))
            group = f"{place}/{thing.monster}/{thing.name if thing.hidden else ''}"
            group = f"{BUDGETED}{thing.pos.floor}/{thing.group}" if thing.group else group
            id = new_monster(
                w,
                thing.monster,
                thing.pos,
                group,
                behaviour=thing.behaviour,
                tag=thing.name,
                asleep=thing.asleep,
            )
            promote(w, id, thing.rank)
            stops = tuple(w.terrain.markers[stop] for stop in thing.patrol)
            set_encounter_options(w, id, thing.one_at_a_time, thing.escape, stops)
            w.state.groups.setdefault(group, []).append(id)
            return id
        case map_objects.ItemObject():
            return new_item(w, thing.item, thing.count, thing.pos, thing.name)
        case map_objects.Prop():
            return new_prop(w, thing)
    return None


def _add_hero(w: World, entry: HeroDef, seat: int) -> int:
    namesakes = 1 + sum(w.get(other, Creature).kind == entry.id for other in w.state.party)
    hero = w.create(new_creature(entry), Hero(seat), Inventory(), looks_of(entry), OffMap(_start(w)))
    if namesakes > 1:
        w.add(hero, Looks(f"{entry.name} {namesakes}", entry.sprite, entry.description, proper=True))
    w.state.party.append(hero)
    for rule in w.house:
        rule.made(hero)
    _issue(w, hero, (Loot(item=kind) for kind in (entry.weapon, entry.armour) if kind))
    _issue(w, hero, (*entry.items, *entry.kits.get(w.content.adventure.ruleset, ())))
    outfit = w.content.adventure.outfit if entry.is_ready_made else ()
    _issue(w, hero, outfit)
    knows_gear = entry.adventures or outfit or not entry.pack  # one with no pack is from the roster
    for item in w.get(hero, Inventory).items if knows_gear else ():
        inventory.identify(w, item, quietly=True)
    standard = (item.id for item in w.content.items.values() if item.standard)
    _issue(w, hero, [Loot(item=kind) for kind in standard if not queries.carried(w, hero, kind)])
    return hero


def _issue(w: World, hero: int, loot: Iterable[Loot]) -> None:
    for item in _starting_items(w, hero, loot):
        inventory.pack(w, hero, item)


def _issue_supplies(w: World) -> None:
    """Gives each of the adventure's supplies to the first hero with room for it."""
    for item in _starting_items(w, w.state.leader, w.content.adventure.supplies):
        entry = queries.gear(w, item)
        if taker := next((hero for hero in w.state.party if queries.has_room(w, hero, entry)), None):
            inventory.pack(w, taker, item)
        else:
            inventory.receive(w, w.state.leader, item)  # which leaves it on the floor, and says so


def _starting_items(w: World, hero: int, loot: Iterable[Loot]) -> Iterator[int]:
    """Makes and yields each item of a kit. Its coins go straight to the hero."""
    for part in loot:
        w.get(hero, Inventory).silver += part.coins
        for item in inventory.new_items(w, part.item, part.count, w.pos(hero)) if part.item else ():
            own, entry = w.get(item, Item), queries.item_def(w, item)
            own.issued = True
            if entry and part.uses_left is not None:
                own.used = max(entry.uses - part.uses_left, 0)
            yield item


def _arm(w: World, heroes: list[int]) -> None:
    """Fills the heroes' hands and dresses them. The one who gives up least to do so holds a light."""

    def loss(hero: int) -> tuple[int, bool]:
        weapon = melee_choice(w, hero)
        kinds = [queries.category(queries.gear(w, item)) for item in w.get(hero, Inventory).items]
        busy = (queries.hands_for(queries.gear(w, weapon)) if weapon else 0) + ("shield" in kinds)
        return max(busy, 1) + bool(queries.weapons(w, hero, missile=True)), "dark_seeing" in traits(w, hero)

    bearer = min(heroes, key=loss)
    for hero in heroes:
        items = w.get(hero, Inventory).items
        light = next((item for item in items if w.has(item, Flame)), None)
        for item in [item for item in items if queries.gear(w, item).cursed]:
            inventory.equip(w, hero, item)
        if hero == bearer and light:
            inventory.hold(w, hero, light)
        inventory.fill_hands(w, hero, melee_choice(w, hero))
        inventory.dress(w, hero, reversed(items))
