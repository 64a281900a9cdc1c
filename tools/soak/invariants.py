"""What must hold after every action, judged against the world itself and not only against the view."""

from collections import Counter
from collections.abc import Iterator

from game.engine.components.creatures import AiState, Creature, Hero, Inventory
from game.engine.components.objects import Door, Hidden, Item, Trap
from game.engine.game import Game
from game.engine.model.world import World
from game.engine.options import question
from game.engine.queries.creatures import monster_def
from game.engine.queries.inventory import gear, hands_free, is_unidentified, load
from game.engine.views.player_view import view_of
from tools.soak.hazards import HazardWatch
from tools.soak.item_conservation import ItemLedger

AFRESH = 10  # actions
SCORES = ("skill", "stamina", "luck", "magic_points", "awareness")


class Inspector:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._ledger, self._told, self._clock = ItemLedger(game._entered()), 0, 0
        self.hazards = HazardWatch(game)

    def faults(self) -> list[str]:
        w = self._game._entered()
        return [
            *self._time(w),
            *self._scores(w),
            *self._bodies(w),
            *self._ledger.faults(),
            *self.hazards.faults(),
            *self._secrets(w),
            *self._stale(w),
        ]

    def _time(self, w: World) -> Iterator[str]:
        if w.state.clock < self._clock:
            yield "time has gone backwards"
        self._clock = w.state.clock

    def _stale(self, w: World) -> Iterator[str]:
        """Checks, now and then, that the game's question and view are what it would work out afresh."""
        due = len(self._game.actions) % AFRESH == 0 and self._game.question
        if due and (question(w), view_of(w)) != (self._game.question, self._game.view()):
            yield "the question or the view is out of date"

    def _scores(self, w: World) -> Iterator[str]:
        for id, creature in w.each(Creature):
            for name in SCORES:
                score = getattr(creature, name)
                least = -999 if name == "stamina" and w.has(id, Hero) else int(name == "stamina")
                if score and (score.now < least or (score.now > score.initial and not self._ledger.exceeded)):
                    yield f"{creature.kind} has {name} {score}"
        for id, kit in w.each(Inventory):
            if kit.silver < 0 or hands_free(w, id) < 0 or not {*kit.hands, *kit.worn} <= set(kit.items):
                yield f"hero {id} has {kit}"
            if load(w, id) > w.rules.carried:
                yield f"hero {id} carries {load(w, id)} things"

    def _bodies(self, w: World) -> Iterator[str]:
        cells = Counter(w.pos(id) for id, _ in w.each(Creature) if w.on_map(id))
        yield from (f"{count} bodies are on {cell}" for cell, count in cells.items() if count > 1)
        yield from (f"a body is inside something at {cell}" for cell in cells if not w.terrain.walkable(cell))

    def _secrets(self, w: World) -> Iterator[str]:
        view, news = self._game.view(), self._game.events(since=self._told)
        self._told += len(news)
        yield from (f"a secret was told: {event.text}" for event in news if event.seats == ())
        for figure in view.figures:
            mind = w.maybe(figure.id, AiState)
            if mind and (figure.pos not in view.visible or w.has(figure.id, Hidden)):
                yield f"{figure.name} is shown, but cannot be seen"
            if mind and mind.disguised and (monster := monster_def(w, figure.id)):
                # One that only lies still wears its own picture, and its kind says no more than that does.
                named = figure.kind == monster.id and figure.sprite != monster.sprite
                if figure.skill or named or figure.name == monster.name:
                    yield f"the disguise of {figure.name} shows what it hides"
        for id in view.chart.things.keys() & {id for kind in (Door, Trap, Hidden) for id, _ in w.each(kind)}:
            door, trap = w.maybe(id, Door), w.maybe(id, Trap)
            if w.has(id, Hidden) or (door and door.secret) or (trap and not (trap.sprung or trap.spotted)):
                yield f"{view.chart.things[id].name} is on the map before it is found"
        for item in (item for hero in view.heroes for item in hero.gear if w.has(item.id, Item)):
            entry = gear(w, item.id)
            if is_unidentified(w, entry) and (item.kind == entry.id or item.name == entry.name or item.value):
                yield f"{item.name} gives away that it is {entry.id}"
