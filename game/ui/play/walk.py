"""Going somewhere, one `step` action at a time, so that it can be watched and stopped."""

from game.rules.grid import Pos
from game.ui.play.leads import way_on, what_is_left
from game.ui.play.session import Session
from game.ui.play.sights import is_near, sights, sights_at_hand, sights_nearby
from game.ui.play.stairs import stairs_towards
from game.world.actions import Action

UNEVENTFUL = {"moved", "halted", "appeared"}


class Walk:
    """To `goal`, and then to use or take `errand`. With no goal, to whatever is unexplored or untried."""

    def __init__(self, session: Session, goal: Pos | None = None, errand: int | None = None) -> None:
        self._session, self._goal, self._errand = session, goal, errand
        self._steps = 0
        self._leg: Walk | None = None  # to the stairs, while the goal is on another floor
        self._last: tuple[Pos, int] | None = None
        self._trodden: set[tuple[Pos, int]] = set()
        self._set_on_course = goal is not None
        self._passing = set() if goal else sights_at_hand(session)
        session.passed_by.update(self._passing)
        self.route: list[Pos] = []

    def advance(self) -> bool:
        """Takes the next step. Returns whether there may be another."""
        session = self._session
        chart, here = session.view.chart, session.view.focus
        if not session.exploring or (here, chart.revision) == self._last:
            return False
        if self._goal and self._goal.floor != here.floor:
            return self._change_floor(self._goal.floor, here.floor)
        if self._errand is not None and (errand := session.option("use", "take", target=self._errand)):
            session.act(errand, deliberate=not self._steps)
            return False
        if self._goal is None and self._visits(here):
            return False
        route = self._way_from(here)
        if not route:
            if route is None:
                session.refuse("You know of no way there." if self._goal else what_is_left(session))
            return False
        danger = next((thing for thing in chart.things.values() if route[0] in thing.hazard), None)
        if danger and (self._steps or self._goal is None):
            session.refuse(f"You stop short of a known danger: {danger.name}.")
            return False
        self.route, self._last = route, (here, chart.revision)
        self._steps += 1
        known = self._in_view()
        # A step into a bystander would be a word with them. A journey squeezes past.
        crowded = any(figure.pos == route[0] and figure.side == "neutral" for figure in session.view.figures)
        stepped = session.act(
            Action("travel" if crowded else "step", to=route[0]), deliberate=self._steps == 1
        )
        doors = (thing for thing in session.view.chart.things_at(route[0]) if thing.kind == "door")
        session.baulked.update(door.id for door in doors if not door.open)
        return stepped and (self._only_glimpsed(known) or not session.halts())

    def _way_from(self, here: Pos) -> list[Pos] | None:
        chart = self._session.view.chart
        # What draws the party may drop out of sight on the way. Having doubled back, it holds its course.
        self._set_on_course |= (here, chart.revision) in self._trodden
        self._trodden.add((here, chart.revision))
        unchanged = self._last and self._last[1] == chart.revision and self.route[:1] == [here]
        if self._set_on_course and unchanged:
            return self.route[1:]
        if self._goal:
            return chart.route(here, self._goal)
        return way_on(self._session, self._passing)

    def _change_floor(self, wanted: int, floor: int) -> bool:
        session = self._session
        if self._leg is None:
            if (stairs := stairs_towards(session, wanted)) is None:
                session.refuse("You know of no stairs that lead there.")
                return False
            self._leg = Walk(session, stairs.pos, stairs.id)
        going, self.route = self._leg.advance(), self._leg.route
        if session.view.focus.floor == floor:
            return going
        self._leg, self.route = None, []
        return not session.halts()

    def _in_view(self) -> dict[int, Pos]:
        return sights(self._session) | {figure.id: figure.pos for figure in self._session.view.figures}

    def _only_glimpsed(self, known: dict[int, Pos]) -> bool:
        """Out of doors, something harmless comes into sight far off at almost every step."""
        session, view = self._session, self._session.view
        new = [pos for id, pos in self._in_view().items() if id not in known]
        calm = session.exploring and not session.handed_on and all(f.side != "foe" for f in view.figures)
        quiet = all(event.kind in UNEVENTFUL for event in session.latest)
        return calm and quiet and bool(new) and not any(is_near(view.focus, pos) for pos in new)

    def _visits(self, here: Pos) -> bool:
        """Whether the walk has come to something that can be tried. What it began beside is passed by."""
        session = self._session
        reached = [id for id, pos in sights_nearby(session).items() if session.view.chart.touches(here, pos)]
        session.visited.update(reached)
        return bool(self._steps) and any(session.option("use", "take", target=id) for id in reached)
