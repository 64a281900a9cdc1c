"""Asks for the faces of real dice that the table has rolled."""

from game.ui.input.devices import Press
from game.ui.screens.docked_panel import QuestionPanel
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.illustrated_page import close_answered, draw_chooser, draw_page
from game.ui.widgets import theme
from game.ui.widgets.blocks import Paragraph
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dice_entry import DiceEntry


class RealDicePanel(QuestionPanel):
    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon)
        assert self.question.dice
        count, sides = self.question.dice
        self._faces = DiceEntry(self, sides, count, count, self._give)

    def compose(self, canvas: Canvas) -> None:
        guides = {"keyboard": f"Type each die, then {self.app.cap('confirm')}.", "mouse": "Click each die."}
        words = [Paragraph(self.question.text), Paragraph(self._faces.trouble, theme.NOTE.inked(theme.BAD))]
        guide = guides.get(self.app.devices.last, "Choose each die.")
        if page := self.presenter.pages.asking:
            asked = f"{self.question.text} {self.question.title}."
            spread = draw_page(
                self, canvas, page, self._faces.blocks(), self._faces.trouble or guide, asked=asked
            )
            draw_chooser(canvas, spread.caption, self.presenter, self.presenter.actor)
            return
        head = self.dock(canvas, None, words, self._faces.blocks(), guide)
        canvas.text(self.question.title, head.x, head.centery, theme.TITLE.sized(21), room=head.w)

    def press(self, press: Press) -> None:
        if self.presenter.narration.overflow or not self._faces.takes(press):
            super().press(press)

    def back(self) -> None:
        self.dungeon.run("menu")

    def _give(self, faces: tuple[int, ...]) -> None:
        if self.presenter.act(self.question.options[0].showing(*faces), deliberate=False):
            close_answered(self)
