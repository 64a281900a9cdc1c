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


def _flights(session: Session) -> Iterator[tuple[Thing, int]]:
    known = [thing for thing in session.view.chart.things.values() if thing.kind == "stairs" and thing.used]
    for event in session.log:
        if event.kind == "leapt" and event.at and event.to and event.at.floor != event.to.floor:
            for here, there in ((event.at, event.to), (event.to, event.at)):
                yield from ((stairs, there.floor) for stairs in known if _is_beside(stairs.pos, here))


def _is_beside(stairs: Pos, cell: Pos) -> bool:
    return stairs.floor == cell.floor and steps_between(stairs, cell) <= BESIDE
