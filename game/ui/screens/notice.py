"""Something to be told, or to be sure of."""

from collections.abc import Callable

from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host


class Notice(Page):
    def __init__(
        self, app: Host, title: str, text: str, deed: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._deed = title, text, deed

    def compose(self, canvas: Canvas) -> None:
        blocks: list[Block] = [
            Paragraph(self.text),
            Row("no", "Not yet" if self._deed else "Very well", self.back),
        ]
        if self._deed:
            blocks.append(Row("yes", *self._deed))
        self.card(canvas, self.title, blocks, 560)
