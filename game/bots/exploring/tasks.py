"""Lists the tasks that are left on the known map."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.bots.decision_context import Situation, is_out_of_luck, wounds
from game.bots.exploring.inventory import is_wanted
from game.bots.memory import Resolve
from game.content.floors import Ground
from game.content.grid_geometry import neighbours
from game.engine.spatial.known_map import KnownObject
from game.rules.grid import FAR, Pos, steps_between

Job = Literal["search", "take", "use", "climb", "visit", "look"]
SEARCH_SPACING = 5
CATCH_TRIES = 12
IN_PASSING = 200  # twenty steps
LOW_VALUE = 200  # silver


@dataclass(frozen=True, slots=True)
class Task:
    job: Job
    pos: Pos
    target: int = 0
    # Coming back with other keys, or for other heroes, makes it another task.
    bringing: frozenset[int] = frozenset()
    tries: int = 1
    within: int = FAR  # the longest walk that it is worth


def open_tasks(now: Situation) -> list[Task]:
    """Returns the open tasks. Searches come first, since one may show a trap on the way to the rest."""
    every = (*_searches(now), *_things(now), *_visits(now))
    return [task for task in every if is_open(now, task)]


def is_open(now: Situation, task: Task) -> bool:
    """Returns whether the task has tries left."""
    return now.memory.tries[task] < task.tries


def stairs(now: Situation) -> list[Task]:
    return [Task("climb", t.pos, t.id) for t in now.chart.things.values() if t.kind == "stairs"]


def exits(now: Situation) -> list[Task]:
    return [Task("use", t.pos, t.id, tries=3) for t in now.chart.things.values() if t.kind == "exit"]


def _searches(now: Situation) -> Iterator[Task]:
    """Yields a search of each area, or of every stretch of wall once the party is baffled."""
    chart, memory = now.chart, now.memory
    if memory.resolve < Resolve.SEARCH_AGAIN:
        yield from (Task("search", pos) for area, pos in chart.areas.items() if area not in chart.searched)
        return
    for cell in sorted(chart.trodden):
        if all(steps_between(cell, spot) > SEARCH_SPACING for spot in memory.searches):
            yield Task("search", cell)


def _things(now: Situation) -> Iterator[Task]:
    resolve = now.memory.resolve
    keys = frozenset(item.id for sheet in now.able for item in sheet.gear if item.key)
    for thing in now.chart.things.values():
        if thing.kind == "item":
            if is_wanted(now, thing):
                cheap = thing.used and not thing.key and thing.value * thing.count < LOW_VALUE
                yield Task("take", thing.pos, thing.id, tries=4, within=IN_PASSING if cheap else FAR)
        elif thing.locked:
            if thing.kind != "door" or _hides_something(now, thing):
                tries = CATCH_TRIES if resolve >= Resolve.FORCE_LOCKS else 1
                untried = frozenset(key for key in keys if (thing.id, key) not in now.memory.done)
                if untried or now.memory.tries["lock", thing.id] < tries:
                    yield Task("use", thing.pos, thing.id, untried, tries + 1)
        elif thing.kind == "feature" and thing.usable and (not thing.used or resolve >= Resolve.SEARCH_AGAIN):
            yield Task("use", thing.pos, thing.id)
        elif thing.id in now.memory.healing_places and (needy := _needy(now)):
            yield Task("use", thing.pos, thing.id, needy, within=IN_PASSING)


def _needy(now: Situation) -> frozenset[int]:
    """Returns the wounded heroes who have room for a meal, or LUCK to regain."""
    hurt = (sheet for sheet in now.able if now.careful and wounds(sheet) > 1)
    return frozenset(sheet.id for sheet in hurt if sheet.meals_left or is_out_of_luck(sheet))


def _visits(now: Situation) -> Iterator[Task]:
    for id, pos in now.memory.strangers.items():
        if ("met", id) not in now.memory.done or now.memory.resolve >= Resolve.SEARCH_AGAIN:
            yield Task("visit", pos, id)


def _hides_something(now: Situation, door: KnownObject) -> bool:
    """Returns whether a door is worth opening. With known floor on both sides, it is a short cut."""
    sides = (now.chart.ground.get(cell) for cell, corner in neighbours(door.pos) if not corner)
    return sum(side is Ground.FLOOR for side in sides) < 2 or now.memory.resolve >= Resolve.SEARCH_AGAIN
