"""Spends a floor's budget on groups of monsters, and leaves loot where it has been earned."""

from collections import Counter

from game.content.definitions.recipes import MonsterGroup
from game.content.floors import Cell
from game.content.loaded_recipe import LoadedRecipe
from game.generation.furnishing import steps
from game.generation.plan import FloorPlan, Room
from game.generation.rng import Rng

OUT_OF_DEPTH = 12  # percent of ordinary groups
LOOT = 60  # percent of guarded rooms. Every dead end has some


class Populator:
    def __init__(self, plan: FloorPlan, recipe: LoadedRecipe, rng: Rng) -> None:
        self._plan, self._recipe, self._rng = plan, recipe, rng
        self._floor = recipe.entry.floors[plan.depth - 1]
        self._budget = self._floor.budget - sum(map(self._cost_of_own, plan.rooms))
        self._dealt: Counter[int] = Counter()  # times, by each group's `id()`
        self._guarded: set[Room] = set()

    def populate(self) -> None:
        """Places the groups that the pattern needs, then others while the budget lasts, and then loot."""
        plan, rooms = self._plan, self._rng.shuffled(self._plan.rooms)
        if plan.pattern == "patrol":
            self._send_patrol()
        for room in rooms:
            if room.danger in ("hard", "sure") and room not in self._guarded:
                self._guard(room, deeper=room.danger == "hard")
        for crowded in (False, True):
            for room in (room for room in rooms if room.danger == "chance" and room not in self._guarded):
                if crowded or not self._neighbours(room):
                    is_far = all(link.other(room) is not plan.entrance for link in room.links)
                    self._guard(room, deeper=is_far and self._rng.percent(OUT_OF_DEPTH))
        for room in rooms:
            earned = room in self._guarded and self._rng.percent(LOOT)
            if self._floor.loot and (earned or (len(room.links) == 1 and room is not plan.goal)):
                cells = room.spots("loot") or sorted(room.free, key=lambda cell: -_depth(room, cell))[:1]
                plan.objects += [
                    self._recipe.new_object("random", cell, table=self._floor.loot) for cell in cells[:1]
                ]

    def _guard(self, room: Room, deeper: bool) -> None:
        group = self._group_for(room, deeper)
        if group and (room.danger != "chance" or self._cost(group) <= 2 * self._budget):
            asleep = room.asleep or self._rng.percent(group.asleep)
            self._place(group, room, **({"asleep": "true"} if asleep else {}))

    def _send_patrol(self) -> None:
        plan, beat = self._plan, self._plan.loop[1:-1]
        stops = [f"patrol_{plan.depth}_{number}" for number in range(len(beat))]
        hosts = [room for room in (*plan.ring[2:], plan.ring[1]) if room.danger != "none"]
        if hosts and (group := self._group_for(hosts[0], deeper=False, walking=True)):
            ends = {0: beat[0].ends[0], len(beat) - 1: beat[-1].ends[1]}
            for number, (name, link) in enumerate(zip(stops, beat, strict=True)):
                cell = ends.get(number, link.cells[len(link.cells) // 2])
                plan.objects.append(self._recipe.new_object("marker", cell, name))
            self._place(group, hosts[0], patrol=", ".join(stops + stops[-2:0:-1]))

    def _group_for(self, room: Room, deeper: bool, walking: bool = False) -> MonsterGroup | None:
        """Returns the least used group that suits the floor, and of those one that likes the room."""
        every, depth = self._recipe.entry.groups, self._plan.depth
        groups = [each for each in every if each.suits(depth) and (not walking or self._can_walk(each))]
        if deeper and groups:
            dearest = sorted(groups, key=self._cost)[-2:]
            groups = [each for each in every if each.from_floor == depth + 1] or dearest
        fixtures = room.place.fixtures if room.place else ()
        return min(
            self._rng.shuffled(groups),
            key=lambda group: (self._dealt[id(group)], not any(each in fixtures for each in group.likes)),
            default=None,
        )

    def _place(self, group: MonsterGroup, room: Room, **properties: str) -> None:
        cells = (
            room.spots("front") + room.spots("back")[::-1]
            if room.drawn
            else self._huddle(room, len(group.members))
        )
        name = f"group_{len(self._guarded)}"
        for monsters, end in ((group.front, 0), (group.back, -1)):
            for monster in monsters[: len(cells)]:
                room.free.pop(cell := cells.pop(end), None)
                self._plan.objects.append(
                    self._recipe.new_object("monster", cell, monster=monster, group=name, **properties)
                )
        self._budget -= self._cost(group)
        self._dealt[id(group)] += 1
        self._guarded.add(room)

    def _huddle(self, room: Room, count: int) -> list[Cell]:
        """Returns cells round the spot that is furthest from the ways in, those nearest to a way in first."""

        def is_inland(cell: Cell) -> bool:
            return all((cell[0] + dx, cell[1] + dy) in room.ground for dx in (-1, 1) for dy in (-1, 1))

        cells = self._rng.shuffled(room.free)
        heart = max(cells, key=lambda cell: (is_inland(cell), _depth(room, cell)))
        cells.sort(key=lambda cell: (_depth(room, cell) < 2, max(steps(cell, heart), 2)))
        return sorted(cells[:count], key=lambda cell: _depth(room, cell))

    def _can_walk(self, group: MonsterGroup) -> bool:
        monsters = (self._recipe.entries.built["monsters"][id] for id in group.members)
        return all(each.speed and not each.disguise for each in monsters)

    def _cost(self, group: MonsterGroup) -> int:
        return sum(map(self._recipe.cost, group.members))

    def _cost_of_own(self, room: Room) -> int:
        """Returns the cost of the groups that were drawn in a room, unless it is the goal."""
        kinds = room.drawn.monsters if room.drawn and room is not self._plan.goal else ()
        return sum(
            self._recipe.cost(kind) for kind in kinds if kind in self._recipe.entries.built["monsters"]
        )

    def _neighbours(self, room: Room) -> int:
        """Counts the rooms with foes in them that have no door between them and this one."""
        open_to = (
            link.other(room) for link in room.links if link.kind in ("plain", "open") and not link.bars
        )
        return sum(other in self._guarded or bool(self._cost_of_own(other)) for other in open_to)


def _depth(room: Room, cell: Cell) -> int:
    return min(steps(cell, mouth) for mouth in room.mouths)
