"""The open question, and the check of an answer. An action is legal exactly when it is one of the options."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from game.engine.actions import Action, Option, Question
from game.engine.model.cache import read_only
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import Declare, PlanAttack, PlanMove, RepeatOrders
from game.engine.model.steps.movement import ConfirmHazard, Travel
from game.engine.model.steps.turns import AskDice
from game.engine.model.world import World
from game.engine.navigation.routes import first_leg
from game.engine.options import (
    abilities,
    combat,
    companions,
    exploration,
    inventory,
    lanterns,
    manoeuvres,
    prompts,
)
from game.engine.options.action_checks import checked_text
from game.engine.options.luck_on_wounds import advised
from game.engine.options.option_source import OptionSource, offered_by
from game.engine.options.refusals import reason
from game.engine.queries.encounters import pinned_by
from game.engine.queries.fights import undeclared, way_to
from game.engine.queries.inventory import shining
from game.engine.queries.known_map import knowledge
from game.engine.queries.pathfinding import hazards
from game.engine.queries.seats import may_order, seat_of
from game.engine.setup import DIRECTOR, name_of
from game.errors import Refused
from game.rules.grid import Pos

HOUSE = OptionSource(("house",), lambda w, hero: (found for rule in w.house for found in rule.options(hero)))
EXPLORING = (
    *exploration.SOURCES,
    *combat.OPENERS,
    *manoeuvres.OUTSIDE_FIGHTS,
    *abilities.SOURCES,
    *inventory.SOURCES,
    *lanterns.SOURCES,
    *companions.SOURCES,
    HOUSE,
)
ASIDE = (*exploration.ASIDE, *abilities.PEACEABLE, *inventory.SOURCES, *lanterns.SOURCES, *companions.SOURCES)
DECLARING = (
    *combat.SOURCES,
    *manoeuvres.SOURCES,
    *abilities.SOURCES,
    *inventory.SOURCES,
    *lanterns.SOURCES,
    *companions.SOURCES,
    HOUSE,
)


@read_only
def question(w: World, seat: int | None = None) -> Question:
    """Returns the open question, or the one that `seat` may answer ahead of its turn."""
    if w.state.agenda:
        return advised(w, prompts.asked(w)[0])
    kind, hero, sources = _turn(w, seat)
    found = _own(w, hero, (p for source in sources for p in offered_by(w, source.options, hero)))
    walk, offered = exploration.paused_walk(w), tuple(possible.option for possible in found)
    route = walk.route if walk else ()
    barred = tuple(abilities.barred(w, hero, offered))
    return Question(kind, seat_of(w, hero), hero, offered, barred=barred, halted=w.state.halted, route=route)


@read_only
def step_for(w: World, action: Action) -> Step:
    """Returns the step that carries out an action, or raises `Refused` if it is not an option."""
    possibles: Iterable[OptionStep]
    if w.state.agenda:
        asked, possibles = prompts.asked(w)
        hero, seat, barred = asked.hero, asked.seat, asked.barred
    else:
        _, hero, sources = _turn(w, action.seat)
        seat, barred = seat_of(w, hero), ()
        possibles = _own(
            w,
            hero,
            (p for one in sources if action.verb in one.verbs for p in offered_by(w, one.options, hero)),
        )
    if action.seat not in (None, seat):
        raise Refused(
            f"That is for {'the Director' if seat == DIRECTOR else name_of(w.state.table, seat)} to decide."
        )
    wanted = replace(action, hero=action.hero or hero, seat=None)
    for option, step in possibles:
        if option.action.verb != wanted.verb:
            continue
        if isinstance(step, Travel) and option.action == replace(wanted, to=None, target=None, paced=False):
            return _walk(w, replace(step, paced=action.paced), action)
        if (
            option.takes == "cell"
            and action.verb in abilities.VERBS
            and option.action == replace(wanted, to=None)
        ):
            return _opening(w, abilities.aimed_step(w, option, action.to))
        if option.takes and action.verb in manoeuvres.AIMED and option.action == replace(wanted, to=None):
            return _opening(w, manoeuvres.aimed_step(w, option, action.to))
        if isinstance(step, RepeatOrders) and option.action == replace(wanted, paced=False):
            return _repeating(step, option, careful=action.paced)
        if option.action == wanted and option.takes is None:
            return _opening(w, step)
        if isinstance(step, AskDice) and option.action == replace(wanted, faces=()):
            return _with_faces(step, action.faces)
        if option.takes == "text" and option.action == replace(wanted, text=""):
            return replace(step, text=checked_text(action))  # type: ignore[type-var]
        if isinstance(step, PlanMove) and option.takes and option.action == replace(wanted, to=None):
            return _bound_for(w, step, option.cells, action.to)
    if action.verb in abilities.VERBS and not w.state.agenda:
        barred, wanted = question(w, action.seat).barred, replace(wanted, target=None, to=None)
    raise Refused(next((why for option, why in barred if option.action == wanted), None) or reason(w, action))


def _repeating(step: RepeatOrders, option: Option, *, careful: bool) -> Step:
    if careful and option.warning:
        raise Refused(option.warning)
    return replace(step, careful=careful)


def _opening(w: World, step: Step) -> Step:
    """Returns a step as it is taken. An order that is given outside a fight opens one."""
    return PlanAttack(step) if isinstance(step, Declare) and not w.state.fight else step


def _turn(
    w: World, seat: int | None
) -> tuple[Literal["declare", "aside", "explore"], int, tuple[OptionSource, ...]]:
    if w.state.fight:
        waiting = undeclared(w)
        return "declare", next((hero for hero in waiting if seat_of(w, hero) == seat), waiting[0]), DECLARING
    return ("aside", w.state.aside, ASIDE) if w.state.aside else ("explore", w.state.leader, EXPLORING)


def _own(w: World, hero: int, possibles: Iterable[OptionStep]) -> Iterable[OptionStep]:
    """Applies the house rules to options, and drops those that are another player's to take."""
    for rule in w.house:
        possibles = filter(None, map(rule.revise, possibles))
    if not w.state.table.is_shared:
        return possibles
    seat = seat_of(w, hero)
    return (
        p
        for p in possibles
        if may_order(w, seat, p.option.action.hero or hero) or _is_anyones(w, p.option.action)
    )


def _is_anyones(w: World, action: Action) -> bool:
    """Returns whether an action passes on the lead or a burning light, which are the whole party's."""
    return action.verb == "lead" or (action.verb == "give" and shining(w, action.target or 0))


def _walk(w: World, step: Travel, action: Action) -> Travel:
    if action.verb == "explore":
        if action.to is not None or action.target is not None:
            raise Refused("Explore finds its own way. To go somewhere, travel.")
        return step
    to, beside = _cell(action.to), action.target is not None
    if (leg := first_leg(knowledge(w, step.hero), to, beside=beside)) is None:
        raise Refused("You know of no way there.")
    return replace(step, to=to, path=leg.path, beside=beside)


def _cell(to: Pos | None) -> Pos:
    if to is None:
        raise Refused("Say where to go.")
    return Pos(*to)


def _bound_for(w: World, step: PlanMove, cells: frozenset[Pos] | None, to: Pos | None) -> Step:
    to = _cell(to)
    if to not in (cells or ()):
        if pinned_by(w, step.hero):
            raise Refused("You cannot walk away from a foe who has you in reach.")
        raise Refused(f"A move is up to {w.rules.move} cells, to a free one, and not through a foe.")
    order = replace(step, to=to)
    unsafe = hazards(w) and hazards(w).intersection(way_to(w, step.hero, w.rules.move, to.__eq__) or ())
    return ConfirmHazard(step.hero, frozenset(unsafe), order) if unsafe else order


def _with_faces(step: AskDice, faces: tuple[int, ...]) -> AskDice:
    count = step.count + step.ahead
    if len(faces) != count or not all(isinstance(face, int) and 1 <= face <= step.sides for face in faces):
        raise Refused(f"Give {count} of the numbers from 1 to {step.sides}, one for each die.")
    return replace(step, faces=tuple(faces))
