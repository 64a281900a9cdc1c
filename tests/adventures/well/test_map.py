"""The plan of The Well, as the game loads it."""

from collections import defaultdict

import pytest

from game.content.floors import Ground
from game.content.grid_geometry import GAPS, landing, neighbours
from game.content.loading import load
from game.content.map_objects import (
    Area,
    Crossing,
    DoorObject,
    ExitObject,
    FeatureObject,
    ItemObject,
    MonsterObject,
    Start,
    TrapObject,
)
from game.engine.spatial.known_map import KnownMap
from game.rules.grid import Pos

# The areas that can be walked between without entering a third, or opening a secret door.
WAYS = {
    *((1, 2), (2, 3), (3, 4), (3, 7), (3, 8), (4, 5), (4, 6), (8, 9), (8, 12), (9, 10), (10, 11)),
    *((12, 13), (13, 14), (14, 15), (14, 17), (14, 18), (15, 16)),
}
SECRET_WAYS = {(6, 8), (3, 13), (8, 13)}  # the long passage joins the corridor between 3 and 8


class Plan:
    def __init__(self, content):
        (self.floor,) = content.floors
        self.areas = defaultdict(set)
        for area in self.all(Area):
            self.areas[int(area.name.split()[0])].update(area.cells)
        self.start = self.all(Start)[0].pos
        self.solid = {feature.pos for feature in self.all(FeatureObject) if feature.solid}
        self.secret = {door.pos for door in self.all(DoorObject) if door.secret}

    def all(self, kind):
        return [thing for thing in self.floor.objects if isinstance(thing, kind)]

    def named(self, name):
        return next(thing for thing in self.floor.objects if thing.name == name)

    def ground(self, cell):
        return Ground(self.floor.ground[cell.y, cell.x])

    def standing_room(self, cells):
        return {cell for cell in cells if self.ground(cell) == Ground.FLOOR} - self.solid

    def reach(self, starts, stop_at=(), secrets=True, cross=True):
        """Every cell that straight steps lead to. Those in `stop_at` are entered but not left."""
        seen, edge = set(starts), list(starts)
        while edge:
            cell = edge.pop()
            for step in (step for step, sides in neighbours(cell) if not sides):
                to = landing(cell, step, self.ground) if cross and self.ground(step) in GAPS else step
                if to and to not in seen and (self.standing_room([to]) or (secrets and to in self.secret)):
                    seen.add(to)
                    edge += [] if to in stop_at else [to]
        return seen

    def ways(self, secrets):
        ways, in_areas = set(), set().union(*self.areas.values())
        for number, cells in self.areas.items():
            reached = self.reach(self.standing_room(cells), in_areas - cells, secrets)
            ways |= {(number, other) for other, its in self.areas.items() if other > number and reached & its}
        return ways

    def places_to_use(self, thing):
        about = [thing.pos, *(cell for cell, _ in neighbours(thing.pos))]
        chart = KnownMap({cell: self.ground(cell) for cell in about})
        return {cell for cell in self.standing_room(about) if chart.touches(cell, thing.pos)}


@pytest.fixture(scope="module")
def well():
    return Plan(load("well"))


def test_the_areas_are_joined_by_the_published_exits(well):
    assert well.ways(secrets=False) == WAYS
    assert well.ways(secrets=True) == WAYS | SECRET_WAYS


def test_no_floor_is_cut_off_and_no_area_needs_a_secret_door(well):
    everywhere, plainly = well.reach([well.start]), well.reach([well.start], secrets=False)
    height, width = well.floor.ground.shape
    cells = [Pos(0, x, y) for x in range(width) for y in range(height)]
    assert well.standing_room(cells) - everywhere == set()
    assert all(well.standing_room(cells) <= plainly for cells in well.areas.values())


def test_everything_can_be_walked_up_to(well):
    things = well.all(FeatureObject | ItemObject | MonsterObject | ExitObject)
    assert [thing.name for thing in things if not well.places_to_use(thing)] == []


def test_every_area_has_its_words_and_its_sound(well):
    told = [area for area in well.all(Area) if area.text]
    assert sorted(int(area.name.split()[0]) for area in told) == list(range(1, 19))
    assert all(len(area.text) <= 230 and area.hint and area.ambience for area in told)


def test_doors_fill_their_gaps_and_secret_ones_look_like_wall(well):
    for door in well.all(DoorObject):
        east_west, north_south = (
            {well.ground(door.pos.shifted(dx * way, dy * way)) for way in (-1, 1)}
            for dx, dy in ((1, 0), (0, 1))
        )
        assert [{Ground.FLOOR}, {Ground.WALL}] in ([east_west, north_south], [north_south, east_west]), door
        assert well.ground(door.pos) == (Ground.WALL if door.secret else Ground.FLOOR), door


def test_the_chest_is_reached_only_over_the_trapdoor(well):
    assert well.places_to_use(well.named("Iron-bound chest")) == {well.named("Trapdoor").pos}


def test_the_dusty_room_cannot_be_crossed_without_waking_the_spiders(well):
    webs = {cell for trap in well.all(TrapObject) if trap.scene == "spiders_drop" for cell in trap.cells}
    doors = {door.pos for door in well.all(DoorObject)} & well.areas[8]
    assert len(doors) == 4
    for door in doors:
        outside = {cell for cell, _ in neighbours(door)} - well.areas[8]
        assert well.reach([door], webs | outside) & doors == {door}


@pytest.mark.parametrize(("scene", "number", "width"), [("river", 10, 4), ("endless_pit", 12, 2)])
def test_a_crossing_has_one_width_and_room_for_six_on_each_side(well, scene, number, width):
    (crossing,) = (crossing for crossing in well.all(Crossing) if crossing.scene == scene)
    banks = well.standing_room(well.areas[number])
    gaps = {cell for cell in crossing.cells if well.ground(cell) in GAPS}
    leaps = [
        (bank, landing(bank, step, well.ground))
        for bank in banks
        for step, _ in neighbours(bank)
        if step in gaps
    ]
    assert {abs(far.y - near.y) - 1 for near, far in leaps if far} == {width}
    assert all(len(well.reach([near], well.secret, cross=False) & banks) >= 6 for near, _ in leaps)


def test_the_guard_room_holds_six_heroes_and_twelve_goblins_twice_over(well):
    assert len(well.standing_room(well.areas[3])) >= 2 * (6 + 12)


def test_hidden_things_stand_inside_the_area_whose_scenes_reveal_them(well):
    in_areas = set().union(*well.areas.values())
    assert [thing.name for thing in well.floor.objects if thing.hidden and thing.pos not in in_areas] == []
