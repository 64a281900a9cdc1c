"""Makes each room of a plan either a drawn room or a place."""

from game.content.blueprint import Blueprint
from game.content.drawn_rooms import DrawnRoom
from game.content.floors import Ground
from game.content.text_normalisation import as_id
from game.content.tiled.object_shapes import Box
from game.generation.chance import Chance
from game.generation.patterns import Spent
from game.generation.plan import FloorPlan, Room, Unworkable
from game.generation.shapes import outline
from game.rules.grid import SIDES


def choose_rooms(plan: FloorPlan, blueprint: Blueprint, spent: Spent, chance: Chance) -> None:
    for tag in blueprint.recipe.floors[plan.depth - 1].drawn:
        drawn = _drawn_room(tag, plan.depth, blueprint, spent, chance)
        spent.drawn.append(drawn)
        room = _host(plan, as_id(tag), drawn, chance)
        room.drawn = drawn.mirrored if drawn.properties.mirror and chance.percent(50) else drawn
        room.ground, room.openings = dict(room.drawn.ground), list(room.drawn.doorways)
        if room.danger == "chance":
            room.danger = "sure" if drawn.spots("front") else "none"
    places = chance.shuffled(each for each in blueprint.recipe.places if each.suits(plan.depth))
    if not places:
        raise Unworkable("none of the 'places' is for this floor")
    places.sort(key=lambda place: spent.places.get(place.name, 0))
    for number, room in enumerate(plan.generated()):
        room.place = place = places[number % len(places)]
        spent.places[place.name] = times = spent.places.get(place.name, 0) + 1
        room.name = f"{place.name} {times}" if times > 1 else place.name
        room.ground = dict.fromkeys(outline(place.shape, chance), Ground.FLOOR)
        room.openings = [
            ((x, y), (dx, dy))
            for x, y in room.ground
            for dx, dy in SIDES
            if (x + dx, y + dy) not in room.ground
            and (x + dy, y + dx) in room.ground
            and (x - dy, y - dx) in room.ground
        ]
    for room in plan.rooms:
        xs, ys = zip(*room.ground, strict=True)
        room.box = Box(min(xs), min(ys), max(xs) + 1, max(ys) + 1)


def _drawn_room(tag: str, depth: int, blueprint: Blueprint, spent: Spent, chance: Chance) -> DrawnRoom:
    suited = [
        each
        for each in blueprint.rooms
        if each.has_tag(tag) and each.properties.suits(depth) and each not in spent.drawn
    ]
    if not suited:
        raise Unworkable(f"no drawn room with the tag '{tag}' is left for it. A run uses each only once")
    later = [as_id(each) for floor in blueprint.recipe.floors[depth:] for each in floor.drawn]
    unused = [each for each in blueprint.rooms if each not in spent.drawn]
    scarce = [each for each in set(later) if sum(room.has_tag(each) for room in unused) <= later.count(each)]
    suited = [each for each in suited if not any(map(each.has_tag, scarce))] or suited
    return chance.pick([each for each in suited if each.properties.always] or suited)


def _host(plan: FloorPlan, tag: str, drawn: DrawnRoom, chance: Chance) -> Room:
    """Returns the room of the plan that a drawn one can be, which has doorways enough and no other duty."""
    ends = {"entrance": plan.entrance, "boss": plan.goal}
    if tag in ends and ends[tag].is_generated:
        return ends[tag]
    links = [*plan.loop, *plan.spurs]

    def fits(room: Room) -> bool:
        needs_foes = room.danger in ("sure", "hard") and not drawn.spots("front")
        refuses_foes = room.danger == "none" and bool(drawn.spots("front"))
        ways = sum(room in (link.near, link.far) for link in links)
        return not (room.holds or room in ends.values() or needs_foes or refuses_foes) and ways <= len(
            drawn.doorways
        )

    hosts = list(filter(fits, plan.generated()))
    aside = [room for room in hosts if room in plan.extras]
    if not hosts:
        plan.extras.append(Room())
        return plan.extras[-1]
    # A fight belongs on the way, and a vault off it.
    on_the_way = [room for room in hosts if room not in aside] if drawn.spots("front") else []
    return chance.pick((aside if drawn.has_tag("vault") else on_the_way) or hosts)
