"""Draws the house rules menu, with its presets as a row of buttons."""

from game.app.menus.house_rules import HouseRulesMenu
from game.ui.screens.menu import MenuScreen
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Box, Canvas


class HouseRulesScreen(MenuScreen):
    menu: HouseRulesMenu

    def compose(self, canvas: Canvas) -> None:
        room = self.frame(canvas, self.menu.title, 1000, 680, self.menu.subtitle)
        presets, tall = list(self.menu.presets()), 40 if room.h > 400 else 32
        pitch = (room.w + 6) / len(presets)
        for n, entry in enumerate(presets):
            label = f"✓ {entry.label}" if entry.chosen else entry.label
            box = Box(room.x + n * pitch, room.y, pitch - 6, tall)
            button(canvas, entry.key, label, box, self.chooser(entry))
        rest = Box(room.x, room.y + tall + 6, room.w, room.h - tall - 6)
        self.pane("rules").draw(canvas, rest, self.blocks(self.menu.rules()))
