"""The whole known map: travel to any part of it, or pin a note there."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.spelling import place_name
from game.rules.grid import Pos, steps_between
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Heading, Prose
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Canvas
from game.ui.screens.charted import Charted
from game.ui.screens.note import NoteWriter

if TYPE_CHECKING:
    from game.ui.screens.dungeon import Dungeon


class MapScreen(Charted):
    """The list leads to any place by name. "Point on the map" hands the arrows to a cursor."""

    closer, after_pointing, decides = "map", "travel", True

    def __init__(self, dungeon: "Dungeon") -> None:
        super().__init__(dungeon.app, dungeon.session.view)
        self._dungeon, self._session = dungeon, dungeon.session

    def compose(self, canvas: Canvas) -> None:
        session = self._session
        places = {("area", name): pos for name, pos in session.view.chart.areas.items()}
        places |= {("note", str(pos)): pos for pos in session.notes}
        shown = next((pos for key, pos in places.items() if key == self.focus), self.cursor)
        room = self.frame(
            canvas, "Map", 1240, 700, self.guide("Mark a place, then travel there or pin a note.")
        )
        self.chart(canvas, room, session.view, session.notes, shown, self._rows())

    def clicked_again(self) -> None:
        self._travel(self.cursor)

    def _rows(self) -> list[Block]:
        session, view = self._session, self._session.view
        pin = "Change the note at the mark" if self.cursor in session.notes else "Pin a note at the mark"
        rows: list[Block] = [
            self.pointing_row(),
            Row("travel", "Travel to the mark", partial(self._travel, self.cursor), "icons/move"),
            Row(
                "pin",
                pin,
                lambda: self.app.open(NoteWriter(self.app, session.notes, self.cursor)),
                "icons/note",
            ),
            Heading("Travel to"),
        ]
        for pos, words in session.notes.items():
            rows.append(Row(("note", str(pos)), words, partial(self._travel, pos), "icons/note"))
        for name, pos in sorted(
            view.chart.areas.items(), key=lambda area: steps_between(area[1], view.focus)
        ):
            rows.append(
                Row(
                    ("area", name),
                    place_name(name),
                    partial(self._travel, pos),
                    aside="here" * (name == view.area),
                )
            )
        if view.goal:
            rows += [
                Heading("Goal"),
                *(Prose(f"{'✓' if aim.met else '•'} {aim.words}", theme.NOTE) for aim in view.goal),
            ]
        return rows

    def _travel(self, goal: Pos) -> None:
        self.app.close(self)
        if self._session.fighting:
            self._session.refuse("There is no travelling in the middle of a fight.")
        elif self._dungeon.catch_up():
            self._dungeon.reins.travel(goal)
