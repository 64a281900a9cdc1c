"""Where the panels go, in points: party left, map right, narration and dice below, actions along the foot."""

from dataclasses import dataclass

from game.ui.widgets.canvas import Box


@dataclass(frozen=True)
class HudLayout:
    margin: float
    party: Box
    side: Box
    parchment: Box  # at its widest
    tray: Box
    bar: Box
    clear: Box  # what is left for the dungeon
    dock: Box  # for a scene or a list of choices, in place of the side panels


def lay_out(window: Box) -> HudLayout:
    wide, tall = window.size
    margin = 12 if tall >= 560 else 6
    bar = Box(margin, 0, wide - 2 * margin, 44 if tall >= 560 else 34)
    bar.bottom = tall - margin
    tray = Box(0, 0, min(416, wide * 0.45), 152 if tall >= 640 else 132 if tall >= 470 else 116)
    tray.bottomright = bar.right, bar.top - margin
    parchment = Box(margin - 2, tray.y, tray.left - 2 * margin + 4, tray.h + 4)
    left, right = (264, 184) if wide >= 1200 else (228, 168) if wide >= 840 else (168, 140)
    party = Box(margin, margin, left, tray.top - margin * 1.5)
    side = Box(wide - margin - right, margin, right, tray.top - 2 * margin)
    clear = Box(party.right + margin, margin, side.left - party.right - 2 * margin, side.h)
    dock = Box(0, margin, min(470, wide * 0.42) if side.h >= 380 else bar.w, side.h)
    dock.right = side.right
    return HudLayout(margin, party, side, parchment, tray, bar, clear, dock)
