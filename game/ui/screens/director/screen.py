"""The whole floor with a mark on it, beside the tools."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.content.text_normalisation import place_name
from game.engine.actions import Action
from game.engine.setup import DIRECTOR
from game.rules.grid import Pos
from game.ui.screens.director.tools import TOOLS, creature_rows, particulars
from game.ui.screens.map_page import MapPage
from game.ui.screens.pick import Pick
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.screens.dungeon import DungeonScreen


class DirectorScreen(MapPage):
    """The table's `director` switch must be on. `tools` are keys of `TOOLS`."""

    def __init__(
        self,
        dungeon: "DungeonScreen",
        tools: Sequence[str] = tuple(TOOLS),
        title: str = "The Director’s screen",
    ) -> None:
        self.session, self._tools, self._title = dungeon.session, tools, title
        self.view = self.session.game.view(DIRECTOR)
        super().__init__(dungeon.app, self.view)
        self._news = Paragraph("")

    def compose(self, canvas: Canvas) -> None:
        rows: list[Block] = [
            self._news,
            Paragraph(self._at_the_mark(), theme.NOTE),
            self.pointing_row(),
            Row("find", "Mark a place or a creature", self._find, "icons/map"),
        ]
        for name in self._tools:
            label, icon, use = TOOLS[name]
            rows.append(Row(name, label, partial(use, self), f"icons/{icon}"))
        room = self.frame(canvas, self._title, 1240, 700, self.guide("Nothing here is hidden."))
        self.chart(canvas, room, self.view, self.session.notes, self.cursor, rows)

    def do(self, action: Action) -> None:
        """Takes a Director's action, and says what came of it."""
        session, game = self.session, self.session.game
        told = len(game.events(DIRECTOR))
        if session.act(replace(action, seat=DIRECTOR)):
            words = next((event.text for event in game.events(DIRECTOR, told) if event.text), "Done.")
            self._news = Paragraph(words, theme.NOTE.inked(theme.GOOD))
        else:
            self._news, session.notice = Paragraph(session.notice, theme.NOTE.inked(theme.BAD)), ""
        self.view, self.pane("places").offset = game.view(DIRECTOR), 0
        if action.verb == "jump":
            self.centre_on(self.view)

    def _at_the_mark(self) -> str:
        here = [f"{f.name} ({particulars(f)})" for f in self.view.figures if f.pos == self.cursor]
        here += [thing.name for thing in self.view.chart.things_at(self.cursor)]
        ground = self.view.chart.ground.get(self.cursor)
        return f"At the mark: {', '.join(here) or (ground.name.lower() if ground else 'nothing')}."

    def _find(self) -> None:
        def mark(pos: Pos) -> None:
            self.cursor = pos

        places = [
            Row(("area", name), place_name(name), partial(mark, pos), "icons/map")
            for name, pos in self.view.chart.areas.items()
            if pos.floor == self.cursor.floor
        ]
        creatures = creature_rows(self, self.view.figures, lambda figure: mark(figure.pos))
        self.app.open(Pick(self.app, "Mark what?", [*places, *creatures]))
