"""Going somewhere, one `step` action at a time, so that it can be watched and stopped."""

from game.rules.grid import Pos
from game.ui.play.orders import is_untried
from game.ui.play.session import Session
from game.world.actions import Action

EXPLORED = "There is nowhere new to walk to. Try a lock or a crossing, or search for a hidden way."


class Walk:
    """To `goal`, and then to use or take `errand`. With no goal, to whatever is unexplored or untried."""

    def __init__(self, session: Session, goal: Pos | None = None, errand: int | None = None) -> None:
        self._session, self._goal, self._errand = session, goal, errand
        self._steps = 0
        self._last: tuple[Pos, int] | None = None
        self.route: list[Pos] = []

    def advance(self) -> bool:
        """Takes the next step. Returns whether there may be another."""
        session = self._session
        chart, here = session.view.chart, session.view.focus
        if not session.exploring or (here, chart.revision) == self._last:
            return False
        if self._errand is not None and (errand := session.option("use", "take", target=self._errand)):
            session.act(errand, deliberate=not self._steps)
            return False
        if self._goal is None:
            route = chart.route_to_unknown(here) or self._way_to_something_untried(here)
        elif self._last and self._last[1] == chart.revision and self.route[:1] == [here]:
            route = self.route[1:]
        else:
            route = chart.route(here, self._goal)
        if not route:
            if route is None:
                session.refuse("You know of no way there." if self._goal else EXPLORED)
            return False
        danger = next((thing for thing in chart.things.values() if route[0] in thing.hazard), None)
        if danger and (self._steps or self._goal is None):
            session.refuse(f"You stop short of a known danger: {danger.name}.")
            return False
        self.route, self._last = route, (here, chart.revision)
        self._steps += 1
        return session.act(Action("step", to=route[0]), deliberate=self._steps == 1) and not session.halts()

    def _way_to_something_untried(self, here: Pos) -> list[Pos] | None:
        session, chart = self._session, self._session.view.chart
        places = [thing.pos for thing in chart.things.values() if is_untried(session, thing)]
        if not self._steps:
            places = [place for place in places if not chart.touches(here, place)]
        return chart.route_to(
            here, lambda cell: any(chart.touches(cell, place) for place in places), cross=False
        )
