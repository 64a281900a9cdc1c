"""Offers a hero's move in a round as a few named places, such as the doorway."""

from collections.abc import Callable, Iterable, Iterator

from game.app.descriptions.abilities import marks_on
from game.app.descriptions.heroes import planned_position
from game.app.descriptions.text_formatting import counted, noted, whereabouts
from game.content.floors import Ground
from game.content.grid_geometry import neighbours
from game.engine.navigation.rolling_hazards import lanes
from game.engine.view import Sheet, View
from game.rules.grid import COMPASS, Pos, steps_between
from game.terminal.context import Entries, PlayContext
from game.terminal.descriptions.surroundings import thing_name
from game.terminal.numbered_choices import answer

NARROW = 2  # open cells alongside: one in front and one behind


def positions(ctx: PlayContext) -> Entries:
    hero = ctx.hero(ctx.question.hero)
    entries: Entries = []
    for option in ctx.options("move"):
        ground = _Battleground(ctx.view, hero, option.cells or frozenset())
        offered = {planned_position(hero)}
        for label, cell in ground.places():
            if cell and cell not in offered:
                offered.add(cell)
                entries.append(answer(noted(label, ground.notes(cell)), (option.at(cell),)))
    return [*entries, *ctx.entries("swap")]


class _Battleground:
    def __init__(self, view: View, hero: Sheet, cells: frozenset[Pos]) -> None:
        self._view, self._hero, self._chart = view, hero, view.chart
        self._here = hero.pos or view.focus
        self._foes = [figure.pos for figure in view.figures if figure.side == "foe"]
        unsafe = view.chart.hazards() - {self._here}
        self._cells = sorted(cells - unsafe, key=lambda cell: (steps_between(self._here, cell), cell))

    def places(self) -> Iterator[tuple[str, Pos | None]]:
        things = sorted(self._chart.things.values(), key=lambda thing: thing.id)
        yield "Stay where you are", self._here
        if harm := self._chart.harmful.get(self._here):
            yield f"Get out of the {harm.lower()}", self._nearest(lambda cell: cell != self._here)
        if rolling := lanes(self._chart).get(self._here):
            yield f"Get out of the way ({rolling})", self._nearest(lambda cell: cell != self._here)
        if marks_on(self._view, self._here):
            clear = [cell for cell in self._cells if not marks_on(self._view, cell)]
            yield "Step out of the way", min(clear, key=self._risks_a_parting_blow, default=None)
        doors = {thing.pos for thing in things if thing.kind == "door"}
        doorway = self._nearest(doors.__contains__)
        yield self._going(doorway, "the doorway"), doorway
        narrows = self._nearest(lambda cell: cell not in doors and self._openings(cell) <= NARROW)
        yield self._going(narrows, "a place too narrow to be surrounded"), narrows
        for friend in self._view.heroes:
            if friend.id != self._hero.id and (there := planned_position(friend)):
                beside = [cell for cell in self._cells if self._chart.touches(cell, there)]
                yield (
                    f"Get behind {friend.name}",
                    max(self._sheltered(beside, there), key=self._clearance, default=None),
                )
                yield f"Stand beside {friend.name}", min(beside, key=self._clearance, default=None)
        if self._foes:
            yield "Back away", max(self._cells, key=self._clearance)
            yield "Advance", min(self._cells, key=self._clearance)
        else:
            yield from self._blindly()
        if self._here not in self._view.lit:
            yield "Step into the light", self._nearest(self._view.lit.__contains__)
        for thing in things:
            if thing.kind == "item" and not self._chart.touches(self._here, thing.pos):
                within = (cell for cell in self._cells if self._chart.touches(cell, thing.pos))
                yield f"Go to {thing_name(thing)}", next(within, None)

    def notes(self, cell: Pos) -> Iterator[str]:
        yield "" if cell == self._here else whereabouts(self._here, cell)
        beside = sum(self._chart.touches(cell, foe) for foe in self._foes)
        yield f"next to {counted(beside, 'foe')}" if beside else ""
        yield "risks a parting blow" if self._risks_a_parting_blow(cell) else ""
        yield from (f"in the way of {name}" for name in marks_on(self._view, cell))

    def _risks_a_parting_blow(self, cell: Pos) -> bool:
        view = self._view
        winding = {mark.who for mark in view.marks}
        wary = (
            f.pos for f in view.figures if f.side == "foe" and (f.id not in winding or "boss" in f.traits)
        )
        return any(
            self._chart.touches(self._here, foe) and not self._chart.touches(cell, foe) for foe in wary
        )

    def _blindly(self) -> Iterator[tuple[str, Pos]]:
        """Yields a move in each compass direction, for when no foe is in sight."""
        for name, (dx, dy) in list(COMPASS.items())[:4]:
            yield (
                f"Go {name}",
                max((dx * cell.x + dy * cell.y, -n, cell) for n, cell in enumerate(self._cells))[2],
            )

    def _going(self, cell: Pos | None, place: str) -> str:
        back = cell and self._clearance(cell) >= self._clearance(self._here)
        return f"{'Fall back' if back else 'Move up'} to {place}"

    def _sheltered(self, cells: Iterable[Pos], friend: Pos) -> Iterator[Pos]:
        return (cell for cell in cells if self._clearance(cell) > self._clearance(friend))

    def _nearest(self, fits: Callable[[Pos], bool]) -> Pos | None:
        return next(filter(fits, self._cells), None)

    def _clearance(self, cell: Pos) -> int:
        return min((steps_between(cell, foe) for foe in self._foes), default=0)

    def _openings(self, cell: Pos) -> int:
        floor = (
            near for near, _ in neighbours(cell) if self._chart.ground.get(near, Ground.FLOOR) is Ground.FLOOR
        )
        return sum(self._chart.touches(cell, near) for near in floor)
