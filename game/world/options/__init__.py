"""The open question, and the check of an answer. An action is legal exactly when it is one of the options."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from game.rules.grid import Pos
from game.world.actions import Action, Question, Refused
from game.world.facts.encounters import pinned_by
from game.world.facts.fights import undeclared
from game.world.facts.seats import may_order, seat_of
from game.world.model.possible import Possible
from game.world.model.recall import reading
from game.world.model.steps import Route, Step, Travel, TypeDice
from game.world.model.world import World
from game.world.options import asking, exploring, fighting, pack, spells
from game.world.options.gambles import advised
from game.world.options.offer import Source
from game.world.options.refusals import reason
from game.world.options.table import checked_text
from game.world.setup import DIRECTOR, name_of

HOUSE = Source(("house",), lambda w, hero: (found for rule in w.house for found in rule.options(hero)))
EXPLORING = (*exploring.SOURCES, *fighting.OPENERS, *spells.SOURCES, *pack.SOURCES, HOUSE)
ASIDE = (*exploring.ASIDE, *spells.PEACEABLE, *pack.SOURCES)
DECLARING = (*fighting.SOURCES, *spells.SOURCES, *pack.SOURCES, HOUSE)


@reading
def question(w: World) -> Question:
    if w.state.agenda:
        return advised(w, asking.asked(w)[0])
    kind, hero, sources = _turn(w)
    found = _own(w, hero, (possible for source in sources for possible in source.options(w, hero)))
    return Question(kind, seat_of(w, hero), hero, tuple(possible.option for possible in found))


def step_for(w: World, action: Action) -> Step:
    possibles: Iterable[Possible]
    if w.state.agenda:
        asked, possibles = asking.asked(w)
        hero, seat, barred = asked.hero, asked.seat, asked.barred
    else:
        _, hero, sources = _turn(w)
        seat, barred = seat_of(w, hero), ()
        possibles = _own(
            w, hero, (p for one in sources if action.verb in one.verbs for p in one.options(w, hero))
        )
    if action.seat not in (None, seat):
        raise Refused(
            f"That is for {'the Director' if seat == DIRECTOR else name_of(w.state.table, seat)} to decide."
        )
    wanted = replace(action, hero=action.hero or hero, seat=None)
    for option, step in possibles:
        if option.action == wanted and option.takes is None:
            return step
        if isinstance(step, TypeDice) and option.action == replace(wanted, faces=()):
            return _with_faces(step, action.faces)
        if option.takes == "text" and option.action == replace(wanted, text=""):
            return replace(step, text=checked_text(action))  # type: ignore[type-var]
        if isinstance(step, Route | Travel) and option.takes and option.action == replace(wanted, to=None):
            return _bound_for(w, step, option.cells, action.to)
    raise Refused(next((why for option, why in barred if option.action == wanted), None) or reason(w, action))


def _turn(w: World) -> tuple[Literal["declare", "aside", "explore"], int, tuple[Source, ...]]:
    if w.state.fight:
        return "declare", undeclared(w)[0], DECLARING
    return ("aside", w.state.aside, ASIDE) if w.state.aside else ("explore", w.state.leader, EXPLORING)


def _own(w: World, hero: int, possibles: Iterable[Possible]) -> Iterable[Possible]:
    """A player is offered nothing for another's hero, but to hand them the lead."""
    for rule in w.house:
        possibles = filter(None, map(rule.revise, possibles))
    if len(w.state.table.players) == 1:
        return possibles
    seat = seat_of(w, hero)
    return (
        p
        for p in possibles
        if p.option.action.verb == "lead" or may_order(w, seat, p.option.action.hero or hero)
    )


def _bound_for(w: World, step: Route | Travel, cells: frozenset[Pos] | None, to: Pos | None) -> Step:
    if to is None:
        raise Refused("Say where to go.")
    to = Pos(*to)
    if isinstance(step, Travel):
        chart = w.state.chart
        path = chart.route(w.pos(step.hero), to) if to in chart.ground else None
        if path is None:
            raise Refused("You know of no way there.")
        return replace(step, to=to, path=tuple(path))
    if to not in (cells or ()):
        if pinned_by(w, step.hero):
            raise Refused("You cannot walk away from a foe who has you in reach.")
        raise Refused(f"A move is up to {w.rules.move} cells, to a free one, and not through a foe.")
    return replace(step, to=to)


def _with_faces(step: TypeDice, faces: tuple[int, ...]) -> TypeDice:
    if len(faces) != step.count or not all(
        isinstance(face, int) and 1 <= face <= step.sides for face in faces
    ):
        raise Refused(f"Give {step.count} of the numbers from 1 to {step.sides}, one for each die.")
    return replace(step, faces=tuple(faces))
