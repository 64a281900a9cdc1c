"""A short card for each companion, under those of the heroes."""

from functools import partial

from game.app.descriptions.shops_and_companions import DOING
from game.app.descriptions.text_formatting import score
from game.engine.view import CompanionCard, View
from game.ui.hud.hero_cards import COMPACT_WIDTH, OnPick, draw_cards
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import SMALL, STRONG, TextStyle

TALLEST, GAP = 42, 4
MOST_OF_COLUMN = 0.35


def draw_party(
    canvas: Canvas, column: Box, view: View, acting: int, pick: OnPick, *, stores: bool = False
) -> None:
    """Draws the heroes' cards, and then the companions'."""
    cards = view.companions
    pitch = min(TALLEST + GAP, column.h * MOST_OF_COLUMN / max(len(cards), 1))
    above = Box(column.x, column.y, column.w, column.h - pitch * len(cards))
    top = draw_cards(canvas, above, view, acting, pick, stores=stores) + GAP
    for n, card in enumerate(cards):
        box = Box(column.x, top + n * pitch, min(column.w, COMPACT_WIDTH), pitch - GAP)
        canvas.section(_draw_card, box, card, pick)


def _draw_card(canvas: Canvas, box: Box, card: CompanionCard, pick: OnPick) -> None:
    press = partial(pick, "companion", card.id)
    over = canvas.control(("companion", card.id), card.name, box, press, stop=False)
    canvas.panel(box, theme.FOCUSED if over else theme.PANEL)
    face = Box(box.x + 8, box.y + 4, box.h - 8, box.h - 8)
    canvas.picture(canvas.pictures.variant(card.sprite, card.id), face)
    left, right = face.right + 6, box.right - 12
    if box.h < 36:
        end = canvas.text(score(card.stamina), right, box.centery, SMALL.sized(12), 1).left - 6
        canvas.text(card.name, left, box.centery, TextStyle(12), room=end - left)
        return
    upper, lower = box.centery - box.h * 0.18, box.centery + box.h * 0.2
    order = TextStyle(11.5, theme.GOLD, "Bold")
    end = canvas.text(DOING[card.order].upper(), right, upper, order, 1).left - 6
    canvas.text(card.name, left, upper, STRONG.sized(15), room=end - left)
    end = canvas.text(score(card.stamina), right, lower, SMALL.sized(13), 1).left - 6
    canvas.gauge(Box(left, lower - 4, end - left, 8), card.stamina.now, card.stamina.initial)
