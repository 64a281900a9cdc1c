"""Turns direction keys and clicks into steps, walks, and the orders of a fight."""

from dataclasses import dataclass, replace

from game.engine.actions import Action, Option, Verb
from game.engine.navigation.knowledge import Knowledge
from game.engine.navigation.routes import first_leg
from game.rules.grid import Pos
from game.ui.gameplay import option_lookup
from game.ui.gameplay.house_rule_actions import answers
from game.ui.gameplay.presenter import Presenter
from game.ui.render import Marks, PlanMark

SEAMLESS = 0.05  # seconds of a step still to show when the next is sent
ANSWER_FIRST = "First choose from the action bar."
WOUND_FIRST = "First say whether you test your LUCK."


@dataclass(frozen=True)
class PacedWalk:
    """A walk that the engine takes a step at a time, so that it can be watched and stopped."""

    errand: int | None = None  # to use or take at its end


class PartyController:
    def __init__(self, session: Presenter) -> None:
        self.session = session
        self.walk: PacedWalk | None = None
        self.aimed: int | None = None  # a foe whom the player has picked out
        self._striding = False  # a direction key has taken a step, and may still be down
        self._preview: tuple[object, tuple[Pos, ...]] = (None, ())

    @property
    def target(self) -> int | None:
        """Returns the foe that an attack would go to."""
        foes = [foe.id for foe in option_lookup.foes(self.session)]
        obvious = option_lookup.default_option(self.session, self.aimed) if self.session.fighting else None
        meant = (obvious.aim, obvious.action.target) if obvious else ()
        return next((foe for foe in (self.aimed, *meant, *foes) if foe in foes), None)

    def stop(self) -> None:
        self.walk, self._striding = None, False

    def update(self, heading: tuple[int, int] | None) -> bool:
        """Keeps a walk going, or a held key. Returns whether a step was tried."""
        if self.session.renderer.backlog > SEAMLESS:
            return False
        if self.walk:
            self._advance(self.walk, Action("walk_on"), deliberate=False)
        elif self._striding and heading:
            self._stride(*heading, deliberate=False)
        else:
            return False
        return True

    def do(self, option: Option | Action) -> None:
        self.stop()
        self.aimed = None
        if isinstance(option, Option) and option.action.verb == "explore":
            self._set_off(option.action)
        else:
            self.session.act(option)

    def push(self, dx: int, dy: int) -> None:
        """Handles a direction key."""
        self.stop()
        if self.session.fighting or self.session.must_answer_from_bar:
            self.go(option_lookup.standing_place(self.session).shifted(dx, dy), beside=True)
        else:
            self._stride(dx, dy, deliberate=True)

    def go(self, cell: Pos, *, beside: bool = False) -> None:
        """Handles a click on a cell, or on whoever is there."""
        session = self.session
        figure = option_lookup.figure_on(session, cell)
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
            if figure and figure in option_lookup.foes(session):
                option = session.option("attack", target=figure.id) if beside else None
                self.do(
                    option or option_lookup.strike(session, figure.id) or Action("attack", target=figure.id)
                )
            elif cell in option_lookup.reachable(session):
                session.act(Action("move", to=cell))
            elif figure and (aid := session.option("shake", "swap", target=figure.id)):
                self.do(aid)
            else:
                self.do(Action("move", to=cell))  # the engine's refusal says why not
        elif figure and figure.side != "hero":
            talk = session.option("use", target=figure.id)
            if option := talk or (option_lookup.strike(session, figure.id) if figure.side == "foe" else None):
                self.do(option)
            else:
                self.travel(cell, figure.id)
        elif cell in session.view.chart.ground:
            errand = option_lookup.usable_on(session, cell)
            self.travel(cell, errand.id if errand else None)

    def travel(self, cell: Pos, errand: int | None = None) -> None:
        if not self._run(errand, deliberate=True):
            self._set_off(Action("travel", to=cell, target=errand))

    def aim_next(self) -> None:
        foes = sorted(foe.id for foe in option_lookup.foes(self.session))
        if self.target in foes:
            self.aimed = foes[(foes.index(self.target) + 1) % len(foes)]

    def marks(self, cursor: Pos | None, target: int | None) -> Marks:
        session = self.session
        route = session.question.route if self.walk and session.question else ()
        if session.renderer.busy or session.question is None:
            return Marks(route=route)
        plans = tuple(
            PlanMark(hero.id, hero.declared.path, hero.declared.target)
            for hero in session.view.heroes
            if hero.declared
        )
        reachable = option_lookup.reachable(session)
        return Marks(session.actor.id, target, reachable, route or self._route_to(cursor), cursor, plans)

    def _route_to(self, cell: Pos | None) -> tuple[Pos, ...]:
        view = self.session.view
        if cell is None or cell not in view.chart.ground or not self.session.exploring:
            return ()
        asked = (view.focus, cell, view.chart.revision, view.clock)
        if self._preview[0] != asked:
            leg = first_leg(Knowledge.of(view), cell)
            self._preview = asked, leg.path if leg else ()
        return self._preview[1]

    def _set_off(self, action: Action) -> None:
        self._advance(PacedWalk(action.target), replace(action, paced=True), deliberate=True)

    def _advance(self, walk: PacedWalk, action: Action, *, deliberate: bool) -> None:
        session, self.walk = self.session, None
        if not (deliberate or session.option("walk_on")):
            self._run(walk.errand, deliberate=False)
        elif session.act(action, deliberate=deliberate) and not session.halts():
            self.walk = walk if walk.errand or session.option("walk_on") else None

    def _run(self, errand: int | None, *, deliberate: bool) -> bool:
        """Uses or takes something, if it is within reach."""
        option = errand and self.session.option("use", "take", target=errand)
        return bool(option and self.session.act(option, deliberate=deliberate))

    def _stride(self, dx: int, dy: int, *, deliberate: bool) -> None:
        session = self.session
        here = session.view.focus
        ways = [here.shifted(dx, dy)]
        intents = {option.action.to: option.intent for option in session.options("step")}
        if not deliberate:
            # A held key slides along walls. It never starts a fight, or leads into a known danger.
            ways = [*ways, here.shifted(dx, 0), here.shifted(0, dy)]
            ways = [way for way in ways if intents.get(way) == "neutral"]
        # A key shows no label, so a step into danger goes as a walk, which warns first.
        verb: Verb = "travel" if ways and intents.get(ways[0]) == "risk" else "step"
        stepped = bool(ways) and session.act(Action(verb, to=ways[0]), deliberate=deliberate)
        opened = any(event.kind in ("moved", "opened") for event in session.latest)
        self._striding = stepped and not session.halts() and opened
