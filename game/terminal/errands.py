"""Multi-step walks to places and things. The game loop drops one as soon as a new choice is called for."""

from collections.abc import Iterator

from game.app.descriptions.words import sentence
from game.content.floors import Ground
from game.engine.actions import Action, Verb
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.engine.view import Figure
from game.rules.grid import Pos, steps_between
from game.terminal.context import PlayContext, entry_for
from game.terminal.room import KnownRoom, Way, room_of


def walk_to(table: PlayContext, cell: Pos) -> Iterator[Action]:
    if table.view.focus != cell:
        yield Action("travel", to=cell)


def handle(table: PlayContext, verb: Verb, target: int, at: Pos) -> Iterator[Action]:
    """Walks up to something, then uses or takes it."""
    yield from _walk_up(table, target, at)
    yield Action(verb, target=target)


def examine(table: PlayContext, item: KnownObject) -> Iterator[Action]:
    """Walks up to something that might be used where it lies, and asks what to do with it."""
    yield from _walk_up(table, item.id, item.pos)
    entries = [entry_for(option) for option in table.question.options if option.action.target == item.id]
    yield from table.menus.offer(f"{sentence(item.name)} {item.description}", entries) or ()


def approach(table: PlayContext, figure: Figure) -> Iterator[Action]:
    """Walks up to a creature, and speaks to it if it has something to say."""
    yield from _walk_up(table, figure.id, figure.pos)
    yield from [option.action for option in table.options("use") if option.action.target == figure.id]


def go_through(table: PlayContext, way: Way) -> Iterator[Action]:
    """Goes through a door, and on along the passage beyond to wherever it leads."""
    yield from walk_to(table, way.near)
    if way.door and way.door.locked:
        yield Action("use", target=way.door.id)
    yield Action("travel", to=way.first)
    yield from walk_to(table, way.first)  # if that only opened it
    yield from walk_to(table, way.far)
    beyond = KnownRoom(table.view.chart, way.far)
    if areas := beyond.areas():
        yield from walk_to(table, safe_spot(beyond.chart, beyond.chart.areas[areas[0]]))
    else:
        yield from _follow_passage(table)


def cross(table: PlayContext, way: Way) -> Iterator[Action]:
    yield from walk_to(table, way.near)
    yield Action("step", to=way.first)


def safe_spot(chart: KnownMap, middle: Pos) -> Pos:
    """Returns the open floor nearest to a place's middle, which may itself be a pit, a table or a trap."""
    unfit = {cell for thing in chart.things.values() for cell in (thing.pos, *thing.hazard)}
    floor = (cell for cell, ground in chart.ground.items() if ground is Ground.FLOOR and cell not in unfit)
    return min(
        floor, key=lambda cell: (steps_between(cell, middle), cell not in chart.trodden), default=middle
    )


def _follow_passage(table: PlayContext) -> Iterator[Action]:
    """Walks along a passage as far as it goes without passing a door."""
    while edges := room_of(table.view).edges():
        yield Action("travel", to=edges[0])


def _walk_up(table: PlayContext, target: int, at: Pos) -> Iterator[Action]:
    if not table.view.chart.touches(table.view.focus, at):
        yield Action("travel", to=at, target=target)
