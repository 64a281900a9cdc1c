"""The picture behind an adventure's opening words, or behind one of its endings."""

import pygame as pg

from game.content.catalogue import Content
from game.ui.sprite_cache import load_image
from game.ui.widgets.page import painting

SIZE = (427, 240)  # of the built-in ones


def painting_for(content: Content, key: str | None, usual: str) -> pg.Surface:
    """Returns a pack's painting, or the built-in `usual` if none is given or it cannot be read."""
    own = load_image(content.pictures[key]) if key and key in content.pictures else None
    if own is None:
        return painting(usual)
    if own.size == SIZE:
        return own
    # Any other is trimmed to the same shape, and a photograph is shrunk so that all of it can be hung.
    part = pg.Rect((0, 0), SIZE).fit(own.get_rect())
    own = own.subsurface(part) if part else pg.transform.scale(own, SIZE)
    return pg.transform.smoothscale(own, SIZE) if own.width > SIZE[0] else own
