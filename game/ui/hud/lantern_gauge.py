"""The lantern's three settings, under a gauge of its oil where that runs out."""

from collections.abc import Callable
from functools import partial

from game.app.descriptions.lanterns import oil_words
from game.engine.view import Oil, View
from game.rules.lanterns import BURN, OIL_WARNINGS, SETTINGS
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import TextStyle

SETTINGS_ROW, OIL_ROW, GAP = 36, 34, 6
ROOMY = 300  # the least height of a column that can spare room for the settings
PIPS = 20


def draw_lantern(
    canvas: Canvas, corner: Box | None, column: Box, view: View, cap: str, run: Callable[[str], object]
) -> Box:
    """Draws the panel in its `corner`, or else at the foot of `column`. Returns what is left of that."""
    roomy, place = bool(corner) or column.h >= ROOMY, corner or column
    height = (SETTINGS_ROW if roomy else 0) + (OIL_ROW + (0 if roomy else GAP) if view.oil else 0)
    if not height:
        return column
    box = Box(place.x, place.bottom - height, place.w, height)
    canvas.section(_draw_panel, box, view.lantern, view.oil, roomy, cap, run)
    return column if corner else Box(column.x, column.y, column.w, column.h - height - GAP)


def _draw_panel(
    canvas: Canvas,
    box: Box,
    setting: str,
    oil: Oil | None,
    roomy: bool,
    cap: str,
    run: Callable[[str], object],
) -> None:
    canvas.panel(box, theme.PANEL)
    right = box.right - 8
    if oil:
        row = Box(box.x + 8, box.y + 4, box.w - 16, OIL_ROW)
        row.w = canvas.keycap(cap, right, row.centery) - 6 - row.x
        _draw_oil(canvas, row, oil, "Oil" if roomy else setting.capitalize())
        canvas.control("oil", "Oil", row, partial(run, "refill" if roomy else "lantern"), stop=False)
    elif cap:
        right = canvas.keycap(cap, right, box.centery) - 4
    if roomy:
        _draw_settings(canvas, Box(box.x + 8, box.bottom - 30, right - box.x - 8, 24), setting, run)


def _draw_oil(canvas: Canvas, row: Box, oil: Oil, title: str) -> None:
    colour = theme.BAD if oil.now <= OIL_WARNINGS[0] * BURN["bright"] else theme.GOLD
    if row.w > 170:
        canvas.picture("icons/lantern", Box(row.x, row.y, 30, 32), grey=not oil.now)
        row = Box(row.x + 34, row.y, row.w - 34, row.h)
    left = canvas.text(title, row.x, row.y + 9, TextStyle(14, colour, "Bold")).right + 4
    canvas.text(oil_words(oil), row.right, row.y + 9, TextStyle(13), 1, row.right - left)
    canvas.gauge(Box(row.x, row.y + 20, row.w, 9), -(-PIPS * oil.now // oil.most), PIPS, colour)


def _draw_settings(canvas: Canvas, row: Box, setting: str, run: Callable[[str], object]) -> None:
    """Draws the settings from dark to bright. The one in use is raised and bold, as well as gold."""
    names = SETTINGS[::-1]
    widths = [canvas.width(name.capitalize(), TextStyle(13, face="Bold")) for name in names]
    spare, x = (row.w - sum(widths)) / len(names), row.x
    for name, width in zip(names, widths, strict=True):
        box = Box(x, row.y, width + spare - 2, row.h)
        x += width + spare
        label, chosen = name.capitalize(), name == setting
        over = canvas.control(("lantern", name), label, box, partial(run, name), stop=False)
        canvas.panel(box, theme.CHOSEN if chosen else theme.BUTTON if over else theme.SLOT)
        pen = (
            TextStyle(13, theme.GOLD, "Bold") if chosen else TextStyle(13, theme.TEXT if over else theme.DIM)
        )
        canvas.text(label, *box.center, pen, 0.5, box.w - 4)
