"""The rules of the map: what leads where, and what each object gives to whoever reaches it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np

from game.content import map_objects
from game.content.definitions.scenes import Scene
from game.content.definitions.surfaces import Surface
from game.content.floors import Floor, Ground
from game.content.map_objects import CLASSES, MapObject
from game.content.movable_features import effects_of
from game.validation.proof.inference import START, TRUCE, Fact, Origin, RuleSet
from game.validation.proof.regions import Regions
from game.validation.proof.surface_rules import may_kill
from game.validation.proof.zone_crossings import zone_crossings
from game.validation.proof.zones import Zone

_CLASS_NAMES = {model: name for name, model in CLASSES.items()}


def origin_of(thing: MapObject) -> Origin:
    name = thing.name or kind_of(thing) or getattr(thing, "scene", "") or getattr(thing, "surface", "")
    words = f"the {_CLASS_NAMES[type(thing)]}{f' {name!r}' if name else ''}"
    return Origin(words, thing.source, isinstance(thing, map_objects.DoorObject))


def kind_of(thing: MapObject) -> str:
    return getattr(thing, "monster", "") or getattr(thing, "item", "")


def names_of(thing: MapObject) -> list[str]:
    """Returns the names by which an effect may call a map object."""
    return [name for name in (thing.name.casefold(), kind_of(thing)) if name]


class MapRules:
    """Adds the rules of every floor. A `thing` fact is named by the object's index in `things`."""

    def __init__(
        self,
        floors: Sequence[Floor],
        rules: RuleSet,
        surfaces: Mapping[str, Surface],
        scenes: Mapping[str, Scene],
        zones: Sequence[Zone],
    ) -> None:
        self._surfaces, self._scenes = surfaces, scenes
        self._rules, self._floors = rules, floors
        self._zones = [[zone for zone in zones if zone.floor is floor] for floor in floors]
        self._footing: dict[int, Fact] = {}  # what each place in a zone needs
        self.things = [thing for floor in floors for thing in floor.objects]
        self.regions: list[Regions] = []
        self._gates: dict[int, Fact] = {}
        self._plain_doors: set[int] = set()
        self.markers: dict[str, list[Fact]] = {}
        self.areas: dict[str, map_objects.Area] = {}
        self._stairs = {each.name: each for each in self.things if isinstance(each, map_objects.StairsObject)}
        for floor, own in zip(floors, self._zones, strict=True):
            self._add_regions(floor, own)
        self.start = self._landing(next(each for each in self.things if isinstance(each, map_objects.Start)))
        for place in self.start:
            rules.add(place)
        for number, thing in enumerate(self.things):
            self._add_object(thing, number)
        for floor, regions, own in zip(floors, self.regions, self._zones, strict=True):
            self._join(floor, regions, own)
            self._name_areas(floor, regions)
        self._open_area_scenes()

    def _add_regions(self, floor: Floor, zones: Sequence[Zone]) -> None:
        doors = [each.pos for each in floor.objects if isinstance(each, map_objects.DoorObject)]
        blocked = [cell for each in floor.objects if _is_solid(each) for cell in each.cells]
        blocked += [cell for each in floor.objects if self._is_deadly(each) for cell in each.cells]
        regions = Regions(floor.ground, doors, blocked, sum(each.size for each in self.regions), zones)
        self.regions.append(regions)
        for zone in zones:
            places = regions.places(regions.numbers(zone.cells))
            self._footing |= dict.fromkeys(places, zone.fact(Ground.FLOOR))

    def _is_deadly(self, thing: MapObject) -> bool:
        if not isinstance(thing, map_objects.SurfaceObject) or thing.surface not in self._surfaces:
            return False
        return may_kill(thing, self._surfaces[thing.surface])

    def _add_surface(self, thing: map_objects.SurfaceObject) -> None:
        places, origin = self._under(thing, whole=True), origin_of(thing)
        for place in places:
            self._rules.add(Fact("surface", thing.surface), Fact("place", place), origin=origin)
        if self._is_deadly(thing):
            lives = self._rules.doubt(origin, "whether anyone gets across")
            self._gates = dict.fromkeys(places, lives) | self._gates

    def _burn(self, thing: map_objects.FeatureObject, reached: Fact, opened: Fact) -> None:
        origin = origin_of(thing)
        burnt = self._rules.step(reached, self._rules.doubt(origin, "whether it can be set alight"))
        self._rules.add(opened, burnt, origin=origin)
        if thing.burn_scene:
            self._rules.add(Fact("scene", thing.burn_scene), burnt, origin=origin)

    def _under(self, thing: MapObject, whole: bool = False) -> list[int]:
        regions = self.regions[thing.pos.floor]
        return regions.places(regions.numbers(thing.cells if whole else [thing.pos]))

    def _beside(self, thing: MapObject) -> list[int]:
        regions, cells = self.regions[thing.pos.floor], thing.cells if _is_solid(thing) else [thing.pos]
        return sorted({place for cell in cells for place in regions.within_reach(cell)})

    def _landing(self, thing: MapObject) -> list[Fact]:
        """Returns the places where one who is put on this object ends up."""
        return [Fact("place", place) for place in self._under(thing) or self._beside(thing)]

    def _add_object(self, thing: MapObject, number: int) -> None:
        if isinstance(thing, map_objects.SurfaceObject):
            self._add_surface(thing)
            return
        if isinstance(thing, map_objects.Marker):
            self.markers[thing.name] = self._landing(thing)
        if isinstance(
            thing,
            map_objects.Marker | map_objects.Start | map_objects.Area | map_objects.Crossing,
        ) or (isinstance(thing, map_objects.LightObject) and not thing.ability):
            return
        rules, origin, reached = self._rules, origin_of(thing), Fact("thing", number)
        there = [rules.at_first(Fact("standing", name)) for name in names_of(thing)]
        if thing.hidden:
            there.append(Fact("shown", number))
            for name in names_of(thing):
                rules.add(there[-1], Fact("revealed", name), origin=origin)
        for place in (
            self._under(thing, whole=True)
            if isinstance(thing, map_objects.TrapObject)
            else self._beside(thing)
        ):
            rules.add(reached, Fact("place", place), *there, origin=origin)
        if isinstance(thing, map_objects.FeatureObject) and thing.is_flammable:
            self._burn(thing, reached, Fact("open", number))
        if isinstance(thing, map_objects.FeatureObject) and thing.is_movable:
            self._move(thing, reached, Fact("open", number))
        if isinstance(thing, map_objects.FeatureObject) and thing.tick_scene:
            rules.add(Fact("scene", thing.tick_scene), reached, origin=origin)
        if isinstance(thing, map_objects.OperableObject) and thing.ability:
            rules.add(Fact("ability", thing.ability), reached, origin=origin)
        match thing:
            case map_objects.MonsterObject():
                rules.add(Fact("monster", thing.monster), reached, origin=origin)
                if thing.behaviour == "peaceful":
                    rules.add(TRUCE, reached)
            case map_objects.ItemObject():
                rules.add(Fact("item", thing.item), reached, origin=origin, once=thing.count == 1)
            case map_objects.RandomObject():
                rules.add(Fact("table", thing.table), reached, origin=origin)
            case map_objects.TrapObject():
                rules.add(Fact("scene", thing.scene), reached, self._stays_down(thing), origin=origin)
                if thing.leave_scene:
                    rules.add(Fact("scene", thing.leave_scene), reached, origin=origin)
            case map_objects.ExitObject():
                rules.add(Fact("scene", "way_out"), reached, origin=origin)
            case map_objects.StairsObject() if thing.to in self._stairs:
                for landing in self._landing(self._stairs[thing.to]):
                    rules.add(landing, reached, origin=origin)
            case map_objects.DoorObject() | map_objects.FeatureObject():
                self._lock(thing, reached, Fact("open", number))

    def _stays_down(self, trap: map_objects.TrapObject) -> Fact:
        """Returns what a trap's scene needs to count. A plate that clears a flag as it rises is in doubt."""
        if any(effect.impact.gained("unset") for effect in effects_of(trap.leave_scene, self._scenes)):
            return self._rules.doubt(origin_of(trap), "whether the plate is kept down")
        return START

    def _move(self, thing: map_objects.FeatureObject, reached: Fact, opened: Fact) -> None:
        origin = origin_of(thing)
        moved = self._rules.step(reached, self._rules.doubt(origin, "where a moved thing stops"))
        scenes = filter(None, (thing.hit_scene, thing.stop_scene, thing.fall_scene))
        for fact in (opened, *(Fact("scene", scene) for scene in scenes)):
            self._rules.add(fact, moved, origin=origin)

    def _lock(self, thing: map_objects.Locked, reached: Fact, opened: Fact) -> None:
        """Adds the rules of a door or feature. A door with a scene and no key opens only if that says so."""
        rules, origin = self._rules, origin_of(thing)
        door = origin.is_door
        afar = [Fact("unlocked", name) for name in names_of(thing)]
        ways = [Fact("item", thing.key), *afar] if thing.key else [START]
        if thing.scene and not (door and thing.key):
            for way in ways:
                rules.add(Fact("scene", thing.scene), reached, way, origin=origin)
        if door and thing.scene and not thing.key:
            ways = [Fact("unlock", thing.scene), *afar]
        if not (door or _is_solid(thing)):
            return
        for way in ways if door else ():
            rules.add(opened, reached, way, origin=origin)
        if self._floors[thing.pos.floor].ground[thing.pos.y, thing.pos.x] == Ground.FLOOR:
            # What is removed by name need not be reached, and no longer can be.
            for name in names_of(thing) or [""]:
                rules.add(opened, Fact("removed", name), origin=origin)
            if thing.scene and not (door and thing.key):
                rules.add(opened, reached, Fact("remove", thing.scene), origin=origin)
            if thing.hidden:
                rules.add(opened)
        self._gates |= dict.fromkeys(self._under(thing, whole=not door), opened)
        if isinstance(thing, map_objects.DoorObject) and not (
            thing.key or thing.scene or thing.secret or thing.catch
        ):
            self._plain_doors.update(self._under(thing))

    def _join(self, floor: Floor, regions: Regions, zones: Sequence[Zone]) -> None:
        for here, there in sorted(regions.gateways()):
            needs = self._gates.get(there, START), self._footing.get(there, START)
            self._rules.add(Fact("place", there), Fact("place", here), *needs)
        over = {
            cell: each
            for each in floor.objects
            if isinstance(each, map_objects.Crossing)
            for cell in regions.numbers(each.cells).tolist()
        }
        ways: dict[tuple[int, int, str, tuple[Fact, ...]], Origin | None] = {}
        fixed = ((*crossing, ()) for crossing in regions.crossings())
        for here, there, gap, wet, grounds in chain(fixed, zone_crossings(floor, regions, zones)):
            own = over.get(gap)
            way = here, there, own.scene if own else "water" if wet else "pit", grounds
            if way not in ways:
                ways[way] = origin_of(own) if own else None
        for (here, there, scene, grounds), origin in ways.items():
            bank = Fact("place", here)
            self._rules.add(Fact("scene", scene), bank, *grounds, origin=origin)
            self._rules.add(
                Fact("place", there),
                bank,
                *grounds,
                Fact("cross", scene),
                *self._landing_gate(there),
                origin=origin,
            )

    def _landing_gate(self, place: int) -> list[Fact]:
        """Returns what must be open before one lands there. A plain door opens as one comes."""
        return [self._gates[place]] if place in self._gates and place not in self._plain_doors else []

    def _name_areas(self, floor: Floor, regions: Regions) -> None:
        shapes = [each for each in floor.objects if isinstance(each, map_objects.Area)]
        shapes.sort(key=lambda shape: -len(shape.cells))
        owners = np.zeros(regions.size, np.int32)
        cells = [regions.numbers(shape.cells) for shape in shapes]
        for number, own in enumerate(cells):
            owners[own] = number
        places: dict[str, list[int]] = defaultdict(list)
        for number, (shape, own) in enumerate(zip(shapes, cells, strict=True)):
            places[shape.name] += regions.places(own[owners[own] == number])
        for name, within in places.items():
            for place in dict.fromkeys(within if name else ()):
                self._rules.add(Fact("area", name), Fact("place", place))

    def _open_area_scenes(self) -> None:
        """Adds the areas' scenes. Of shapes that share a name, the first with a `text` counts."""
        shapes = (each for each in self.things if isinstance(each, map_objects.Area) and each.name)
        for shape in sorted(shapes, key=lambda shape: not shape.text):
            self.areas.setdefault(shape.name, shape)
        for name, area in self.areas.items():
            for scene in filter(
                None, (area.scene, area.hero_scene, area.search_scene, area.enter_scene, area.leave_scene)
            ):
                self._rules.add(
                    Fact("scene", scene), Fact("area", name), origin=origin_of(area), once=scene == area.scene
                )


def _is_solid(thing: MapObject) -> bool:
    return isinstance(thing, map_objects.FeatureObject | map_objects.LightObject) and thing.solid
