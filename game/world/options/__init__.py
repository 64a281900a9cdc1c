"""The open question, and the check of an answer. An action is legal exactly when it is one of the options."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from game.rules.grid import Pos
from game.world.actions import Action, Question, Refused
from game.world.facts.encounters import pinned_by
from game.world.facts.fights import undeclared, way_to
from game.world.facts.known_map import knowledge
from game.world.facts.paths import hazards
from game.world.facts.seats import may_order, seat_of
from game.world.model.orders import Challenge, Venture
from game.world.model.possible import Possible
from game.world.model.recall import reading
from game.world.model.steps import Declare, Route, Step, Travel, TypeDice
from game.world.model.world import World
from game.world.navigation.routes import first_leg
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
    walk, offered = exploring.paused_walk(w), tuple(possible.option for possible in found)
    route = walk.route if walk else ()
    return Question(kind, seat_of(w, hero), hero, offered, halted=w.state.halted, route=route)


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
        if isinstance(step, Travel) and option.action == replace(wanted, to=None, target=None, paced=False):
            return _walk(w, replace(step, paced=action.paced), action)
        if option.action == wanted and option.takes is None:
            return Challenge(step) if isinstance(step, Declare) and not w.state.fight else step
        if isinstance(step, TypeDice) and option.action == replace(wanted, faces=()):
            return _with_faces(step, action.faces)
        if option.takes == "text" and option.action == replace(wanted, text=""):
            return replace(step, text=checked_text(action))  # type: ignore[type-var]
        if isinstance(step, Route) and option.takes and option.action == replace(wanted, to=None):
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


def _bound_for(w: World, step: Route, cells: frozenset[Pos] | None, to: Pos | None) -> Step:
    to = _cell(to)
    if to not in (cells or ()):
        if pinned_by(w, step.hero):
            raise Refused("You cannot walk away from a foe who has you in reach.")
        raise Refused(f"A move is up to {w.rules.move} cells, to a free one, and not through a foe.")
    order = replace(step, to=to)
    unsafe = hazards(w) and hazards(w).intersection(way_to(w, step.hero, w.rules.move, to.__eq__) or ())
    return Venture(step.hero, frozenset(unsafe), order) if unsafe else order


def _with_faces(step: TypeDice, faces: tuple[int, ...]) -> TypeDice:
    if len(faces) != step.count or not all(
        isinstance(face, int) and 1 <= face <= step.sides for face in faces
    ):
        raise Refused(f"Give {step.count} of the numbers from 1 to {step.sides}, one for each die.")
    return replace(step, faces=tuple(faces))
