"""Multi-step walks to places and things. The game loop drops one as soon as a new choice is called for."""

from collections.abc import Iterator

from game.app.descriptions.text_formatting import sentence
from game.content.floors import Ground
from game.engine.actions import Action, Verb
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.engine.view import Figure
from game.rules.grid import Pos, steps_between
from game.terminal.context import PlayContext, entry_for
from game.terminal.room import KnownRoom, Way, room_of


def walk_to(ctx: PlayContext, cell: Pos) -> Iterator[Action]:
    if ctx.view.focus != cell:
        yield Action("travel", to=cell)


def handle(ctx: PlayContext, verb: Verb, target: int, at: Pos) -> Iterator[Action]:
    """Walks up to something, then uses or takes it."""
    yield from _walk_up(ctx, target, at)
    yield Action(verb, target=target)


def examine(ctx: PlayContext, item: KnownObject) -> Iterator[Action]:
    """Walks up to something that might be used where it lies, and asks what to do with it."""
    yield from _walk_up(ctx, item.id, item.pos)
    entries = [entry_for(option) for option in ctx.question.options if option.action.target == item.id]
    yield from ctx.menus.offer(f"{sentence(item.name)} {item.description}", entries) or ()


def approach(ctx: PlayContext, figure: Figure) -> Iterator[Action]:
    """Walks up to a creature, and speaks to it if it has something to say."""
    yield from _walk_up(ctx, figure.id, figure.pos)
    yield from [option.action for option in ctx.options("use") if option.action.target == figure.id]


def go_through(ctx: PlayContext, way: Way) -> Iterator[Action]:
    """Goes through a door, and on along the passage beyond to wherever it leads."""
    yield from walk_to(ctx, way.near)
    if way.door and way.door.locked:
        yield Action("use", target=way.door.id)
    yield Action("travel", to=way.first)
    yield from walk_to(ctx, way.first)  # if that only opened it
    yield from walk_to(ctx, way.far)
    beyond = KnownRoom(ctx.view.chart, way.far)
    if areas := beyond.areas():
        yield from walk_to(ctx, safe_spot(beyond.chart, beyond.chart.areas[areas[0]]))
    else:
        yield from _follow_passage(ctx)


def cross(ctx: PlayContext, way: Way) -> Iterator[Action]:
    yield from walk_to(ctx, way.near)
    yield Action("step", to=way.first)


def safe_spot(chart: KnownMap, middle: Pos) -> Pos:
    """Returns the open floor nearest to a place's middle, which may itself be a pit, a table or a trap."""
    unfit = {cell for thing in chart.things.values() for cell in (thing.pos, *thing.hazard)}
    floor = (cell for cell, ground in chart.ground.items() if ground is Ground.FLOOR and cell not in unfit)
    return min(
        floor, key=lambda cell: (steps_between(cell, middle), cell not in chart.trodden), default=middle
    )


def _follow_passage(ctx: PlayContext) -> Iterator[Action]:
    """Walks along a passage as far as it goes without passing a door."""
    while edges := room_of(ctx.view).edges():
        yield Action("travel", to=edges[0])


def _walk_up(ctx: PlayContext, target: int, at: Pos) -> Iterator[Action]:
    if not ctx.view.chart.touches(ctx.view.focus, at):
        yield Action("travel", to=at, target=target)
