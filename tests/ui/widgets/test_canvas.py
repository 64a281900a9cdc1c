import pygame as pg

from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import BODY


def test_a_line_at_the_edge_of_a_list_is_drawn_as_far_as_the_edge(window, well):
    canvas, page = Canvas((1280, 720), 1, window(well).pictures, None), pg.Surface((200, 100), pg.SRCALPHA)
    with canvas.within(Box(0, 0, 200, 50), "list"):
        canvas.text("Lantern", 10, 50, BODY)
    page.blits(canvas.blits)
    ink = page.get_bounding_rect()
    assert ink.top < ink.bottom == 50
    assert not canvas.drawn_texts
