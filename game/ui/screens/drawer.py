"""A grid of choices that opens along the foot of the window, so that the dungeon stays in sight."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from game.ui.hud.layout import lay_out
from game.ui.input.devices import Press
from game.ui.screens.docked_panel import DockedPanel
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.blocks import GAP, Block
from game.ui.widgets.buttons import Row, button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.scroll_pane import BAR
from game.ui.widgets.theme import BAD, DIM, FAINT, GOLD, TEXT, TextStyle

PAD, CELL, ICON, BACK, ONE_LINE = 8, 35, 34, 70, 150
NAME, ASIDE, DETAIL = TextStyle(14), TextStyle(13, GOLD, "Bold"), TextStyle(14, TEXT, "Regular")
TITLE = TextStyle(16, GOLD, "Bold")


class Drawer(DockedPanel):
    """Shows each of its `rows` as a small cell, and the note of the one in focus above them all."""

    close_key = ""
    heading = ""

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon)
        self.presenter.notice = ""

    def rows(self, canvas: Canvas) -> list[Row]:
        raise NotImplementedError

    @property
    def subject(self) -> int | None:
        """The figure that the choice in focus is about."""
        return None

    def compose(self, canvas: Canvas) -> None:
        rows, layout = self.rows(canvas), lay_out(canvas.box)
        box, roomy = layout.bar.copy(), layout.lantern is not None
        wide, title = box.w - 2 * PAD, min(canvas.width(self.heading, TITLE) + 14, box.w * 0.22)
        pen, room = DETAIL if roomy else DETAIL.sized(13), wide - title - BACK - 8
        across = max(1, int((wide - BAR + GAP) // (_cell_width(canvas, rows) + GAP)))
        groups = (rows[n : n + across] for n in range(0, len(rows), across))
        lines = [
            _Line(cells, across, min(cells, key=lambda row: row.key != self.focus).key) for cells in groups
        ]
        grid = min(len(lines), 3 if roomy else 2) * (CELL + GAP) - GAP
        # As deep as the longest note needs, so that nothing moves with the focus.
        head = max([28, *(canvas.depth(row.note, room, pen) + 2 for row in rows)])
        box.h = min(head + grid + 2 * PAD + 2, canvas.box.h * 0.62)
        box.bottom, head = layout.bar.bottom, box.h - grid - 2 * PAD - 2
        self.dungeon.panels.draw_above(canvas, box, self.subject)
        canvas.panel(box, theme.PANEL)
        top = Box(box.x + PAD, box.y + PAD - 2, wide, head)
        canvas.label(self.heading, Box(top.x + 2, top.y, title - 8, max(28, min(head, 36))), TITLE)
        if focused := next((row for row in rows if row.key == self.focus), None):
            words, note = self.presenter.notice or focused.note, Box(top.x + title, top.y, room, head)
            note.y += max(0, (28 - canvas.depth(words, room, pen)) / 2)
            canvas.fit(words, note, pen.inked(BAD if focused.barred or self.presenter.notice else TEXT))
        self.pane("rows").draw(canvas, Box(top.x, box.bottom - PAD - grid, wide, grid), lines)
        button(canvas, "close", "Back", Box(top.right - BACK, top.y, BACK, 27), self.back, stop=False)

    def press(self, press: Press) -> None:
        if press.command == self.close_key and not press.again:
            self.back()
        else:
            super().press(press)


def _cell_width(canvas: Canvas, rows: Sequence[Row]) -> float:
    """Returns the width in which each label fits, a long one on two lines."""

    def needed(row: Row) -> float:
        words = canvas.width(row.label, NAME) * 0.92
        beside = canvas.width(row.aside, ASIDE) + canvas.cap_width(row.cap) + 4 * bool(row.cap)
        return ICON + min(words, max(ONE_LINE, words * 0.5 + 40)) + beside + 12

    return max(map(needed, rows), default=1)


@dataclass
class _Line(Block):
    """One line of the grid. Its key is that of its cell in focus, for the pane to follow."""

    cells: Sequence[Row]
    across: int
    key: Hashable = None

    def height(self, canvas: Canvas, width: float) -> float:
        return CELL

    def draw(self, canvas: Canvas, box: Box) -> None:
        pitch = (box.w + GAP) / self.across
        for n, row in enumerate(self.cells):
            _draw_cell(canvas, Box(box.x + n * pitch, box.y, pitch - GAP, box.h), row)


def _draw_cell(canvas: Canvas, box: Box, row: Row) -> None:
    focused = canvas.control(row.key, row.label, box, row.press)
    canvas.panel(box, theme.FOCUSED if focused else theme.SLOT if row.barred else theme.BUTTON)
    if row.icon:
        canvas.picture(row.icon, Box(box.x + 1, box.y, ICON - 2, box.h), grey=row.barred)
    right = canvas.keycap(row.cap, box.right - 5, box.centery) - (4 if row.cap else 1)
    if row.aside:
        pen = ASIDE.inked(FAINT if row.barred else row.aside_colour)
        right = canvas.text(row.aside, right, box.centery, pen, 1).left - 3
    ink = (DIM if focused else FAINT) if row.barred else GOLD if focused else TEXT
    canvas.label(row.label, Box(box.x + ICON, box.y + 2, right - box.x - ICON, box.h - 3), NAME.inked(ink))
