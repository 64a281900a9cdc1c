"""The quick way of scaling up gives the very pixels that pygame's own does."""

from random import Random

import pygame as pg
import pytest

from game.ui.render.drawing.upscaling import enlarge
from game.ui.widgets.blitting import opaque


@pytest.mark.parametrize("seed", range(30))
def test_any_part_at_any_zoom_on_a_screen_of_any_size(seed):
    hand = Random(seed)
    zoom, size = hand.randint(2, 6), (hand.randint(20, 60), hand.randint(20, 600))
    canvas = opaque([-(-side // zoom) for side in size])
    canvas.get_buffer().write(hand.randbytes(canvas.get_buffer().length))
    left, top = hand.randrange(canvas.width), hand.randrange(canvas.height)
    part = pg.Rect(left, top, hand.randint(1, 30), hand.randint(1, 300)).clip(canvas.get_rect())
    screen, expected = (pg.Surface(size, 0, 32 if seed % 5 else 24) for _ in range(2))
    filled = expected.blit(pg.transform.scale_by(canvas.subsurface(part), zoom), (left * zoom, top * zoom))
    assert enlarge(canvas, part, screen, zoom) == filled
    assert pg.image.tobytes(screen, "RGB") == pg.image.tobytes(expected, "RGB")


def test_a_screen_with_alpha_is_left_opaque():
    canvas, screen = opaque((4, 4)), pg.Surface((8, 8), pg.SRCALPHA)
    canvas.fill((10, 20, 30))
    enlarge(canvas, canvas.get_rect(), screen, 2)
    assert pg.image.tobytes(screen, "RGBA") == bytes((10, 20, 30, 255)) * 64
