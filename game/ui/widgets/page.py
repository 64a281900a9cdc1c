"""Base classes for screens: a framed page, and a list of tabs beside the chosen tab's page."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, partial

import pygame as pg

from game.content.paths import ASSETS
from game.ui.input.devices import Press
from game.ui.sprite_cache import load_image
from game.ui.widgets import surfaces, theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Screen
from game.ui.widgets.scroll_pane import stack_height


@cache
def painting(name: str) -> pg.Surface:
    return load_image(ASSETS / "pictures" / f"{name}.png") or pg.Surface((16, 9))


def draw_painting(surface: pg.Surface, name: str) -> None:
    surface.blit(surfaces.covering(painting(name), surface.size))


class Page(Screen):
    """A framed screen over a dimmed one. `close_key` is the command that opened it, which closes it too."""

    close_key = ""

    def backdrop(self, surface: pg.Surface) -> None:
        super().backdrop(surface)
        if not isinstance(self.under, Page):
            surface.blit(surfaces.patch(surface.size, theme.NIGHT, 0, 150))

    def press(self, press: Press) -> None:
        if self.close_key and press.command == self.close_key:
            self.app.close(self)
        else:
            super().press(press)

    def dismiss(self) -> None:
        """Handles a click on the frame's Back button."""
        self.app.close(self)

    def frame(
        self,
        canvas: Canvas,
        title: str,
        wide: float = 960,
        tall: float = 620,
        note: str = "",
        back: str = "Back",
    ) -> Box:
        """Draws the frame, its title and the way back. Returns the room inside."""
        small = canvas.box.h < 500
        margin, pad, head = (5, 12, 44) if small else (16, 20, 58)
        box = Box(0, 0, min(wide, canvas.box.w - 2 * margin), min(tall, canvas.box.h - 2 * margin))
        box.center = canvas.box.center
        canvas.panel(box, theme.PANEL)
        device = self.app.devices.last
        cap = "" if device == "mouse" else self.app.cap("back" if device == "gamepad" else "menu")
        way_back = Box(
            0, box.y + head / 2 - 13, 29 + canvas.width(back, theme.LABEL) + canvas.cap_width(cap), 30
        )
        way_back.right = box.right - pad
        over = canvas.control("close", back, way_back, self.dismiss, stop=False)
        canvas.panel(way_back, theme.FOCUSED if over else theme.BUTTON)
        canvas.text(back, way_back.x + 12, way_back.centery, theme.LABEL)
        canvas.keycap(cap, way_back.right - 6, way_back.centery)
        room = way_back.left - 12 - box.x - pad
        used = canvas.text(title, box.x + pad, way_back.centery, theme.TITLE, room=room).w + 16
        if note and canvas.width(note, theme.NOTE) < room - used:
            canvas.text(note, way_back.left - 12, way_back.centery, theme.NOTE, 1)
        return Box(box.x + pad, box.y + head, box.w - 2 * pad, box.h - head - pad)

    def card(self, canvas: Canvas, title: str, blocks: Sequence[Block], wide: float = 480) -> None:
        """Draws a frame that is no taller than its one column of blocks."""
        tall = stack_height(canvas, blocks, min(wide, canvas.box.w - 32) - 40) + (
            57 if canvas.box.h < 500 else 79
        )
        self.pane("card").draw(canvas, self.frame(canvas, title, wide, tall), blocks)


@dataclass(frozen=True)
class Tab:
    key: Hashable
    label: str
    page: Callable[[], Sequence[Block]]
    icon: str = ""
    note: str = ""


class TabbedPage(Page):
    """A page of tabs. The arrows choose a tab as they pass, and confirm or right enters its page."""

    chosen: Hashable = None
    _entering = False

    def spread(self, canvas: Canvas, room: Box, entries: Sequence[Tab], empty: str = "") -> None:
        """Draws the tabs and the chosen one's page, or the text `empty` if there are none."""
        if not entries:
            self.pane("page").draw(canvas, room, [Paragraph(empty)])
            return
        entry = next((entry for entry in entries if entry.key == self.chosen), entries[0])
        self.chosen = entry.key
        rows = [
            Row(("entry", e.key), e.label, partial(self._enter, e.key), e.icon, e.note, chosen=e is entry)
            for e in entries
        ]
        wide = min(290, room.w * 0.38)
        self.pane("list").draw(canvas, Box(room.x, room.y, wide, room.h), rows)
        self.pane("page").draw(
            canvas, Box(room.x + wide + 16, room.y, room.w - wide - 16, room.h), entry.page()
        )

    @property
    def _inside(self) -> list[Hashable]:
        return [c.key for c in self.controls if c.pane == "page" and c.stop]

    def settle_focus(self) -> bool:
        entering, self._entering = self._entering, False
        if entering and self._inside:
            self.focus = self._inside[0]
        elif self.focused is None and self.chosen is not None:
            self.focus = ("entry", self.chosen)
        else:
            return super().settle_focus()
        return True

    def arrive(self, key: Hashable) -> None:
        if isinstance(key, tuple) and key[0] == "entry":
            if self.focused and self.focused.pane != "list":
                key = ("entry", self.chosen)
            else:
                self._turn_to(key[1])
        elif self.focused and self.focused.pane == "list" and key in self._inside:
            key = self._inside[0]  # the one that happens to lie alongside might give a potion away
        super().arrive(key)

    def back(self) -> None:
        if self.focused and self.focused.pane == "page" and self.app.devices.last != "mouse":
            self.arrive(("entry", self.chosen))
        else:
            super().back()

    def _turn_to(self, key: Hashable) -> None:
        if key != self.chosen:
            self.chosen, self.pane("page").offset = key, 0

    def _enter(self, key: Hashable) -> None:
        self._turn_to(key)
        self._entering = self.app.devices.last != "mouse"
