"""Where the panels float, in points: party top left, map top right, and all else along the foot."""

from dataclasses import dataclass

from game.ui.widgets.canvas import Box

GAP = 6


@dataclass(frozen=True)
class HudLayout:
    party: Box
    side: Box
    parchment: Box  # at its tallest: it grows upwards from a strip
    strip: Box  # what is kept free for a round's narration
    prompt: Box  # for an offer of LUCK or a duel's turn
    tray: Box
    bar: Box  # the whole foot of the window
    slots: Box
    gold: Box
    lantern: Box | None  # None in a narrow window, where it stands under the cards
    clear: Box  # what is left for the dungeon
    dock: Box  # for a scene, in place of the side panels

    def keep_above(self, panel: Box) -> None:
        """Shortens whatever a panel has grown up into."""
        for box in (self.party, self.side, self.clear, self.dock):
            if box.colliderect(panel):
                box.h = panel.top - GAP - box.y


def lay_out(window: Box) -> HudLayout:
    wide, tall = window.size
    roomy = wide >= 1200 and tall >= 560
    margin = 10 if roomy else 6
    bar = Box(margin, 0, wide - 2 * margin, 60 if roomy else 46 if tall >= 470 else 34)
    bar.bottom = tall - margin
    gold = _part(bar, bar.right - (184 if roomy else 112), bar.right)
    lantern = Box(margin, bar.bottom - 74, 204, 74) if roomy else None
    slots = _part(bar, lantern.right + GAP if lantern else bar.x, gold.left - GAP)
    tray = Box(0, 0, 244 if roomy else 180, 58 if roomy else 46)
    tray.bottomright = bar.right, bar.top - GAP
    left, right = (256, 160) if roomy else (204, 150) if wide >= 840 else (156, 124)
    strip = Box(slots.x, 0, min(tray.left - GAP - slots.x, 680), 90 if roomy else 61)
    strip.bottom = tray.bottom + 2
    tray.left = strip.right + GAP
    parchment, prompt = (_raised(strip, height) for height in ((178, 132) if roomy else (120, 116)))
    party = Box(margin, margin, left, strip.top - GAP - margin)
    side = Box(bar.right - right, margin, right, party.h)
    clear = _part(party, party.right + GAP, side.left - GAP)
    dock = _part(party, bar.right - (min(470, wide * 0.42) if party.h >= 380 else bar.w), bar.right)
    return HudLayout(party, side, parchment, strip, prompt, tray, bar, slots, gold, lantern, clear, dock)


def _part(row: Box, left: float, right: float) -> Box:
    return Box(left, row.y, right - left, row.h)


def _raised(box: Box, height: float) -> Box:
    return Box(box.x, box.bottom - height, box.w, height)
