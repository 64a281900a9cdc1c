"""Draws a menu that is only read, such as the bestiary or the hero sheets."""

from game.app.menu import Menu, Section
from game.ui.screens.menu import MenuScreen
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.screen import Host


class ReferenceScreen(MenuScreen):
    """Shows a menu of pages. `closer` is the command that opened it, which closes it too."""

    def __init__(self, app: Host, menu: Menu, closer: str, size: tuple[int, int] = (960, 620)) -> None:
        super().__init__(app, menu)
        self.close_key, self.size = closer, size

    def compose(self, canvas: Canvas) -> None:
        items = list(self.menu.items())
        if any(isinstance(item, Section) for item in items):
            super().compose(canvas)
        else:  # an empty book is as large as a full one
            self.pane("page").draw(
                canvas, self.frame(canvas, self.menu.title, *self.size), self.blocks(items)
            )
