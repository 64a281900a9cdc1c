"""Carries out what the navigator decides, for `explore` and `travel`."""

from dataclasses import replace

from game.engine.components.forces import Rolling
from game.engine.components.objects import Fixture
from game.engine.model.state import PausedWalk
from game.engine.model.steps.base import Step
from game.engine.model.steps.movement import MoveLeader, Travel
from game.engine.model.steps.objects import Interact
from game.engine.model.steps.turns import PassTime, Series
from game.engine.model.world import World
from game.engine.mutations.trap_warnings import warn
from game.engine.navigation import points_of_interest as interest
from game.engine.navigation.auto_explore import what_is_left
from game.engine.navigation.knowledge import Knowledge
from game.engine.navigation.navigator import Climb, Go, Stop, decide
from game.engine.queries.bump_action import step_towards
from game.engine.queries.creatures import able
from game.engine.queries.known_map import knowledge
from game.engine.queries.names import the
from game.engine.queries.noticing import noticing
from game.engine.queries.pathfinding import hazards
from game.engine.systems.base import System, handlers
from game.rules.grid import Pos

LONGEST_WALK = 400  # steps in one action
NARRATED = ("told", "entered", "hint", "recap", "clue")


def travel(w: World, step: Travel) -> None:
    state = w.state
    if step.taken and _has_been_told(w, step.told):
        state.halted = True
    if state.halted or state.fight or not able(w, step.hero):
        return
    if step.taken >= LONGEST_WALK and not step.paced:
        w.halt("You pause on a long walk.")
        return
    state.journeying = state.table.is_shared
    known = knowledge(w, step.hero)
    if step.to is None and not step.taken:
        step = _set_off(known, step)
    match decide(known, step, hazards(w), state.heeded):
        case Go(cell, _) if sleeper := _would_disturb(w, step, cell):
            state.warned |= {cell}
            w.halt(f"Another step might wake {the(w, sleeper)}.", what="sleeper", target=sleeper, at=cell)
        case Go(cell, rest):
            move = step_towards(w, step.hero, cell, in_passing=True)
            if move:
                _take(w, step, move, rest if isinstance(move, MoveLeader) else None, (cell, *rest.path))
            else:
                w.halt("The way is blocked.", what="blocked")
        case Climb(stairs, rest):
            # Where stairs have a scene, it is the scene that decides who goes where.
            _take(w, step, Interact(step.hero, stairs), None if w.get(stairs, Fixture).scene else rest, ())
        case Stop() as stop:
            _stop(w, known, step, stop)


def _would_disturb(w: World, step: Travel, cell: Pos) -> int | None:
    """Returns a sleeper in sight that this step brings nearer to waking, unless it is ordered again."""
    if not step.taken and cell in w.state.heeded:
        return None
    here = w.pos(step.hero)
    for each in noticing(w):
        if each.asleep and any(cell in cells and here not in cells for cells in (each.certain, each.risky)):
            return each.who
    return None


def _has_been_told(w: World, since: int) -> bool:
    """Returns whether the Director has narrated anything since, which stops a walk."""
    return any(event.kind in NARRATED and event.seats != () for event in w.events[since:])


def _set_off(known: Knowledge, step: Travel) -> Travel:
    """Begins an Explore, counting whatever is within reach as passed by."""
    chart, passing = known.chart, interest.within_reach(known, interest.untried(known))
    chart.visited.update(passing)
    chart.left_locked.update(known.unlockable.intersection(passing))
    for id in passing:
        chart.passed_by[id] = chart.passed_by.get(id, 0) + 1
    return replace(step, passing=frozenset(passing))


def _take(w: World, step: Travel, move: Step, rest: Travel | None, route: tuple[Pos, ...]) -> None:
    """Takes a walk's next step. A paced walk takes its first at once, and waits to be asked for the rest."""
    steps = (move, replace(rest, told=len(w.events))) if rest else (move,)
    if step.paced and step.taken:
        w.state.paused_walk = PausedWalk(step.hero, route, Series(steps))
    else:
        w.then(*steps)


def _stop(w: World, known: Knowledge, step: Travel, stop: Stop) -> None:
    match stop.cause:
        case "interest":
            known.chart.visited.update(interest.within_reach(known, interest.untried(known)))
            w.halt(f"You come to {the(w, stop.subject)}.")
        case "explored" if rolling := next(
            (id for id, _ in w.each(Rolling) if id in known.chart.things), None
        ):
            _wait_for(w, rolling)  # it may be in the only way on
        case "charted":
            w.halt("You have seen all that you can walk to.")
        case "explored":
            w.halt(what_is_left(known), what="explored")
        case "no_way":
            w.halt("You know of no way there.", what="blocked")
        case "foe":
            w.halt(f"{the(w, stop.subject)} is in the way.", what="foe", target=stop.subject)
        case "hazard" if stop.at:
            rolling = next((id for id, each in w.each(Rolling) if stop.at in each.route), None)
            if rolling and step.to is None:
                _wait_for(w, rolling)
            else:
                warn(
                    w, step.hero, [stop.at], "Wait for it to go by." if rolling else "To go on, step onto it."
                )


def _wait_for(w: World, rolling: int) -> None:
    w.emit("note", f"You wait for {the(w, rolling)} to go by.")
    w.then(PassTime(w.rules.round_seconds))


class Travelling(System):
    steps = handlers(travel)
