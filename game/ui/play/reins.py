"""Steering the party: steps, walks, and the orders of a fight."""

from game.rules.grid import Pos
from game.ui.play import orders
from game.ui.play.house import answers
from game.ui.play.session import Session
from game.ui.play.walk import Walk
from game.ui.stage import Marks, Plan
from game.world.actions import Action, Option

SEAMLESS = 0.05  # seconds of a step still to show when the next is sent
ANSWER_FIRST = "First choose from the action bar."
WOUND_FIRST = "First say whether you test your LUCK."


class Reins:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.walk: Walk | None = None
        self.aimed: int | None = None  # a foe whom the player has picked out
        self._striding = False  # a direction key has taken a step, and may still be down
        self._preview: tuple[object, tuple[Pos, ...]] = (None, ())

    @property
    def target(self) -> int | None:
        """The foe that an attack would go to."""
        foes = [foe.id for foe in orders.foes(self.session)]
        obvious = orders.obvious(self.session, self.aimed) if self.session.fighting else None
        meant = (obvious.aim, obvious.action.target) if obvious else ()
        return next((foe for foe in (self.aimed, *meant, *foes) if foe in foes), None)

    def stop(self) -> None:
        self.walk, self._striding = None, False

    def update(self, heading: tuple[int, int] | None) -> bool:
        """Keeps a walk going, or a held key. Returns whether a step was tried."""
        if self.session.stage.backlog > SEAMLESS:
            return False
        if self.walk:
            self._advance(self.walk)
        elif self._striding and heading:
            self._stride(*heading, deliberate=False)
        else:
            return False
        return True

    def do(self, option: Option | Action) -> None:
        self.stop()
        self.aimed = None
        if isinstance(option, Option) and option.action.verb == "explore":
            self._advance(Walk(self.session))
        else:
            self.session.act(option)

    def push(self, dx: int, dy: int) -> None:
        """A direction key."""
        self.stop()
        if self.session.fighting or self.session.on_the_spot:
            self.go(orders.standing_place(self.session).shifted(dx, dy), beside=True)
        else:
            self._stride(dx, dy, deliberate=True)

    def go(self, cell: Pos, *, beside: bool = False) -> None:
        """A click on a cell, or on whoever is there."""
        session = self.session
        figure = orders.figure_on(session, cell)
        if session.gamble:
            if figure and figure.side == "foe":
                self.do(Action("decline"))
            else:
                session.refuse(WOUND_FIRST)
        elif session.quick:
            if figure and figure.side == "foe":
                self.do(answers(session.quick)[0].option)
            else:
                session.refuse(ANSWER_FIRST)
        elif session.fighting:
            if figure and figure.side == "foe":
                option = session.option("attack", target=figure.id) if beside else None
                self.do(option or orders.strike(session, figure.id) or Action("attack", target=figure.id))
            elif cell in orders.reachable(session):
                session.act(Action("move", to=cell))
            elif figure and (aid := session.option("shake", "swap", target=figure.id)):
                self.do(aid)
            else:
                self.do(Action("move", to=cell))  # the engine's refusal says why not
        elif figure and figure.side != "hero":
            talk = session.option("use", target=figure.id)
            if option := talk or (orders.strike(session, figure.id) if figure.side == "foe" else None):
                self.do(option)
            else:
                self._advance(Walk(session, cell, figure.id))
        elif cell in session.view.chart.ground:
            errand = orders.errand_on(session, cell)
            self._advance(Walk(session, cell, errand.id if errand else None))

    def travel(self, cell: Pos) -> None:
        self._advance(Walk(self.session, cell))

    def aim_next(self) -> None:
        foes = sorted(foe.id for foe in orders.foes(self.session))
        if self.target in foes:
            self.aimed = foes[(foes.index(self.target) + 1) % len(foes)]

    def marks(self, cursor: Pos | None, target: int | None) -> Marks:
        session = self.session
        route = tuple(self.walk.route[1:]) if self.walk else ()
        if session.stage.busy or session.question is None:
            return Marks(route=route)
        plans = tuple(
            Plan(hero.id, hero.declared.path, hero.declared.target)
            for hero in session.view.heroes
            if hero.declared
        )
        reachable = orders.reachable(session)
        return Marks(session.actor.id, target, reachable, route or self._route_to(cursor), cursor, plans)

    def _route_to(self, cell: Pos | None) -> tuple[Pos, ...]:
        view = self.session.view
        if cell is None or cell not in view.chart.ground or not self.session.exploring:
            return ()
        asked = (view.focus, cell, view.chart.revision)
        if self._preview[0] != asked:
            self._preview = asked, tuple(view.chart.route(view.focus, cell) or ())
        return self._preview[1]

    def _advance(self, walk: Walk) -> None:
        self.walk = walk if walk.advance() else None

    def _stride(self, dx: int, dy: int, *, deliberate: bool) -> None:
        session = self.session
        here = session.view.focus
        ways = [here.shifted(dx, dy)]
        if not deliberate:
            # A held key slides along walls. It never starts a fight, or leads into a known danger.
            safe = {option.action.to for option in session.options("step") if option.intent != "hostile"}
            safe -= session.view.chart.hazards()
            ways = [way for way in (*ways, here.shifted(dx, 0), here.shifted(0, dy)) if way in safe]
        stepped = bool(ways) and session.act(Action("step", to=ways[0]), deliberate=deliberate)
        opened = any(event.kind in ("moved", "opened") for event in session.latest)
        self._striding = stepped and not session.halts() and opened
