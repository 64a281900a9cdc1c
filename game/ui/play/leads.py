"""What is left to try, once there is nowhere new to walk to."""

from collections.abc import Iterator

from game.content.spelling import place_name
from game.rules.grid import Pos, steps_between
from game.world.chart import Chart
from game.world.geometry import GAPS

MOST_LEADS = 2


def what_is_left(chart: Chart, here: Pos) -> str:
    leads = list(dict.fromkeys(f"{way}{_where(chart, pos)}" for way, pos in _ways_on(chart, here)))
    advice = f"Try {' or '.join(leads[:MOST_LEADS])}, or search" if leads else "Search"
    return f"There is nowhere new to walk to. {advice} for a hidden way."


def _ways_on(chart: Chart, here: Pos) -> Iterator[tuple[str, Pos]]:
    """Nearest first: locked doors, and water or pits with something unseen beyond."""
    locks = [thing.pos for thing in chart.things.values() if thing.kind == "door" and thing.locked]
    came_by: dict[Pos, tuple[Pos, Pos]] = {}
    first_gap: dict[Pos, Pos | None] = {}
    for cell, _ in chart.spread(here, came_by):
        before, step = came_by.get(cell, (cell, cell))
        gap = first_gap[cell] = first_gap.get(before) or (step if chart.ground.get(step) in GAPS else None)
        if gap is None:
            yield from (("the lock", lock) for lock in locks if chart.touches(cell, lock))
        elif chart.is_edge(cell):
            yield "the crossing", gap


def _where(chart: Chart, pos: Pos) -> str:
    areas = [name for name, middle in chart.areas.items() if middle.floor == pos.floor]
    nearest = min(areas, key=lambda name: steps_between(chart.areas[name], pos), default="")
    return f" ({place_name(nearest)})" if nearest else ""
