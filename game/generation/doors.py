"""Finishes a floor's passages: each gets its bars, a door or a marker, or else is widened."""

from dataclasses import replace

from game.content.floors import Ground
from game.content.loaded_recipe import NEW_WAY, OLD_WAY, LoadedRecipe
from game.content.tiled.rooms import PlacedObject
from game.generation.passages import PassageDigger
from game.generation.plan import FloorPlan, Link, Room
from game.generation.rng import Rng
from game.rules.grid import COMPASS

DOORS = 25  # percent of the passages between built rooms
_POINTS = {way: name for name, way in COMPASS.items()}


def finish_passages(plan: FloorPlan, recipe: LoadedRecipe, digger: PassageDigger, rng: Rng) -> None:
    taken = {
        (x + room.origin[0], y + room.origin[1])
        for room in plan.rooms
        for thing in (room.drawn.objects if room.drawn else ())
        if thing.kind not in ("area", "marker")
        for x, y in thing.shape.cells(room.box.shifted(-room.origin[0], -room.origin[1]))
    }
    for link in plan.links:
        plan.passages |= dict.fromkeys(link.cells, Ground.FLOOR)
        middle = link.cells[len(link.cells) // 2]
        if link.bars:
            plan.objects += map(recipe.fixture_object, link.bars, (link.cells[0], link.cells[-1]))
        elif link.kind == "secret":
            (x, y), (beyond_x, beyond_y) = link.cells[:2]
            side = _POINTS[beyond_x - x, beyond_y - y]
            plan.objects.append(
                recipe.new_object(
                    "door", (x, y), "Secret door", secret="true", plain_from=side, sprite="props/secret_door"
                )
            )
        elif link.kind == "old way":
            plan.objects.append(recipe.new_object("marker", middle, OLD_WAY))
        elif link.kind == "new way":
            plan.objects.append(recipe.new_object("marker", link.cells[0], NEW_WAY))
            del plan.passages[link.cells[0]]
        elif link.kind == "plain" and _wants_door(plan, link, rng):
            link.kind = "door"
            plan.objects.append(_door(recipe, link, plan))
        else:
            plan.passages |= dict.fromkeys(digger.widen(link, taken), Ground.FLOOR)


def _wants_door(plan: FloorPlan, link: Link, rng: Rng) -> bool:
    """Whether a passage gets a door. One keeps foes from the stairs, and one fight from the next."""
    ends = (link.near, link.far)
    if plan.entrance in ends or (plan.goal in ends and plan.goal.drawn) or all(map(_is_guarded, ends)):
        return True
    return not any(map(_is_cave, ends)) and rng.percent(DOORS)


def _is_guarded(room: Room) -> bool:
    return room.danger in ("sure", "hard") or bool(room.drawn and room.drawn.monsters)


def _is_cave(room: Room) -> bool:
    return bool(room.place and room.place.shape == "cave")


def _door(recipe: LoadedRecipe, link: Link, plan: FloorPlan) -> PlacedObject:
    """Returns a door at the end where foes may be, or else at the south end, in a wall's face."""
    ends = {link.near: link.cells[0], link.far: link.cells[-1]}
    cell = ends[
        max(
            ends,
            key=lambda room: (room is plan.goal, _is_guarded(room), room.danger != "none", ends[room][1]),
        )
    ]
    door = recipe.entry.door
    return (
        recipe.fixture_object(door, cell) if door else replace(recipe.new_object("door", cell), name="Door")
    )
