"""Pushing, guarding, throwing and using the room."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.content.grid_geometry import block
from game.engine.actions import Action, Forecast, Option, Verb
from game.engine.components.creatures import AiState
from game.engine.components.objects import Door, Fixture
from game.engine.components.room import Operable
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import Declare
from game.engine.model.steps.manoeuvres import ThrowItem, UseRoom
from game.engine.model.steps.turns import Series
from game.engine.model.world import World
from game.engine.options.option_source import OptionSource, taking_time
from game.engine.previews import Preview
from game.engine.queries import combat_orders
from game.engine.queries.ability_aims import MOST_AIMS, worth
from game.engine.queries.ability_previews import places_known
from game.engine.queries.approaches import approaches
from game.engine.queries.attack_odds import fight_odds, round_figure
from game.engine.queries.blow_previews import preview_of_push
from game.engine.queries.creatures import side
from game.engine.queries.doors import HOLD, OPEN, SHUT
from game.engine.queries.fights import planned_pos
from game.engine.queries.inventory import shining
from game.engine.queries.names import the
from game.engine.queries.party import allies, present
from game.engine.queries.room_use import ability_of, has_scene_for_fights, is_workable_door, preview_of_use
from game.engine.queries.throws import breaks, preview_of_throw, throwable, throwing_range
from game.engine.queries.visibility import foes_in_sight
from game.engine.queries.wind_ups import marks
from game.errors import Refused
from game.rules.grid import Pos, steps_between

AIMED: tuple[Verb, ...] = ("push", "throw", "use")


def pushing(w: World, hero: int) -> Iterator[OptionStep]:
    """Offers a push at each foe that can be reached this round. Its cell is the side to push from."""
    for foe in foes_in_sight(w, w.pos(hero)) if w.rules.manoeuvres else ():
        if sides := approaches(w, hero, w.pos(foe)):
            outcomes = _distinct(w, (preview_of_push(w, hero, foe, cell) for cell in sides))
            previews = tuple(_with_odds(w, hero, foe, preview) for preview in outcomes)
            best = previews[0]
            odds = fight_odds(w, hero, foe, path=sides[_aim(best)] or ()) if side(w, foe) else None
            option = Option(
                *(Action("push", hero, target=foe), f"Push {the(w, foe)}", "hostile", round_figure(odds)),
                forecast=Forecast(best.touched[0].harm),
                fight=odds,
                takes="cell",
                cells=frozenset(sides),
                previews=previews,
            )
            yield OptionStep(option, Series())  # `aimed_step` makes the step, once there is a cell


def guarding(w: World, hero: int) -> Iterator[OptionStep]:
    for friend in (*present(w), *allies(w)):
        if step := combat_orders.protection(w, hero, friend):
            yield OptionStep(Option(Action("guard", hero, target=friend), step.words), step)


def throwing(w: World, hero: int) -> Iterator[OptionStep]:
    """Offers one throw for each kind of thing. Only a light or a potion lists its aims."""
    origin = planned_pos(w, hero)
    items = throwable(w, hero)
    cells = throwing_range(w, hero, origin) if items else frozenset[Pos]()
    for item in items if cells else ():
        aims = _aims_for(w, hero, item, cells) if w.state.fight else ()
        previews = _distinct(w, (preview_of_throw(w, hero, item, origin, aim) for aim in aims))
        action, words = Action("throw", hero, target=item), f"Throw {the(w, item)}"
        yield OptionStep(Option(action, words, takes="cell", cells=cells, previews=previews), Series())


def _aims_for(w: World, hero: int, item: int, cells: frozenset[Pos]) -> list[Pos]:
    places = [(id, cell) for id, cell in places_known(w, hero).items() if cell in cells and id != hero]
    if breaks(w, item):
        return [cell for id, cell in places if side(w, id) == "party"]
    spilt = sorted(cells.intersection(w.state.chart.surfaces)) if shining(w, item) else []
    foes = [cell for id, cell in places if side(w, id) == "monsters"]
    return sorted(spilt, key=lambda cell: min((steps_between(cell, foe) for foe in foes), default=0))[
        :MOST_AIMS
    ]


def using_the_room(w: World, hero: int) -> Iterator[OptionStep]:
    """Offers the doors and features in sight that a hero could get to this round."""
    for thing in sorted(w.among(w.terrain.blast(w.pos(hero), w.rules.flight + 1) & w.state.visible)):
        if not (w.has(thing, Fixture) and thing in w.state.chart.things):
            continue
        if is_workable_door(w, thing, hero):
            for what in (SHUT, HOLD) if w.get(thing, Door).open else (OPEN, HOLD):
                if step := combat_orders.door_order(w, hero, thing, what):
                    yield OptionStep(Option(Action("use", hero, what, thing), step.words), step)
        if has_scene_for_fights(w, thing) and (sides := _sides_of(w, hero, thing)):
            step = Declare(hero, "use", f"Use {the(w, thing)}", thing, path=sides[0])
            yield OptionStep(Option(Action("use", hero, target=thing), step.words), step)
        if (ability := ability_of(w, thing)) and (cells := approaches(w, hero, w.pos(thing))):
            previews = _distinct(w, (_use_from(w, hero, thing, cell) for cell in cells))
            option = Option(
                *(Action("use", hero, ability.id, thing), ability.name),
                takes="cell",
                cells=frozenset(cells),
                previews=previews,
            )
            yield OptionStep(option, Series())


def operating(w: World, hero: int) -> Iterator[OptionStep]:
    """Offers the abilities of features within reach, outside a fight."""
    here = w.pos(hero)
    for thing in sorted(w.among(block(here))) if w.any_has(Operable) else ():
        if w.terrain.touches(here, w.pos(thing)) and (ability := ability_of(w, thing)):
            previews = (preview_of_use(w, hero, thing, here),)
            option = Option(Action("use", hero, ability.id, thing), ability.name, "risk", previews=previews)
            yield OptionStep(option, taking_time(w.rules.step_seconds, UseRoom(hero, thing, ability.id)))


def aimed_step(w: World, option: Option, to: Pos | None) -> Step:
    """Returns the step for an order that takes a cell, or raises `Refused`. A side can be left unsaid."""
    action = option.action
    hero, target = action.hero or w.state.leader, action.target
    assert target is not None
    if action.verb == "throw":
        return _throw(w, hero, target, option, to)
    cell = _aim(option.previews[0]) if to is None else Pos(*to)
    if cell not in (option.cells or ()):
        raise Refused("Choose a free cell beside it, which you can get to this round.")
    path = approaches(w, hero, w.pos(target))[cell]
    return Declare(hero, action.verb, option.label, target, action.what, path)


def _throw(w: World, hero: int, item: int, option: Option, to: Pos | None) -> Step:
    if to is None or (to := Pos(*to)) not in (option.cells or ()):
        raise Refused("Throw it at a cell that you know of, in range and with no wall between.")
    there = next((id for id, cell in places_known(w, hero).items() if cell == to), None)
    if w.state.fight or (w.has(there, AiState) and there and side(w, there) != "party"):
        return Declare(hero, "throw", option.label, there, item, to=to)
    return taking_time(w.rules.step_seconds, ThrowItem(hero, item, to))


def _sides_of(w: World, hero: int, thing: int) -> list[tuple[Pos, ...] | None]:
    cells = w.terrain.spans.get(thing) or (w.pos(thing),)
    paths = (path for cell in cells for path in approaches(w, hero, cell).values())
    return sorted(paths, key=lambda path: len(path or ()))


def _use_from(w: World, hero: int, thing: int, cell: Pos) -> Preview:
    moves_to = None if cell == w.pos(hero) else cell
    return replace(preview_of_use(w, hero, thing, cell), aim=cell, moves_to=moves_to, swift=True)


def _with_odds(w: World, hero: int, foe: int, preview: Preview) -> Preview:
    cell = _aim(preview)
    path = approaches(w, hero, w.pos(foe))[cell]
    odds = fight_odds(w, hero, foe, path=path or ()) if side(w, foe) else None
    return replace(preview, moves_to=None if cell == w.pos(hero) else cell, chance=odds.win if odds else 1)


def _distinct(w: World, previews: Iterable[Preview]) -> tuple[Preview, ...]:
    """Returns the first preview of each outcome, best first. Where a body lands matters if marks move too."""
    found: dict[object, Preview] = {}
    marking = {mark.who for mark in marks(w)}
    for preview in previews:
        touches = tuple(t if t.who in marking else replace(t, lands=None) for t in preview.touched)
        found.setdefault((touches, bool(preview.surfaces)), preview)
    return tuple(sorted(found.values(), key=lambda preview: (-worth(w, preview), not preview.surfaces)))


def _aim(preview: Preview) -> Pos:
    assert preview.aim is not None
    return preview.aim


THROWING = OptionSource(("throw",), throwing)
OUTSIDE_FIGHTS = (OptionSource(("push",), pushing), THROWING, OptionSource(("use",), operating))
SOURCES = (
    OptionSource(("push",), pushing),
    OptionSource(("guard",), guarding),
    THROWING,
    OptionSource(("use",), using_the_room),
)
