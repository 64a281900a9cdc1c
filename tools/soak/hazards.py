"""No hero walks into a known hazard unwarned, except on the way out of a harmful surface."""

from game.engine.events import Event
from game.engine.game import Game
from game.rules.grid import Pos, steps_between

ORDERS = ("travel", "gather", "move")


class HazardWatch:
    """Sees every placing of a hero, so that a trap which comes into sight in the middle of a walk counts."""

    def __init__(self, game: Game) -> None:
        self._game, w = game, game._entered()
        self._entered: list[tuple[int, Pos]] = []
        self._labelled: set[Pos | None] = set()  # by the steps that the last question offered
        self._warned: set[Pos | None] = set()  # by the last order, and the answers that it called for
        self._chosen: set[Pos | None] = set()  # since time last passed
        self._told, self._clock = len(game.events()), w.state.clock
        self._answering = False
        self.entries = 0
        place = w.place

        def watched(id: int, pos: Pos) -> None:
            chart = w.state.chart
            if id in w.state.party and pos != w.pos(id):
                escaping = w.pos(id) in chart.harmful
                if pos in (chart.traps() if escaping else chart.hazards()):
                    self._entered.append((id, pos))
            place(id, pos)

        w.place = watched  # type: ignore[method-assign]

    def faults(self) -> list[str]:
        """Returns the hazards that were entered unwarned. Call it after every action."""
        game = self._game
        for action in game.actions[-1:]:
            if action.verb in ORDERS:
                self._chosen |= self._warned
            elif action.verb == "step" and action.to in self._labelled:
                self._chosen.add(action.to)
        news = game.events(since=self._told)
        pushes = [event for event in news if event.kind == "pushed"]
        aimed = {
            cell for event in news if event.kind in ("ability", "spell") for cell in (event.at, event.to)
        }
        sent = {(event.who, event.to) for event in news if event.kind == "leapt" and event.to in aimed}
        unwarned = [
            (hero, cell)
            for hero, cell in self._entered
            if cell not in self._chosen
            and (hero, cell) not in sent
            and not any(push.who == hero and _passes(push, cell) for push in pushes)
        ]
        self.entries += len(self._entered)
        self._entered.clear()
        self._take_note()
        return [f"hero {hero} entered the known hazard at {cell} unwarned" for hero, cell in unwarned]

    def _take_note(self) -> None:
        game = self._game
        news, options = game.events(since=self._told), game.question.options if game.question else ()
        self._told += len(news)
        if not self._answering:
            self._warned.clear()
        self._answering = bool(game.question and game.question.kind in ("scene", "luck", "dice"))
        self._warned |= {event.at for event in news if (event.kind, event.what) == ("halted", "hazard")}
        self._labelled = {o.action.to for o in options if (o.action.verb, o.intent) == ("step", "risk")}
        if game.view().clock != self._clock:
            self._clock, self._chosen = game.view().clock, set()


def _passes(push: Event, cell: Pos) -> bool:
    start, end = push.at or cell, push.to or cell
    return steps_between(start, cell) + steps_between(cell, end) == steps_between(start, end)
