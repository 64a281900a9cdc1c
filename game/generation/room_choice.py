"""Makes each room of a plan either a drawn room or a place."""

from game.content.drawn_rooms import DrawnRoom
from game.content.floors import Ground
from game.content.loaded_recipe import LoadedRecipe
from game.content.text_normalisation import as_id
from game.content.tiled.object_shapes import Box
from game.generation.patterns import AlreadyUsed
from game.generation.plan import FloorPlan, GenerationFailed, Room
from game.generation.rng import Rng
from game.generation.shapes import outline
from game.rules.grid import SIDES


def choose_rooms(plan: FloorPlan, recipe: LoadedRecipe, used: AlreadyUsed, rng: Rng) -> None:
    for tag in recipe.entry.floors[plan.depth - 1].drawn:
        drawn = _drawn_room(tag, plan.depth, recipe, used, rng)
        used.drawn.append(drawn)
        room = _host(plan, as_id(tag), drawn, rng)
        room.drawn = drawn.mirrored if drawn.properties.mirror and rng.percent(50) else drawn
        room.ground, room.openings = dict(room.drawn.ground), list(room.drawn.doorways)
        if room.danger == "chance":
            room.danger = "sure" if drawn.spots("front") else "none"
    places = rng.shuffled(each for each in recipe.entry.places if each.suits(plan.depth))
    if not places:
        raise GenerationFailed("none of the 'places' is for this floor")
    places.sort(key=lambda place: used.places.get(place.name, 0))
    for number, room in enumerate(plan.generated()):
        room.place = place = places[number % len(places)]
        used.places[place.name] = times = used.places.get(place.name, 0) + 1
        room.name = f"{place.name} {times}" if times > 1 else place.name
        room.ground = dict.fromkeys(outline(place.shape, rng), Ground.FLOOR)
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


def _drawn_room(tag: str, depth: int, recipe: LoadedRecipe, used: AlreadyUsed, rng: Rng) -> DrawnRoom:
    suited = [
        each
        for each in recipe.rooms
        if each.has_tag(tag) and each.properties.suits(depth) and each not in used.drawn
    ]
    if not suited:
        raise GenerationFailed(
            f"no drawn room with the tag '{tag}' is left for it. A run uses each only once"
        )
    later = [as_id(each) for floor in recipe.entry.floors[depth:] for each in floor.drawn]
    unused = [each for each in recipe.rooms if each not in used.drawn]
    scarce = [each for each in set(later) if sum(room.has_tag(each) for room in unused) <= later.count(each)]
    suited = [each for each in suited if not any(map(each.has_tag, scarce))] or suited
    return rng.pick([each for each in suited if each.properties.always] or suited)


def _host(plan: FloorPlan, tag: str, drawn: DrawnRoom, rng: Rng) -> Room:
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
    return rng.pick((aside if drawn.has_tag("vault") else on_the_way) or hosts)
