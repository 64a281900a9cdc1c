"""Finishes a floor's passages: each gets its bars, a door or a marker, or else is widened."""

from dataclasses import replace

from game.content.blueprint import NEW_WAY, OLD_WAY, Blueprint
from game.content.floors import Ground
from game.content.tiled.rooms import PlacedObject
from game.generation.chance import Chance
from game.generation.passages import Rock
from game.generation.plan import FloorPlan, Link, Room

DOORS = 25  # percent of the passages between built rooms
_POINTS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


def finish_passages(plan: FloorPlan, blueprint: Blueprint, rock: Rock, chance: Chance) -> None:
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
            plan.objects += map(blueprint.placed, link.bars, (link.cells[0], link.cells[-1]))
        elif link.kind == "secret":
            (x, y), (beyond_x, beyond_y) = link.cells[:2]
            side = _POINTS[beyond_x - x, beyond_y - y]
            plan.objects.append(
                blueprint.thing(
                    "door", (x, y), "Secret door", secret="true", plain_from=side, sprite="props/secret_door"
                )
            )
        elif link.kind == "old way":
            plan.objects.append(blueprint.thing("marker", middle, OLD_WAY))
        elif link.kind == "new way":
            plan.objects.append(blueprint.thing("marker", link.cells[0], NEW_WAY))
            del plan.passages[link.cells[0]]
        elif link.kind == "plain" and _wants_door(plan, link, chance):
            link.kind = "door"
            plan.objects.append(_door(blueprint, link, plan))
        else:
            plan.passages |= dict.fromkeys(rock.widen(link, taken), Ground.FLOOR)


def _wants_door(plan: FloorPlan, link: Link, chance: Chance) -> bool:
    """A door keeps foes from the stairs, and keeps one fight from running into the next."""
    ends = (link.near, link.far)
    if plan.entrance in ends or (plan.goal in ends and plan.goal.drawn) or all(map(_is_guarded, ends)):
        return True
    return not any(map(_is_cave, ends)) and chance.percent(DOORS)


def _is_guarded(room: Room) -> bool:
    return room.danger in ("sure", "hard") or bool(room.drawn and room.drawn.monsters)


def _is_cave(room: Room) -> bool:
    return bool(room.place and room.place.shape == "cave")


def _door(blueprint: Blueprint, link: Link, plan: FloorPlan) -> PlacedObject:
    """It is at the end where foes may be, or else at the south end, where it stands in a wall's face."""
    ends = {link.near: link.cells[0], link.far: link.cells[-1]}
    cell = ends[
        max(
            ends,
            key=lambda room: (room is plan.goal, _is_guarded(room), room.danger != "none", ends[room][1]),
        )
    ]
    door = blueprint.recipe.door
    return blueprint.placed(door, cell) if door else replace(blueprint.thing("door", cell), name="Door")
