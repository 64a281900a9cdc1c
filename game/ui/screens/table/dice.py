"""Real dice: the table rolls, and says what came up."""

from typing import TYPE_CHECKING

from game.ui.input.devices import Press
from game.ui.kit import theme
from game.ui.kit.blocks import Prose
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import Faces
from game.ui.screens.docked import Asking

if TYPE_CHECKING:
    from game.ui.screens.dungeon import Dungeon


class RealDice(Asking):
    def __init__(self, dungeon: "Dungeon") -> None:
        super().__init__(dungeon)
        assert self.question.dice
        count, sides = self.question.dice
        self._faces = Faces(self, sides, count, count, self._give)

    def compose(self, canvas: Canvas) -> None:
        guides = {"keyboard": f"Type each die, then {self.app.cap('confirm')}.", "mouse": "Click each die."}
        words = [Prose(self.question.text), Prose(self._faces.trouble, theme.NOTE.inked(theme.BAD))]
        guide = guides.get(self.app.devices.last, "Choose each die.")
        head = self.dock(canvas, None, words, self._faces.blocks(), guide)
        canvas.text(self.question.title, head.x, head.centery, theme.TITLE.sized(21), room=head.w)

    def press(self, press: Press) -> None:
        if self.session.narration.overflow or not self._faces.takes(press):
            super().press(press)

    def back(self) -> None:
        self.dungeon.run("menu")

    def _give(self, faces: tuple[int, ...]) -> None:
        if self.session.act(self.question.options[0].showing(*faces), deliberate=False):
            self.app.close(self)
