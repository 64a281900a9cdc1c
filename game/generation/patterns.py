"""Plans a floor as a loop with a pattern on it, after Joris Dormans's cyclic generation."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.content.definitions.recipes import PATTERNS, Obstacle, Pattern, Recipe
from game.content.drawn_rooms import DrawnRoom
from game.generation.plan import FloorPlan, GenerationFailed, Link, Room
from game.generation.rng import Rng

LOCKS_NEEDED: dict[Pattern, int] = {"lock_and_key": 1, "two_keys": 2, "changed_way_back": 1}


@dataclass
class AlreadyUsed:
    """What earlier floors have used. A run repeats a pattern or a place only when it has no other."""

    patterns: list[Pattern] = field(default_factory=list)
    obstacles: list[Obstacle] = field(default_factory=list)
    drawn: list[DrawnRoom] = field(default_factory=list)
    places: dict[str, int] = field(default_factory=dict)  # times, by name

    def copy(self) -> "AlreadyUsed":
        return AlreadyUsed(list(self.patterns), list(self.obstacles), list(self.drawn), dict(self.places))


def choose_pattern(recipe: Recipe, number: int, used: AlreadyUsed, rng: Rng) -> Pattern:
    locks = sum(not each.optional and each not in used.obstacles for each in recipe.obstacles)

    def is_possible(pattern: Pattern) -> bool:
        if pattern == "changed_way_back" and (not recipe.collapse or pattern in used.patterns):
            return False  # its markers can be laid only once
        return LOCKS_NEEDED.get(pattern, 0) <= locks and (pattern != "guarded_prize" or bool(recipe.prize))

    possible = list(filter(is_possible, recipe.floors[number].patterns or PATTERNS))
    if not possible:
        raise GenerationFailed(
            "none of its patterns can be used. Each lock needs an obstacle of its own, 'guarded_prize' "
            "needs a 'prize', and 'changed_way_back' needs a 'collapse' and can come only once"
        )
    return rng.pick([each for each in possible if each not in used.patterns] or possible)


class Planner:
    """Plans one floor. The last floor's goal is always a dead end, so that it has one way in."""

    def __init__(self, recipe: Recipe, number: int, pattern: Pattern, used: AlreadyUsed, rng: Rng) -> None:
        self._recipe, self._used, self._rng = recipe, used, rng
        self._rooms = recipe.floors[number].rooms
        self._is_last = number == len(recipe.floors) - 1
        others = rng.between(
            4 if pattern in ("short_and_long", "short_cut") else 3, 5 if self._rooms > 8 else 4
        )
        ring = [
            Room("none", list(recipe.arrival)),
            *(Room() for _ in range(min(others, self._rooms - 2))),
        ]
        self._plan = FloorPlan(number + 1, pattern, ring, ring[0])
        self._plan.loop = [Link(room, ring[(n + 1) % len(ring)]) for n, room in enumerate(ring)]

    def plan(self) -> FloorPlan:
        plan = self._plan
        steps: dict[Pattern, Callable[[], None]] = {
            "short_and_long": self._short_and_long,
            "lock_and_key": self._lock_and_key,
            "two_keys": self._two_keys,
            "patrol": self._patrol,
            "short_cut": self._short_cut,
            "guarded_prize": self._guarded_prize,
            "changed_way_back": self._changed_way_back,
        }
        steps[plan.pattern]()
        self._used.patterns.append(plan.pattern)
        if self._recipe.prize and len(plan.rooms) < self._rooms - 1 and self._rng.percent(35):
            self._bar_a_side_room()
        plan.extras = [Room() for _ in range(self._rooms - len(plan.rooms))]
        return plan

    def _short_and_long(self) -> None:
        """The goal is past one room of hard foes, or the long way round, which is quieter."""
        ring = self._plan.ring
        self._end_at(2)
        ring[1].danger = "hard"
        ring[-1].danger = "none"

    def _lock_and_key(self) -> None:
        """The lock is seen next to the entrance, and its answer lies across the loop."""
        ring = self._plan.ring
        self._lock(self._end_beyond(1), ring[len(ring) // 2 + 1])

    def _two_keys(self) -> None:
        """Two locks are at the far side, with an answer on each way round to them."""
        ring = self._plan.ring
        way = self._end_beyond(len(ring) // 2)
        self._lock(way, ring[1])
        self._lock(way, ring[-1])

    def _patrol(self) -> None:
        """A group walks the loop, up to the doors of the entrance and back."""
        self._end_beyond(len(self._plan.ring) // 2)
        for link in self._plan.loop[1:-1]:
            link.kind = "open"

    def _short_cut(self) -> None:
        """A secret door leads from the entrance to the end of the long way."""
        plan = self._plan
        self._end_at(len(plan.ring) - 1)
        plan.loop[-1] = Link(plan.entrance, plan.ring[-1], "secret")

    def _guarded_prize(self) -> None:
        """A prize lies off the loop, with sleepers who are out of their depth."""
        ring = self._plan.ring
        self._end_at(len(ring) // 2)
        lair = Room("hard", [self._recipe.prize or ""], asleep=True)
        self._plan.spurs.append(Link(ring[-2], lair))

    def _changed_way_back(self) -> None:
        """Reaching the answer to a lock shuts the way that the party came, and opens another."""
        plan = self._plan
        self._lock(self._end_beyond(1), plan.ring[3])
        plan.ring[3].scene = self._recipe.collapse or ""
        plan.loop[1].kind, plan.loop[3].kind = "old way", "new way"

    def _end_at(self, index: int) -> None:
        if self._is_last:
            self._end_beyond(index)
        else:
            self._plan.goal = self._plan.ring[index]
            self._plan.goal.danger = "none"

    def _end_beyond(self, index: int) -> Link:
        self._plan.goal = Room("none")
        self._plan.spurs.append(way := Link(self._plan.ring[index], self._plan.goal))
        return way

    def _lock(self, way: Link, keeper: Room) -> None:
        self._obstruct(way, keeper, self._rng.pick(self._unused(optional=False)))
        keeper.danger = "sure"

    def _bar_a_side_room(self) -> None:
        plan = self._plan
        if unused := self._unused(optional=True):
            rooms = self._rng.shuffled(room for room in plan.ring[1:] if room is not plan.goal)
            plan.spurs.append(way := Link(rooms[0], Room("none", [self._recipe.prize or ""])))
            self._obstruct(way, max(rooms[1:], key=lambda room: bool(room.holds)), self._rng.pick(unused))

    def _obstruct(self, way: Link, keeper: Room, obstacle: Obstacle) -> None:
        way.bars.append(obstacle.bar)
        keeper.holds.append(obstacle.answer)
        self._used.obstacles.append(obstacle)

    def _unused(self, optional: bool) -> list[Obstacle]:
        return [
            each
            for each in self._recipe.obstacles
            if each.optional == optional and each not in self._used.obstacles
        ]
