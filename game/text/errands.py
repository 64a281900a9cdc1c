"""Going to places and things. The session drops an errand as soon as something calls for a new choice."""

from collections.abc import Iterator

from game.content.floors import Ground
from game.rules.grid import Pos, steps_between
from game.text.room import Room, Way, room_of
from game.text.table import Table, entry_for
from game.text.telling.words import sentence
from game.world.actions import Action, Verb
from game.world.chart import Chart, Thing
from game.world.view import Figure


def walk_to(table: Table, cell: Pos) -> Iterator[Action]:
    if table.view.focus != cell:
        yield Action("travel", to=cell)


def handle(table: Table, verb: Verb, target: int, at: Pos) -> Iterator[Action]:
    """Walks up to something, then uses or takes it."""
    yield from _walk_up(table, target, at)
    yield Action(verb, target=target)


def examine(table: Table, item: Thing) -> Iterator[Action]:
    """Walks up to something that might be used where it lies, and asks what to do with it."""
    yield from _walk_up(table, item.id, item.pos)
    entries = [entry_for(option) for option in table.question.options if option.action.target == item.id]
    yield from table.menus.offer(f"{sentence(item.name)} {item.description}", entries) or ()


def approach(table: Table, figure: Figure) -> Iterator[Action]:
    """And speaks, if it turns out to have something to say."""
    yield from _walk_up(table, figure.id, figure.pos)
    yield from [option.action for option in table.options("use") if option.action.target == figure.id]


def go_through(table: Table, way: Way) -> Iterator[Action]:
    """And on along the passage beyond, to wherever it leads."""
    yield from walk_to(table, way.near)
    if way.door and way.door.locked:
        yield Action("use", target=way.door.id)
    yield Action("travel", to=way.first)
    yield from walk_to(table, way.first)  # if that only opened it
    yield from walk_to(table, way.far)
    beyond = Room(table.view.chart, way.far)
    if areas := beyond.areas():
        yield from walk_to(table, safe_spot(beyond.chart, beyond.chart.areas[areas[0]]))
    else:
        yield from _follow_passage(table)


def cross(table: Table, way: Way) -> Iterator[Action]:
    yield from walk_to(table, way.near)
    yield Action("step", to=way.first)


def safe_spot(chart: Chart, middle: Pos) -> Pos:
    """The nearest open floor, since the middle of a place may be a pit, a table or a trap."""
    unfit = {cell for thing in chart.things.values() for cell in (thing.pos, *thing.hazard)}
    floor = (cell for cell, ground in chart.ground.items() if ground is Ground.FLOOR and cell not in unfit)
    return min(
        floor, key=lambda cell: (steps_between(cell, middle), cell not in chart.trodden), default=middle
    )


def _follow_passage(table: Table) -> Iterator[Action]:
    """As far as it goes without passing a door."""
    while edges := room_of(table.view).edges():
        yield Action("travel", to=edges[0])


def _walk_up(table: Table, target: int, at: Pos) -> Iterator[Action]:
    if not table.view.chart.touches(table.view.focus, at):
        yield Action("travel", to=at, target=target)
