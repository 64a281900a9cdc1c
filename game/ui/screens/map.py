"""The whole known map: travel to any part of it, or pin a note there."""

from collections.abc import Callable, Mapping
from functools import partial

from game.app.descriptions.rules import floor_name, goal_checklist
from game.content.text_normalisation import place_name
from game.rules.grid import Pos, steps_between
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.map_note import MapNoteScreen
from game.ui.screens.map_page import MapPage
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas


class MapScreen(MapPage):
    """Shows the map beside a list of places. "Move the mark" hands the arrows to a cursor."""

    close_key, after_pointing, decides = "map", "travel", True

    def __init__(self, dungeon: DungeonHost) -> None:
        presenter = dungeon.presenter
        super().__init__(
            dungeon.app, presenter.view, presenter.game.content.surfaces, presenter.session.old_map
        )
        self._dungeon, self._presenter = dungeon, dungeon.presenter
        known = (*self._old.ground, *self._presenter.view.chart.ground)
        self._known_floors = sorted({pos.floor for pos in known})
        self.focus = ("floor", self.cursor.floor)

    def compose(self, canvas: Canvas) -> None:
        presenter = self._presenter
        places = {
            ("area", name): pos
            for name, pos in (*self._old.areas.items(), *presenter.view.chart.areas.items())
        }
        places |= {("note", str(pos)): pos for pos in (*self._old.notes, *presenter.notes)}
        focused = (pos for key, pos in places.items() if key == self.focus and self._in_view(pos))
        shown = next(focused, self.cursor)
        title = ": ".join(filter(None, ("Map", floor_name(self.app.content, self.cursor.floor))))
        room = self.frame(
            canvas, title, 1240, 700, self.guide("Mark a place, then travel there or pin a note.")
        )
        self.chart(canvas, room, presenter.view, presenter.notes, shown, self._rows())

    def clicked_again(self) -> None:
        self._travel(self.cursor)

    def _rows(self) -> list[Block]:
        presenter, view = self._presenter, self._presenter.view
        pin = "Change the note at the mark" if self.cursor in presenter.notes else "Pin a note at the mark"
        rows: list[Block] = [
            *self._floors(),
            self.pointing_row(),
            Row("travel", "Travel to the mark", partial(self._travel, self.cursor), "icons/move"),
            Row("pin", pin, self._write_note, "icons/note"),
        ]
        old_notes = {pos: words for pos, words in self._old.notes.items() if pos not in presenter.notes}
        old_areas = {name: pos for name, pos in self._old.areas.items() if name not in view.chart.areas}
        rows += self._places("Travel to", presenter.notes, view.chart.areas, self._travel)
        rows += self._places("From earlier attempts", old_notes, old_areas, partial(setattr, self, "cursor"))
        if view.goal:
            rows += [HeadingBlock("Goal"), *(Paragraph(line, theme.NOTE) for line in goal_checklist(view))]
        return rows

    def _write_note(self) -> None:
        self.app.open(MapNoteScreen(self.app, self._presenter.notes, self.cursor))

    def _in_view(self, pos: Pos) -> bool:
        return pos.floor == self.cursor.floor

    def _floors(self) -> list[Block]:
        """Returns a row for each floor of which anything is known, if there are several."""
        content, view = self.app.content, self._presenter.view
        if len(self._known_floors) < 2:
            return []
        rows: list[Block] = [
            Row(
                ("floor", floor),
                floor_name(content, floor) or f"Floor {floor + 1}",
                partial(self.centre_on, view, floor),
                aside="here" if floor == view.focus.floor else "",
                chosen=floor == self.cursor.floor,
            )
            for floor in self._known_floors
        ]
        return [HeadingBlock("Floors"), *rows, HeadingBlock("The mark")]

    def _places(
        self, heading: str, notes: Mapping[Pos, str], areas: Mapping[str, Pos], go: Callable[[Pos], object]
    ) -> list[Block]:
        """Returns rows for the notes and places on the floor that is shown, nearest first."""
        view = self._presenter.view
        rows = [
            Row(("note", str(pos)), words, partial(go, pos), "icons/note")
            for pos, words in notes.items()
            if self._in_view(pos)
        ]
        rows += [
            Row(("area", name), place_name(name), partial(go, pos), aside="here" if name == view.area else "")
            for name, pos in sorted(areas.items(), key=lambda area: steps_between(area[1], view.focus))
            if self._in_view(pos)
        ]
        return [HeadingBlock(heading), *rows] if rows else []

    def _travel(self, goal: Pos) -> None:
        presenter = self._presenter
        self.app.close(self)
        if presenter.fighting or presenter.gamble:
            presenter.refuse("There is no travelling in the middle of a fight.")
        elif goal in self._old.ground and goal not in presenter.view.chart.ground:
            presenter.refuse("That is only on the old map. You must find your own way there.")
        elif self._dungeon.catch_up():
            self._dungeon.controller.travel(goal)
