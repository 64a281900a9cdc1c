"""Runs the steps on the agenda, each by the processor that owns it, until one needs a player."""

import esper

from game.engine.house_rules import in_force
from game.engine.loop_guard import STOPPED, RunawayGuard
from game.engine.model.steps.base import AnswerNeeded, Interrupted, Step
from game.engine.model.steps.perception import SIGHT, SURVEY
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.steps.turns import AskDice, EndTurn
from game.engine.model.world import World
from game.engine.systems import SYSTEMS
from game.rules.dice import DiceNeeded

HANDLERS = {kind: handler for system in SYSTEMS for kind, handler in system.steps.items()}
# Far more than any honest action needs. It ends any loop that is too slow for `RunawayGuard` to notice.
MOST_STEPS = 200_000


def install_systems(w: World) -> None:
    w.handlers = dict(HANDLERS)
    w.house = house = tuple(rule(w) for rule in in_force(w.content))
    for rule in house:
        rule.install()
    for place, system in enumerate((*house, *(system(w) for system in SYSTEMS))):
        esper.add_processor(system, priority=-place)


def answer(w: World, step: Step) -> None:
    """Runs an answer in place of the step that asked for it. If none did, it begins a turn."""
    state = w.state
    if state.agenda:
        state.agenda[-1] = step
    else:
        state.halted, state.paused_walk, state.journeying = False, None, False
        state.heeded, state.warned = state.warned, frozenset()
        state.agenda = [EndTurn(), *reversed(() if state.fight else SURVEY), step]
    _drain(w)


def interject(w: World, step: Step) -> None:
    """Runs a table action while the open question waits, but never between a roll and its dice."""
    agenda = w.state.agenda
    if not agenda:
        answer(w, step)
        return
    if step.quiet:
        agenda.append(step)
    else:
        place = len(agenda) - 2 if isinstance(agenda[-1], AskDice) else len(agenda)
        agenda[place:place] = [*reversed(SIGHT), step]
    _drain(w)


def _drain(w: World) -> None:
    state, agenda = w.state, w.state.agenda
    taken, guard = 0, RunawayGuard(w)
    while agenda and not state.ended:
        step, mark, told = agenda.pop(), w.dice.mark(), len(w.events)
        if isinstance(step, RunEffects) and not guard.allows(step):
            continue
        try:
            w.handlers[type(step)](w, step)
        except AnswerNeeded:
            agenda.append(step)
            state.halted = True
            return
        except (DiceNeeded, Interrupted) as needed:
            w.dice.rewind(mark)
            del w.events[told:]
            if isinstance(needed, Interrupted):
                w.follow_ups = [needed.before, step, needed.after]
            else:
                w.follow_ups = [AskDice(needed.count, needed.sides, (), *w.rolling), step]
        else:
            state.stale = state.stale or not step.quiet
        while w.follow_ups:
            agenda.append(w.follow_ups.pop())
        taken += 1
        if taken % MOST_STEPS == 0:
            w.emit("note", STOPPED)
            state.timers.clear()
            agenda[:] = [EndTurn(waited=taken // MOST_STEPS * w.rules.day_seconds // 2)]
    agenda.clear()
