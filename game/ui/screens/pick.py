"""One out of a list."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host


class Pick(Page):
    """It closes before the chosen row is pressed."""

    def __init__(self, app: Host, title: str, rows: Sequence[Row], text: str = "") -> None:
        super().__init__(app)
        self.title, self._text = title, text
        self._rows = [replace(row, press=partial(self._take, row.press)) for row in rows]

    def compose(self, canvas: Canvas) -> None:
        blocks: list[Block] = [Paragraph(self._text), *self._rows]
        self.card(canvas, self.title, blocks, 560)

    def _take(self, press: Callable[[], object] | None) -> None:
        self.app.close(self)
        if press:
            press()
