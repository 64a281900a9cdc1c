"""What is worth a visit: things that are untried, and people who have not been spoken to."""

from game.rules.grid import Pos, steps_between
from game.ui.play.orders import is_spoken_to, is_untried
from game.ui.play.session import Session

NEARBY = 10  # steps: across a large room, and about as far as the window shows


def sights(session: Session) -> dict[int, Pos]:
    view = session.view
    things = {thing.id: thing.pos for thing in view.chart.things.values() if is_untried(session, thing)}
    strangers = (figure for figure in view.figures if figure.talks and not figure.down)
    return things | {each.id: each.pos for each in strangers if not is_spoken_to(session, each.id)}


def sights_nearby(session: Session) -> dict[int, Pos]:
    """Each is offered once, so that what a player passes by does not draw them back. Ways on can wait."""
    return {
        id: pos
        for id, pos in sights(session).items()
        if id not in session.visited
        and is_near(session.view.focus, pos)
        and not (_is_a_way_on(session, id) or _is_more_of_the_same(session, id))
    }


def sights_left(session: Session) -> dict[int, Pos]:
    """For when there is nowhere else to go. What has been passed by twice is not wanted."""
    untried = sights(session).items()
    return {id: pos for id, pos in untried if session.passed_by[id] < 2 or _is_a_way_on(session, id)}


def sights_at_hand(session: Session) -> set[int]:
    view = session.view
    return {id for id, pos in sights(session).items() if view.chart.touches(view.focus, pos)}


def _is_more_of_the_same(session: Session, id: int) -> bool:
    """One of a row of features that are described alike will do for now."""
    things = session.view.chart.things
    if not (thing := things.get(id)) or thing.kind != "feature" or not thing.description:
        return False
    looks = thing.name, thing.description
    return any(
        other.used and (other.name, other.description) == looks and is_near(thing.pos, other.pos)
        for other in things.values()
    )


def _is_a_way_on(session: Session, id: int) -> bool:
    thing = session.view.chart.things.get(id)
    return thing is not None and thing.kind in ("door", "stairs", "exit")


def is_near(here: Pos, there: Pos) -> bool:
    return here.floor == there.floor and steps_between(here, there) <= NEARBY
