"""Draws the Director's menu beside a map of the whole floor, on which the mark is moved."""

from functools import partial

from game.app.menus.director import MOST_FORCED_DICE, AskForcedDice, DirectorMenu
from game.rules.grid import Pos
from game.ui.input.devices import Press
from game.ui.screens.map_page import MapPage
from game.ui.screens.menu import MenuScreen
from game.ui.widgets import theme
from game.ui.widgets.blocks import Paragraph
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dice_entry import DiceEntry
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host


class DirectorScreen(MapPage):
    def __init__(self, app: Host, menu: DirectorMenu) -> None:
        self.menu, self._view, self._result = menu, menu.view, menu.result
        self._rows = MenuScreen(app, menu)  # never opened: it only makes the widgets for the menu's items
        super().__init__(app, menu.view, menu.session.game.content.surfaces)

    @property
    def cursor(self) -> Pos:
        return self.menu.mark

    @cursor.setter
    def cursor(self, cell: Pos) -> None:
        self.menu.mark = cell

    def compose(self, canvas: Canvas) -> None:
        view, result = self.menu.view, self.menu.result
        if view.focus.floor != self._view.focus.floor:
            self.centre_on(view)
        if result is not self._result:
            self.pane("status").offset = 0
        self._view, self._result = view, result
        at_the_mark = Paragraph(self.menu.describe_mark(), theme.NOTE)
        news = Paragraph(result.words, theme.NOTE.inked(theme.BAD if result.tone == "bad" else theme.GOOD))
        room = self.frame(canvas, self.menu.title, 1240, 700, self.guide("Nothing here is hidden."))
        rows = [self.pointing_row(), *self._rows.blocks(self.menu.entries())]
        self.chart(canvas, room, view, self.menu.session.notes, self.cursor, rows, [news, at_the_mark])


class ForcedDiceScreen(Page):
    """Asks the Director for the faces that the next dice will show."""

    def __init__(self, app: Host, request: AskForcedDice) -> None:
        super().__init__(app)
        self._faces = DiceEntry(self, 6, 1, MOST_FORCED_DICE, partial(self.close_then, request.done))

    def compose(self, canvas: Canvas) -> None:
        trouble = self._faces.trouble
        pen = theme.NOTE.inked(theme.BAD if trouble else theme.DIM)
        words = Paragraph(trouble or "They come up in this order.", pen)
        self.card(canvas, "Force the next dice", [words, *self._faces.blocks()])

    def press(self, press: Press) -> None:
        if not self._faces.takes(press):
            super().press(press)
