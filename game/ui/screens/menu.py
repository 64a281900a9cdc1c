"""Draws any `Menu`: as a card, or as a list of sections beside the open one."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

from game.app.menu import (
    DieChart,
    Entry,
    Heading,
    Item,
    Menu,
    Next,
    Portrait,
    Section,
    Selector,
    Statistics,
    Text,
)
from game.errors import Refused
from game.ui.input.devices import Press
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, ChartRow, HeadingBlock, Paragraph, PortraitBlock, ScoreBoxes
from game.ui.widgets.buttons import Row, Stepper, button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Control
from game.ui.widgets.page import Tab, TabbedPage
from game.ui.widgets.screen import Host

PENS = {
    "plain": theme.BODY,
    "note": theme.NOTE,
    "faint": theme.NOTE.inked(theme.FAINT),
    "small": theme.BODY.sized(16),
    "small bad": theme.BODY.sized(16).inked(theme.BAD),
    "warning": theme.STRONG.inked(theme.GOLD),
    "title": theme.NAME.inked(theme.GOLD),
    "good": theme.STRONG.inked(theme.GOOD),
    "bad": theme.STRONG.inked(theme.BAD),
    "bad note": theme.NOTE.inked(theme.BAD),
    "quote": theme.BODY._replace(face="It"),
}
COST_COLOURS = {"note": theme.DIM, "good": theme.GOOD, "bad": theme.BAD}


def entry_row(entry: Entry, press: Callable[[], object]) -> Row:
    """Returns the button for an entry."""
    colour = COST_COLOURS.get(entry.tone, theme.GOLD) if isinstance(entry.tone, str) else entry.tone
    barred = bool(entry.barred)
    return Row(
        entry.key, entry.label, press, entry.icon, entry.detail, entry.cost, colour, "", entry.chosen, barred
    )


def entry_rows(app: Host, entries: Iterable[Entry]) -> list[Row]:
    """Returns buttons for a screen that lays a menu out itself. The entries may not refuse."""

    def press(entry: Entry) -> None:
        app.follow(entry.choose())

    return [entry_row(entry, partial(press, entry)) for entry in entries]


class MenuScreen(TabbedPage):
    """Draws a menu. A subclass may give it a picture of its own, but takes its logic from the items."""

    size = (1000, 620)  # of a menu with sections

    def __init__(self, app: Host, menu: Menu, card_width: int = 560) -> None:
        super().__init__(app)
        self.menu, self.card_width, self.refusal = menu, card_width, ""
        self.focus = self.chosen = menu.start
        self._pressed: tuple[Hashable, float] | None = None  # the section, and how far down it

    def compose(self, canvas: Canvas) -> None:
        items = list(self.menu.items())
        if any(isinstance(item, Section) for item in items):
            room = self.frame(canvas, self.menu.title, *self.size, self.menu.subtitle)
            self.draw_sections(canvas, room, items)
        else:
            self.chosen = None
            blocks = [*self.blocks(items), Paragraph(self.refusal, PENS["bad"])]
            self.card(canvas, self.menu.title, blocks, self.card_width)

    def draw_sections(self, canvas: Canvas, room: Box, items: list[Item]) -> None:
        """Draws the sections as tabs, over their status or a refusal, and any other entries as buttons."""
        sections = [item for item in items if isinstance(item, Section)]
        buttons = [item for item in items if isinstance(item, Entry)]
        foot = Box(room.x, room.bottom - 40, min(290, room.w * 0.38), 40)
        if buttons:
            room.h -= 48
        current = next((section for section in sections if section.key == self.chosen), sections[0])
        if status := self.refusal or current.status:
            pen = theme.LABEL.inked(theme.BAD if self.refusal else theme.GOLD)
            room.h -= canvas.depth(status, room.w, pen) + 6
            canvas.prose(status, Box(room.x, room.bottom + 8, room.w, 0), pen, 1)
        tabs = [Tab(s.key, s.label, partial(self._page, s), s.icon, s.detail) for s in sections]
        self.spread(canvas, room, tabs)
        for n, entry in enumerate(buttons):
            along = n / (len(buttons) - 1) if len(buttons) > 1 else 1
            button(
                canvas, entry.key, entry.label, foot.move((room.w - foot.w) * along, 0), self.chooser(entry)
            )

    def blocks(self, items: Iterable[Item]) -> list[Block]:
        return [self.block(item) for item in items]

    def block(self, item: Item) -> Block:
        """Returns the widget for one item."""
        match item:
            case Text(words, tone):
                return Paragraph(words, PENS[tone] if isinstance(tone, str) else theme.TITLE.inked(tone))
            case Heading(words):
                return HeadingBlock(words)
            case Portrait(picture, name, detail):
                return PortraitBlock(picture, name, detail)
            case Statistics(values):
                return ScoreBoxes(values)
            case DieChart(name, values):
                return ChartRow(name, values)
            case Selector(key, label, values, index, choose, detail):
                return Stepper(key, label, values, index, partial(self.run, choose), detail, free=item.free)
            case Entry():
                return entry_row(item, self.chooser(item))
        raise TypeError(f"{item} cannot stand within a section")

    def chooser(self, entry: Entry) -> Callable[[], None]:
        """Returns what pressing an entry does."""
        return partial(self.refuse, entry.barred) if entry.barred else partial(self.run, entry.choose)

    def run(self, choose: Callable[..., Next], *given: object) -> None:
        """Makes a choice, and goes wherever it leads."""
        try:
            result = choose(*given)
        except Refused as refusal:
            self.refuse(str(refusal))
            return
        if self.menu.closes_on_choice:
            self.app.close(self)
        self.app.follow(result)

    def uncover(self) -> None:
        self.menu.refresh()

    def refuse(self, why: str) -> None:
        self.refusal = why
        self.app.sound.cue("refuse")

    def show_section(self, key: Hashable) -> None:
        self.focus = None
        self._enter(key)

    def press(self, press: Press) -> None:
        self.refusal = ""
        super().press(press)

    def click(self, x: float, y: float, button: int) -> None:
        self.refusal = ""
        super().click(x, y, button)

    def activate(self, control: Control) -> None:
        self._pressed = (self.chosen, control.rect.y) if control.pane == "page" else None
        super().activate(control)

    def back(self) -> None:
        if self.focused and self.focused.pane == "page" and self.app.devices.last != "mouse":
            super().back()
        else:
            self.app.sound.cue("back")
            self.dismiss()

    def dismiss(self) -> None:
        self.app.follow(self.menu.leave())

    def settle_focus(self) -> bool:
        """Gives the focus to the nearest row if the one that was pressed has gone, as a thing sold has."""
        rows = [control for control in self.controls if control.pane == "page" and control.stop]
        if self.focused or not rows or not self._pressed or self._pressed[0] != self.chosen:
            return super().settle_focus()
        y = self._pressed[1]
        self.focus, self._pressed = min(rows, key=lambda row: abs(row.rect.y - y)).key, None
        return True

    def _page(self, section: Section) -> list[Block]:
        return self.blocks(section.items())
