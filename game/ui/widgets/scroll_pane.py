"""A column of blocks that scrolls when it is too long."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import accumulate

from game.ui.widgets import theme
from game.ui.widgets.blocks import GAP, Block
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Control

LINE = 44
BAR = 16


def stack_height(canvas: Canvas, blocks: Sequence[Block], width: float) -> float:
    return sum(block.height(canvas, width) + GAP for block in blocks) - GAP


class ScrollPane:
    """Scrolls to follow the focus. If it holds only text, it takes the focus itself."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.box = Box()
        self.offset = self.most = 0.0
        self._followed: Hashable = None

    def scroll(self, by: float) -> bool:
        before, self.offset = self.offset, max(0, min(self.most, self.offset + by))
        return self.offset != before

    def page(self, way: int) -> bool:
        return self.scroll(way * max(LINE, self.box.h - LINE))

    def rewind(self) -> None:
        """Scrolls to the top, or as near it as leaves the focus in sight."""
        self.offset, self._followed = 0, None

    def stay(self, key: Hashable) -> None:
        """Stops the pane from scrolling to `key`, so that a list does not move under the mouse."""
        self._followed = key

    def read_on(self, way: int, onward: Control | None) -> bool:
        """Scrolls a little, if moving the focus to `onward` would jump over words that are out of sight."""
        if onward and onward.pane == self.name and self.box.inflate(0, 2 * LINE).colliderect(onward.rect):
            return False
        return self.scroll(way * LINE)

    def draw(self, canvas: Canvas, box: Box, blocks: Sequence[Block]) -> None:
        self.box, width = box, box.w
        heights = [block.height(canvas, width) for block in blocks]
        if sum(heights) + GAP * (len(blocks) - 1) > box.h + 0.5:
            width -= BAR
            heights = [block.height(canvas, width) for block in blocks]
        tops = [0, *accumulate(height + GAP for height in heights)]
        self.most = tops[-1] - GAP - box.h if width < box.w else 0
        keys = [block.key for block in blocks]
        if canvas.focus != self._followed and canvas.focus is not None and canvas.focus in keys:
            n = keys.index(canvas.focus)
            peek = min(LINE * 0.6, max(0, box.h - heights[n]) / 2)
            self.offset = min(max(self.offset, tops[n] + heights[n] + peek - box.h), tops[n] - peek)
        self._followed = canvas.focus
        self.scroll(0)
        # The controls just out of sight are laid out too, for the arrows to reach.
        seen = [n for n in range(len(blocks)) if -heights[n] < tops[n] - self.offset < box.h] or [0]
        first = next((n for n in range(seen[0] - 1, -1, -1) if keys[n] is not None), seen[0])
        last = next((n for n in range(seen[-1] + 1, len(keys)) if keys[n] is not None), seen[-1])
        with canvas.within(box, self.name, scrolled=self.offset > 0):
            if self.most and all(key is None for key in keys):
                canvas.control(self.name, "", box, partial(self.page, 1))
            for n, block in enumerate(blocks):
                if first <= n <= last or (block.key is not None and block.key == canvas.focus):
                    block.draw(canvas, Box(box.x, box.y + tops[n] - self.offset, width, heights[n]))
        if self.most:
            self._draw_bar(canvas, Box(box.right - BAR + 4, box.y, BAR - 4, box.h))

    def _draw_bar(self, canvas: Canvas, track: Box) -> None:
        length = max(24, track.h * track.h / (track.h + self.most))

        def slide(_: float, y: float) -> None:
            self.scroll((y - track.y - length / 2) / max(1, track.h - length) * self.most - self.offset)

        held = canvas.control(
            (self.name, "bar"), "", track.inflate(8, 0), point=slide, stop=False, drags=True
        )
        canvas.fill(track.inflate(-6, 0), theme.NIGHT, 3, 150)
        thumb = Box(track.x + 1, track.y + (track.h - length) * self.offset / self.most, track.w - 2, length)
        canvas.fill(
            thumb, theme.GOLD if held or canvas.focus == self.name else theme.shade(theme.BRASS, 0.75), 4
        )
