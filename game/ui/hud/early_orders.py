"""The row of plates on which waiting players choose their orders."""

from game.app.descriptions.options import headline
from game.app.descriptions.text_formatting import dotted
from game.ui.gameplay.early_orders import EarlyOrder
from game.ui.gameplay.seats import Seats
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import INK, PanelStyle, TextStyle

TALL, WIDEST, GAP = 40, 400, 4
HELP = "Left or right to choose, and confirm"


def draw_early_orders(canvas: Canvas, strip: Box, orders: list[EarlyOrder], seats: Seats) -> None:
    wide = min(WIDEST, (strip.w + GAP) / max(len(orders), 1)) - GAP
    left = strip.centerx - (len(orders) * (wide + GAP) - GAP) / 2
    for n, order in enumerate(orders):
        plate, colour = Box(left + n * (wide + GAP), strip.y, wide, strip.h), seats.colour(order.seat)
        name, strong = seats.name(order.seat), TextStyle(14, INK, "Bold")
        tab = plate.move_to(w=min(canvas.width(name, strong) + 16, wide / 4))
        canvas.panel(plate, PanelStyle(theme.PANEL.fill, colour))
        canvas.fill(tab, colour, 3)
        canvas.text(name, *tab.center, strong, 0.5, tab.w - 6)
        room = Box(tab.right + 6, plate.y, plate.right - tab.right - 12, plate.h)
        words = dotted(order.option.label, headline(order.option))
        canvas.text("◀", room.x, room.y + 14, TextStyle(12, colour))
        canvas.text("▶", room.right, room.y + 14, TextStyle(12, colour), 1)
        canvas.text(words, room.centerx, room.y + 14, TextStyle(15), 0.5, room.w - 32)
        note = TextStyle(12, theme.BAD if order.warning else theme.DIM)
        canvas.text(order.warning or HELP, room.centerx, room.bottom - 10, note, 0.5, room.w)
