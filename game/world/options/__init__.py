"""The open question, and the check of an answer. An action is legal exactly when it is one of the options."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.grid import Pos
from game.world.actions import Action, Question, Refused
from game.world.facts.fights import undeclared
from game.world.model.creatures import Hero
from game.world.model.steps import Route, Step, Travel, TypeDice
from game.world.model.world import World
from game.world.options import asking, exploring, fighting, pack, spells
from game.world.options.offer import Possible, Source
from game.world.options.refusals import reason

EXPLORING = (*exploring.SOURCES, *fighting.OPENERS, *spells.SOURCES, *pack.SOURCES)
DECLARING = (*fighting.SOURCES, *spells.SOURCES, *pack.SOURCES)


def question(w: World) -> Question:
    if w.state.agenda:
        return asking.asked(w)[0]
    hero, sources = _turn(w)
    found = tuple(possible.option for source in sources for possible in source.options(w, hero))
    return Question("declare" if w.state.fight else "explore", w.get(hero, Hero).seat, hero, found)


def step_for(w: World, action: Action) -> Step:
    possibles: Iterable[Possible]
    if w.state.agenda:
        asked, possibles = asking.asked(w)
        hero = asked.hero
        for option, why in asked.barred:
            if option.action == replace(action, hero=action.hero or hero):
                raise Refused(why)
    else:
        hero, sources = _turn(w)
        possibles = (p for source in sources if action.verb in source.verbs for p in source.options(w, hero))
    wanted = replace(action, hero=action.hero or hero)
    for option, step in possibles:
        if option.action == wanted and option.takes is None:
            return step
        if isinstance(step, TypeDice) and option.action == replace(wanted, faces=()):
            return _with_faces(step, action.faces)
        if isinstance(step, Route | Travel) and option.takes and option.action == replace(wanted, to=None):
            return replace(step, to=_checked_cell(w, hero, option.cells, action.to))
    raise Refused(reason(w, action))


def _turn(w: World) -> tuple[int, tuple[Source, ...]]:
    return (undeclared(w)[0], DECLARING) if w.state.fight else (w.state.leader, EXPLORING)


def _checked_cell(w: World, hero: int, cells: frozenset[Pos] | None, to: Pos | None) -> Pos:
    if to is None:
        raise Refused("Say where to go.")
    to = Pos(*to)
    if cells is not None and to not in cells:
        raise Refused(f"A move is up to {w.rules.move} cells, to a free one, and not through a foe.")
    if cells is None and (to not in w.state.chart.ground or w.state.chart.route(w.pos(hero), to) is None):
        raise Refused("You know of no way there.")
    return to


def _with_faces(step: TypeDice, faces: tuple[int, ...]) -> TypeDice:
    if len(faces) != step.count or not all(
        isinstance(face, int) and 1 <= face <= step.sides for face in faces
    ):
        raise Refused(f"Give {step.count} of the numbers from 1 to {step.sides}, one for each die.")
    return replace(step, faces=tuple(faces))
