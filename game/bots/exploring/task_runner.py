"""Picks the nearest task and carries it out. When none is left, the bot tries harder or goes home."""

from game.bots.decision_context import Situation
from game.bots.exploring import inventory
from game.bots.exploring.tasks import Task, exits, is_open, open_tasks, stairs
from game.bots.memory import Resolve
from game.bots.surfaces import wait_for_the_way
from game.content.grid_geometry import GAPS
from game.engine.actions import Action, Option
from game.engine.navigation.routes import landings
from game.engine.spatial.known_map import GAP_COST
from game.rules.grid import Pos, steps_between

DETOUR = 150  # how much further than unknown ground a task may be, and still come first
SEARCH_FROM = 5
SETTING_OUT = 3  # times from one place, before a task is given up

Destination = tuple[Task, Pos, int]  # what, from where, and the cost of getting there


def do_next_task(now: Situation) -> Action | Option | None:
    memory = now.memory
    while memory.resolve <= Resolve.GIVE_UP:
        if found := _next_task(now):
            task, cell, cost = found
            if answer := _do(now, task) if cell == now.view.focus else _go(now, task, cell, cost):
                return answer
            memory.tries[task] = task.tries
        elif memory.leaving:
            memory.leaving = False
            memory.try_harder()
        elif _has_finished(now):
            memory.leaving = True
        else:
            memory.try_harder()
    return None


def _has_finished(now: Situation) -> bool:
    """Returns whether to go home. With no goal to say so, the walls first get one proper search."""
    enough = Resolve.FORCE_LOCKS if now.view.goal else Resolve.SEARCH_AGAIN
    return now.memory.resolve >= (enough if now.goal_met else Resolve.GIVE_UP)


def _next_task(now: Situation) -> Destination | None:
    memory = now.memory
    wanted = [task for task in exits(now) if is_open(now, task)] if memory.leaving else open_tasks(now)
    untried = [task for task in stairs(now) if task.target not in now.chart.flights and is_open(now, task)]
    return _on_any_floor(now, wanted, not memory.leaving) or (
        _on_any_floor(now, untried, False) if untried else None
    )


def _on_any_floor(now: Situation, wanted: list[Task], exploring: bool) -> Destination | None:
    """Finds a task on this floor, or else where the fewest known flights of stairs lead."""
    for start in landings(now.chart, now.view.focus):
        if found := _nearest(now, start.cell, wanted, exploring):
            return found
    return None


def _nearest(now: Situation, start: Pos, wanted: list[Task], exploring: bool) -> Destination | None:
    chart = now.chart
    spots: dict[Pos, Task] = {}
    here = [task for task in wanted if task.pos.floor == start.floor]
    for task in sorted(here, key=lambda task: -task.within):
        if task.job == "search" and _can_search_from(now, start, task):
            return task, start, 0
        for cell in chart.beside(task.pos):
            spots.setdefault(cell, task)
    edge: Destination | None = None
    furthest = max((task.within for task in here), default=-1)
    for cell, cost, at_the_edge in now.survey(start) if spots or exploring else ():
        if (edge and cost > edge[2] + DETOUR) or (cost > furthest and (edge or not exploring)):
            break
        if cell in spots and cost <= spots[cell].within:
            return spots[cell], cell, cost
        if exploring and not edge and at_the_edge and is_open(now, look := Task("look", cell)):
            edge = look, cell, cost
    return edge


def _can_search_from(now: Situation, cell: Pos, task: Task) -> bool:
    inside = cell == now.view.focus and now.chart.areas.get(now.view.area) == task.pos
    return inside and steps_between(cell, task.pos) <= SEARCH_FROM


def _go(now: Situation, task: Task, cell: Pos, cost: int) -> Action | Option | None:
    travel = now.first("travel")
    if travel is None:
        return now.first("wait")
    if wait := wait_for_the_way(now, cell):
        return wait
    fresh = now.memory.attempt((task, now.view.focus), SETTING_OUT * (1 + len(now.chart.flights)))
    if not fresh or _has_refused_gap_to(now, cell):
        return None
    if task.job == "look" and cost < GAP_COST and _is_plain_walk(now, cell):
        return now.first("explore")
    return travel.at(cell)


def _is_plain_walk(now: Situation, cell: Pos) -> bool:
    """Returns whether Explore will go there: it crosses no gap or trap, and tries no door twice."""
    chart = now.chart
    barred = chart.hazards() | {chart.things[id].pos for id in chart.turned_back & chart.things.keys()}
    route = chart.route(now.view.focus, cell) if cell.floor == now.view.focus.floor else None
    return bool(route and barred.isdisjoint(route) and now.memory.attempt(("explore", now.view.clock)))


def _has_refused_gap_to(now: Situation, cell: Pos) -> bool:
    """Returns whether the way there starts with a gap that the hero has just refused."""
    if now.memory.refused_gap != (now.view.focus, now.hero.id):
        return False
    route = now.chart.route(now.view.focus, cell)
    return bool(route and now.chart.ground.get(route[0]) in GAPS)


def _do(now: Situation, task: Task) -> Option | None:
    memory = now.memory
    memory.attempt(task)
    if task.job == "search":
        memory.searches.append(now.view.focus)
        return now.first("search")
    if task.job == "take":
        return inventory.pick_up(now, now.chart.things[task.target])
    if task.job == "visit":
        memory.done.add(("met", task.target))
    elif task.job == "use":
        memory.attempt(("lock", task.target))
        memory.done.update((task.target, key) for key in task.bringing)
    return now.first("use", task.target)
