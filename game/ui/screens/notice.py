"""Something to be told, or to be sure of."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.kit.blocks import Block, Prose
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page

if TYPE_CHECKING:
    from game.ui.app import App


class Notice(Page):
    def __init__(
        self, app: "App", title: str, text: str, deed: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._deed = title, text, deed

    def compose(self, canvas: Canvas) -> None:
        blocks: list[Block] = [
            Prose(self.text),
            Row("no", "Not yet" if self._deed else "Very well", self.back),
        ]
        if self._deed:
            blocks.append(Row("yes", *self._deed))
        self.card(canvas, self.title, blocks, 560)
