"""Pictures in the forms that are quickest to paint."""

from collections.abc import Iterable, Sequence

import pygame as pg

Blit = tuple[pg.Surface, pg.Rect, pg.Rect]  # a picture, where it goes, and the part of it that shows


def opaque(size: Sequence[int]) -> pg.Surface:
    """Returns a black surface in one format whatever the display's, so that blends take SDL's fast paths.

    Its rows are an odd number of pixels apart. SDL copies rows that are a multiple of 16 bytes apart
    past the processor's cache, which takes up to six times as long for a panel or a chunk.
    """
    return pg.Surface((size[0] | 1, size[1]), 0, 32).subsurface((0, 0), size)


def solid(image: pg.Surface) -> pg.Surface:
    """Returns an `opaque` copy of an image."""
    copy = opaque(image.size)
    copy.blit(image)
    return copy


def flattened(blits: Iterable[Blit]) -> list[Blit]:
    """Merges each opaque picture with those that follow it and lie within it."""
    runs: list[list[Blit]] = []
    for blit in blits:
        if runs and _is_opaque(runs[-1][0][0]) and runs[-1][0][1].contains(blit[1]):
            runs[-1].append(blit)
        else:
            runs.append([blit])
    return [_joined(ground, over) if over else ground for ground, *over in runs]


def _is_opaque(image: pg.Surface) -> bool:
    return not image.get_flags() & pg.SRCALPHA and image.get_colorkey() is None


def _joined(ground: Blit, over: list[Blit]) -> Blit:
    image, place, part = ground
    whole = solid(image.subsurface(part))
    whole.blits([(each, at.move(-place.x, -place.y), shown) for each, at, shown in over], doreturn=False)
    return whole, place, whole.get_rect()
