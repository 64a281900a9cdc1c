"""All that is left to do on the known map."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.bots.exploring.inventory import is_wanted
from game.bots.memory import Resolve
from game.bots.situation import Situation, is_out_of_luck, wounds
from game.content.floors import Ground
from game.content.grid_geometry import neighbours
from game.engine.spatial.known_map import KnownObject
from game.rules.grid import FAR, Pos, steps_between

Job = Literal["search", "take", "use", "climb", "visit", "look"]
SEARCH_SPACING = 5
CATCH_TRIES = 12
IN_PASSING = 200  # twenty steps
TRIFLE = 200  # silver


@dataclass(frozen=True, slots=True)
class Chore:
    job: Job
    pos: Pos
    target: int = 0
    # Coming back with other keys, or for other heroes, makes it another chore.
    bringing: frozenset[int] = frozenset()
    tries: int = 1
    within: int = FAR  # the longest walk that it is worth


def chores(now: Situation) -> list[Chore]:
    """Searching comes first, since it may show a trap on the way to the rest."""
    every = (*_searches(now), *_things(now), *_visits(now))
    return [chore for chore in every if is_open(now, chore)]


def is_open(now: Situation, chore: Chore) -> bool:
    return now.memory.tries[chore] < chore.tries


def stairs(now: Situation) -> list[Chore]:
    return [Chore("climb", t.pos, t.id) for t in now.chart.things.values() if t.kind == "stairs"]


def exits(now: Situation) -> list[Chore]:
    return [Chore("use", t.pos, t.id, tries=3) for t in now.chart.things.values() if t.kind == "exit"]


def _searches(now: Situation) -> Iterator[Chore]:
    """Each area once. A party that is baffled goes along every wall."""
    chart, memory = now.chart, now.memory
    if memory.resolve < Resolve.SEARCH_AGAIN:
        yield from (Chore("search", pos) for area, pos in chart.areas.items() if area not in chart.searched)
        return
    for cell in sorted(chart.trodden):
        if all(steps_between(cell, spot) > SEARCH_SPACING for spot in memory.searches):
            yield Chore("search", cell)


def _things(now: Situation) -> Iterator[Chore]:
    resolve = now.memory.resolve
    keys = frozenset(item.id for sheet in now.able for item in sheet.gear if item.key)
    for thing in now.chart.things.values():
        if thing.kind == "item":
            if is_wanted(now, thing):
                trifle = thing.used and not thing.key and thing.value * thing.count < TRIFLE
                yield Chore("take", thing.pos, thing.id, tries=4, within=IN_PASSING if trifle else FAR)
        elif thing.locked:
            if thing.kind != "door" or _hides_something(now, thing):
                tries = CATCH_TRIES if resolve >= Resolve.FORCE_LOCKS else 1
                untried = frozenset(key for key in keys if (thing.id, key) not in now.memory.done)
                if untried or now.memory.tries["lock", thing.id] < tries:
                    yield Chore("use", thing.pos, thing.id, untried, tries + 1)
        elif thing.kind == "feature" and thing.usable and (not thing.used or resolve >= Resolve.SEARCH_AGAIN):
            yield Chore("use", thing.pos, thing.id)
        elif thing.id in now.memory.hostelries and (needy := _needy(now)):
            yield Chore("use", thing.pos, thing.id, needy, within=IN_PASSING)


def _needy(now: Situation) -> frozenset[int]:
    """The wounded who have room for a meal, or LUCK to regain."""
    hurt = (sheet for sheet in now.able if now.careful and wounds(sheet) > 1)
    return frozenset(sheet.id for sheet in hurt if sheet.meals_left or is_out_of_luck(sheet))


def _visits(now: Situation) -> Iterator[Chore]:
    for id, pos in now.memory.strangers.items():
        if ("met", id) not in now.memory.done or now.memory.resolve >= Resolve.SEARCH_AGAIN:
            yield Chore("visit", pos, id)


def _hides_something(now: Situation, door: KnownObject) -> bool:
    """A door with known floor on both sides is only a short cut."""
    sides = (now.chart.ground.get(cell) for cell, corner in neighbours(door.pos) if not corner)
    return sum(side is Ground.FLOOR for side in sides) < 2 or now.memory.resolve >= Resolve.SEARCH_AGAIN
