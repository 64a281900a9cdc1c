"""Turns direction keys and clicks into steps, walks, and the orders of a fight."""

from dataclasses import dataclass, replace

from game.engine.actions import Action, Option, Verb
from game.engine.navigation.knowledge import Knowledge
from game.engine.navigation.routes import first_leg
from game.engine.view import Sheet
from game.rules.grid import Pos
from game.ui.gameplay import option_lookup
from game.ui.gameplay.early_orders import EarlyOrders
from game.ui.gameplay.house_rule_actions import answers
from game.ui.gameplay.presenter import Presenter
from game.ui.gameplay.remedies import gravely_hurt
from game.ui.render.options import Marks, PlanMark

SEAMLESS = 0.05  # seconds of a step still to show when the next is sent
ANSWER_FIRST = "First choose from the action bar."
WOUND_FIRST = "First say whether you test your LUCK."


@dataclass(frozen=True)
class PacedWalk:
    """A walk that the engine takes a step at a time, so that it can be watched and stopped."""

    errand: int | None = None  # to use or take at its end


class PartyController:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self.early_orders = EarlyOrders(presenter)
        self.walk: PacedWalk | None = None
        self.aimed: int | None = None  # a foe whom the player has picked out
        self.unhealed: tuple[int, int] | None = None  # the hero who last went without, and their STAMINA
        self._striding = False  # a direction key has taken a step, and may still be down
        self._preview: tuple[object, tuple[Pos, ...]] = (None, ())

    @property
    def target(self) -> int | None:
        """Returns the foe that an attack would go to."""
        foes = [foe.id for foe in option_lookup.foes(self.presenter)]
        obvious = (
            option_lookup.default_option(self.presenter, self.aimed) if self.presenter.fighting else None
        )
        meant = (obvious.aim, obvious.action.target) if obvious else ()
        return next((foe for foe in (self.aimed, *meant, *foes) if foe in foes), None)

    @property
    def patient(self) -> Sheet | None:
        """The hero whom the gold button would heal. One who went without is left until that changes."""
        hero = gravely_hurt(self.presenter)
        return hero if hero and (hero.id, hero.stamina.now) != self.unhealed else None

    def stop(self) -> None:
        self.walk, self._striding = None, False

    def update(self, heading: tuple[int, int] | None) -> bool:
        """Keeps a walk going, or a held key. Returns whether a step was tried."""
        if self.presenter.renderer.backlog > SEAMLESS:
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
            self.presenter.act(option)

    def push(self, dx: int, dy: int) -> None:
        """Handles a direction key."""
        self.stop()
        if self.presenter.fighting or self.presenter.must_answer_from_bar:
            self.go(option_lookup.standing_place(self.presenter).shifted(dx, dy), beside=True)
        else:
            self._stride(dx, dy, deliberate=True)

    def go(self, cell: Pos, *, beside: bool = False) -> None:
        """Handles a click on a cell, or on whoever is there."""
        presenter = self.presenter
        figure = option_lookup.figure_on(presenter, cell)
        if presenter.gamble:
            if figure and figure.side == "foe":
                self.do(Action("decline"))
            else:
                presenter.refuse(WOUND_FIRST)
        elif presenter.quick:
            if figure and figure.side == "foe":
                self.do(answers(presenter.quick)[0].option)
            else:
                presenter.refuse(ANSWER_FIRST)
        elif presenter.fighting:
            if figure and figure in option_lookup.foes(presenter):
                option = presenter.option("attack", target=figure.id) if beside else None
                self.do(
                    option or option_lookup.strike(presenter, figure.id) or Action("attack", target=figure.id)
                )
            elif cell in option_lookup.reachable(presenter):
                presenter.act(Action("move", to=cell))
            elif figure and (aid := presenter.option("shake", "swap", target=figure.id)):
                self.do(aid)
            else:
                self.do(Action("move", to=cell))  # the engine's refusal says why not
        elif figure and figure.side != "hero":
            talk = presenter.option("use", target=figure.id)
            if option := talk or (
                option_lookup.strike(presenter, figure.id) if figure.side == "foe" else None
            ):
                self.do(option)
            else:
                self.travel(cell, figure.id)
        elif cell in presenter.view.chart.ground:
            errand = option_lookup.usable_on(presenter, cell)
            self.travel(cell, errand.id if errand else None)

    def travel(self, cell: Pos, errand: int | None = None) -> None:
        if not self._run(errand, deliberate=True):
            self._set_off(Action("travel", to=cell, target=errand))

    def aim_next(self) -> None:
        foes = sorted(foe.id for foe in option_lookup.foes(self.presenter))
        if self.target in foes:
            self.aimed = foes[(foes.index(self.target) + 1) % len(foes)]

    def marks(self, cursor: Pos | None, target: int | None) -> Marks:
        presenter = self.presenter
        route = presenter.question.route if self.walk and presenter.question else ()
        if presenter.renderer.busy or presenter.question is None:
            return Marks(route=route)
        plans = tuple(
            PlanMark(hero.id, hero.declared.path, hero.declared.target)
            for hero in presenter.view.heroes
            if hero.declared
        )
        reachable = option_lookup.reachable(presenter)
        return Marks(presenter.actor.id, target, reachable, route or self._route_to(cursor), cursor, plans)

    def _route_to(self, cell: Pos | None) -> tuple[Pos, ...]:
        view = self.presenter.view
        if cell is None or cell not in view.chart.ground or not self.presenter.exploring:
            return ()
        asked = (view.focus, cell, view.chart.revision, view.clock)
        if self._preview[0] != asked:
            leg = first_leg(Knowledge.of(view), cell)
            self._preview = asked, leg.path if leg else ()
        return self._preview[1]

    def _set_off(self, action: Action) -> None:
        self._advance(PacedWalk(action.target), replace(action, paced=True), deliberate=True)

    def _advance(self, walk: PacedWalk, action: Action, *, deliberate: bool) -> None:
        presenter, self.walk = self.presenter, None
        if not (deliberate or presenter.option("walk_on")):
            self._run(walk.errand, deliberate=False)
        elif presenter.act(action, deliberate=deliberate) and not presenter.halts():
            self.walk = walk if walk.errand or presenter.option("walk_on") else None

    def _run(self, errand: int | None, *, deliberate: bool) -> bool:
        """Uses or takes something, if it is within reach."""
        option = errand and self.presenter.option("use", "take", target=errand)
        return bool(option and self.presenter.act(option, deliberate=deliberate))

    def _stride(self, dx: int, dy: int, *, deliberate: bool) -> None:
        presenter = self.presenter
        here = presenter.view.focus
        ways = [here.shifted(dx, dy)]
        intents = {option.action.to: option.intent for option in presenter.options("step")}
        if not deliberate:
            # A held key slides along walls. It never starts a fight, or leads into a known danger.
            ways = [*ways, here.shifted(dx, 0), here.shifted(0, dy)]
            ways = [way for way in ways if intents.get(way) == "neutral"]
        # A key shows no label, so a step into danger goes as a walk, which warns first.
        verb: Verb = "travel" if ways and intents.get(ways[0]) == "risk" else "step"
        stepped = bool(ways) and presenter.act(Action(verb, to=ways[0]), deliberate=deliberate)
        opened = any(event.kind in ("moved", "opened") for event in presenter.latest)
        self._striding = stepped and not presenter.halts() and opened
