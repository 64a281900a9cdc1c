"""Going to the nearest thing left to do, and doing it. When nothing is left, trying harder or going home."""

from game.bots.exploring import inventory
from game.bots.exploring.chores import Chore, chores, exits, is_open, stairs
from game.bots.memory import Resolve
from game.bots.situation import Situation
from game.content.grid_geometry import GAPS
from game.engine.actions import Action, Option
from game.engine.navigation.routes import landings
from game.engine.spatial.known_map import GAP_COST
from game.rules.grid import Pos, steps_between

DETOUR = 150  # how much further than unknown ground a chore may be, and still come first
SEARCH_FROM = 5
SETTING_OUT = 3  # times from one place, before a chore is given up

Errand = tuple[Chore, Pos, int]  # what, from where, and the cost of getting there


def run_errands(now: Situation) -> Action | Option | None:
    memory = now.memory
    while memory.resolve <= Resolve.GIVE_UP:
        if errand := _next_errand(now):
            chore, cell, cost = errand
            if answer := _do(now, chore) if cell == now.view.focus else _go(now, chore, cell, cost):
                return answer
            memory.tries[chore] = chore.tries
        elif memory.leaving:
            memory.leaving = False
            memory.try_harder()
        elif _has_finished(now):
            memory.leaving = True
        else:
            memory.try_harder()
    return None


def _has_finished(now: Situation) -> bool:
    """With no goal to say when all is found, the walls get one proper search."""
    enough = Resolve.FORCE_LOCKS if now.view.goal else Resolve.SEARCH_AGAIN
    return now.memory.resolve >= (enough if now.goal_met else Resolve.GIVE_UP)


def _next_errand(now: Situation) -> Errand | None:
    memory = now.memory
    wanted = [chore for chore in exits(now) if is_open(now, chore)] if memory.leaving else chores(now)
    untried = [
        chore for chore in stairs(now) if chore.target not in now.chart.flights and is_open(now, chore)
    ]
    return _on_any_floor(now, wanted, not memory.leaving) or (
        _on_any_floor(now, untried, False) if untried else None
    )


def _on_any_floor(now: Situation, wanted: list[Chore], exploring: bool) -> Errand | None:
    """On this floor if it can be, or else where the fewest known flights of stairs lead."""
    for start in landings(now.chart, now.view.focus):
        if errand := _nearest(now, start.cell, wanted, exploring):
            return errand
    return None


def _nearest(now: Situation, start: Pos, wanted: list[Chore], exploring: bool) -> Errand | None:
    chart = now.chart
    spots: dict[Pos, Chore] = {}
    here = [chore for chore in wanted if chore.pos.floor == start.floor]
    for chore in sorted(here, key=lambda chore: -chore.within):
        if chore.job == "search" and _can_search_from(now, start, chore):
            return chore, start, 0
        for cell in chart.beside(chore.pos):
            spots.setdefault(cell, chore)
    edge: Errand | None = None
    furthest = max((chore.within for chore in here), default=-1)
    for cell, cost, at_the_edge in now.survey(start) if spots or exploring else ():
        if (edge and cost > edge[2] + DETOUR) or (cost > furthest and (edge or not exploring)):
            break
        if cell in spots and cost <= spots[cell].within:
            return spots[cell], cell, cost
        if exploring and not edge and at_the_edge and is_open(now, look := Chore("look", cell)):
            edge = look, cell, cost
    return edge


def _can_search_from(now: Situation, cell: Pos, chore: Chore) -> bool:
    inside = cell == now.view.focus and now.chart.areas.get(now.view.area) == chore.pos
    return inside and steps_between(cell, chore.pos) <= SEARCH_FROM


def _go(now: Situation, chore: Chore, cell: Pos, cost: int) -> Action | Option | None:
    travel = now.first("travel")
    if travel is None:
        return now.first("wait")
    fresh = now.memory.attempt((chore, now.view.focus), SETTING_OUT * (1 + len(now.chart.flights)))
    if not fresh or _has_just_shied_from(now, cell):
        return None
    if chore.job == "look" and cost < GAP_COST and _is_plain_walk(now, cell):
        return now.first("explore")
    return travel.at(cell)


def _is_plain_walk(now: Situation, cell: Pos) -> bool:
    """Explore crosses no gap or trap and tries no door twice. For those, the bot must name the place."""
    chart = now.chart
    barred = chart.hazards() | {chart.things[id].pos for id in chart.turned_back & chart.things.keys()}
    route = chart.route(now.view.focus, cell) if cell.floor == now.view.focus.floor else None
    return bool(route and barred.isdisjoint(route) and now.memory.attempt(("explore", now.view.clock)))


def _has_just_shied_from(now: Situation, cell: Pos) -> bool:
    """One look at a gap will do for every chore beyond it."""
    if now.memory.shied != (now.view.focus, now.hero.id):
        return False
    route = now.chart.route(now.view.focus, cell)
    return bool(route and now.chart.ground.get(route[0]) in GAPS)


def _do(now: Situation, chore: Chore) -> Option | None:
    memory = now.memory
    memory.attempt(chore)
    if chore.job == "search":
        memory.searches.append(now.view.focus)
        return now.first("search")
    if chore.job == "take":
        return inventory.pick_up(now, now.chart.things[chore.target])
    if chore.job == "visit":
        memory.done.add(("met", chore.target))
    elif chore.job == "use":
        memory.attempt(("lock", chore.target))
        memory.done.update((chore.target, key) for key in chore.bringing)
    return now.first("use", chore.target)
