"""Generates every floor of a recipe, throwing away each try that does not work."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.content.definitions.recipes import Pattern
from game.content.dungeon_builder import PlacedRooms
from game.content.floors import Cell
from game.content.loaded_recipe import LoadedRecipe, drawn_room_at, map_at
from game.content.problems import Fault
from game.content.tiled.rooms import PlacedObject
from game.generation.doors import finish_passages
from game.generation.furnishing import Furnisher
from game.generation.layout import Layout
from game.generation.patterns import AlreadyUsed, Planner, choose_pattern
from game.generation.plan import FloorPlan, GenerationFailed, Room
from game.generation.population import Populator
from game.generation.rng import Rng
from game.generation.room_choice import choose_rooms

TRIES = 60  # at each floor
TRIES_A_PATTERN = 15  # so that one which is hard to lay out is no rarer than the rest


def plan_floors(recipe: LoadedRecipe, rng: Rng) -> Iterator[FloorPlan]:
    """Yields each floor, finished. Raises `Fault` for one that no try could make."""
    used = AlreadyUsed()
    for number in range(len(recipe.entry.floors)):
        failures: Counter[str] = Counter()
        pattern: Pattern | None = None
        for attempt in range(TRIES):
            trial = used.copy()
            try:
                if not (pattern and attempt % TRIES_A_PATTERN):
                    pattern = choose_pattern(recipe.entry, number, used, rng)
                plan = _try_floor(recipe, number, pattern, trial, rng)
                break
            except GenerationFailed as failure:
                failures[str(failure)] += 1
        else:
            cause = failures.most_common(1)[0][0]
            raise Fault(
                recipe.floor_source(number),
                f"{recipe.entry.id}: floor {number + 1} cannot be made: {cause}",
            )
        used = trial
        yield plan


def rooms_of(plan: FloorPlan, recipe: LoadedRecipe) -> PlacedRooms:
    """Returns a floor as maps: one of all that was generated, and then each drawn room."""
    ground, areas = dict(plan.passages), []
    for room in plan.generated():
        ground |= room.ground
        areas += [recipe.area_object(room.place, room.name, room.box, room.scene)] if room.place else []
    rank = recipe.entry.floors[plan.depth - 1].rank
    maps = [map_at(recipe.plain_map(ground, areas + _ranked(plan.objects, rank)), (0, 0))]
    for room in plan.rooms:
        if room.drawn:
            place, drawn = drawn_room_at(room.drawn, room.origin)
            maps.append(
                (place, drawn if room is plan.goal else replace(drawn, objects=_ranked(drawn.objects, rank)))
            )
    return maps


def _ranked(things: list[PlacedObject], rank: int) -> list[PlacedObject]:
    """Gives the floor's rank to each monster of a group that has none of its own."""
    return [
        replace(each, properties={"rank": str(rank), **each.properties})
        if "group" in each.properties
        else each
        for each in things
    ]


def _try_floor(recipe: LoadedRecipe, number: int, pattern: Pattern, used: AlreadyUsed, rng: Rng) -> FloorPlan:
    plan = Planner(recipe.entry, number, pattern, used, rng).plan()
    choose_rooms(plan, recipe, used, rng)
    layout = Layout(plan, rng)
    layout.lay_out()
    finish_passages(plan, recipe, layout.digger, rng)
    furnishers = {room: Furnisher(room, room.place, plan, recipe, rng) for room in plan.rooms if room.place}
    ends = (
        furnishers[room].reserve() if room in furnishers else _arrival(room)
        for room in (plan.entrance, plan.goal)
    )
    _add_ways_in_and_out(plan, recipe, *ends)
    for furnisher in furnishers.values():
        furnisher.furnish()
    Populator(plan, recipe, rng).populate()
    return plan


def _arrival(room: Room) -> Cell | None:
    cell = room.drawn.arrival if room.drawn else None
    return cell and (cell[0] + room.origin[0], cell[1] + room.origin[1])


def _add_ways_in_and_out(
    plan: FloorPlan, recipe: LoadedRecipe, way_in: Cell | None, way_out: Cell | None
) -> None:
    """Adds the start, the stairs and the exit. A drawn room at the end of the last floor has its own exit."""
    depth, sprite, objects = plan.depth, recipe.entry.stairs, plan.objects

    def stairs(way: str, to: int) -> str:
        return f"Stairs {way} to floor {to}"

    if way_in and depth == 1:
        objects.append(recipe.new_object("start", way_in))
    elif way_in:
        objects.append(
            recipe.new_object(
                "stairs", way_in, stairs("up", depth - 1), to=stairs("down", depth), sprite="props/exit"
            )
        )
    if depth == len(recipe.entry.floors):
        objects += (
            [recipe.new_object("exit", way_out, "The way out")] if way_out and plan.goal.is_generated else []
        )
    elif way_out:
        objects.append(
            recipe.new_object(
                "stairs", way_out, stairs("down", depth + 1), to=stairs("up", depth), sprite=sprite
            )
        )
    else:
        raise GenerationFailed(
            "a 'boss' room above the last floor needs a marker named 'arrival', for its stairs"
        )
