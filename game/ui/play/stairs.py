"""Which stairs lead where, as far as the party has found by taking them."""

from collections.abc import Iterator

from game.rules.grid import Pos, steps_between
from game.ui.play.session import Session
from game.world.chart import Thing

BESIDE = 2  # steps: followers leave and arrive a little way from the stairs themselves


def stairs_towards(session: Session, floor: int) -> Thing | None:
    """Those within reach on this floor that begin the way with the fewest flights."""
    view, flights = session.view, set(_flights(session))
    onward, seen = {floor}, {floor}
    while onward:
        leading = [stairs for stairs, to in flights if to in onward]
        ways = [
            (len(route), stairs.id, stairs)
            for stairs in leading
            if stairs.pos.floor == view.focus.floor
            and (route := view.chart.route(view.focus, stairs.pos)) is not None
        ]
        if ways:
            return min(ways)[2]
        onward = {stairs.pos.floor for stairs in leading} - seen
        seen |= onward
    return None


def stairs_taken(session: Session) -> set[int]:
    """The chart cannot say: it has the stairs that were left behind as they were before they were taken."""
    return {stairs.id for stairs, _ in _flights(session)}


def _flights(session: Session) -> Iterator[tuple[Thing, int]]:
    known = [thing for thing in session.view.chart.things.values() if thing.kind == "stairs"]
    for event in session.log:
        if event.kind == "leapt" and event.at and event.to and event.at.floor != event.to.floor:
            top, foot = (_beside(known, cell) for cell in (event.at, event.to))
            if top and foot:
                yield from ((top, foot.pos.floor), (foot, top.pos.floor))


def _beside(known: list[Thing], cell: Pos) -> Thing | None:
    near = (
        each for each in known if each.pos.floor == cell.floor and steps_between(each.pos, cell) <= BESIDE
    )
    return min(near, key=lambda each: steps_between(each.pos, cell), default=None)
