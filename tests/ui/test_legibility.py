"""No text is clipped or overlapped on any screen, at the least and greatest sizes and scales."""

from dataclasses import replace
from itertools import combinations

import pygame as pg
import pytest

from game.ui.screens.dungeon import DungeonScreen
from tools.screenshots.tour import Tour

EXTREMES = [((1024, 600), 1), ((1024, 600), 2), ((1280, 720), 1.5), ((3840, 2160), 1), ((3840, 2160), 2)]
LONG = "Þórdís Żółć-Ångström d’Épée"


def with_long_names(content):
    def lengthened(entries):
        return {
            id: entry.model_copy(update={"name": f"{entry.name} {LONG}"}) for id, entry in entries.items()
        }

    sections = ("heroes", "monsters", "weapons", "armour", "items", "spells", "conditions")
    return replace(content, **{section: lengthened(getattr(content, section)) for section in sections})


def faults(canvas, window):
    """Judged by the ink: the pixels that each line really covers."""
    inked = [(w.words, w.image.get_bounding_rect(96).move(w.at)) for w in canvas.drawn_texts]
    inked = [(words, ink) for words, ink in inked if ink]
    for words, ink in inked:
        if not window.contains(ink):
            yield f"{words!r} leaves the window"
        if any(panel.colliderect(ink) and not panel.contains(ink) for panel in canvas.panels):
            yield f"{words!r} crosses the edge of a panel"
    for (one, here), (other, there) in combinations(inked, 2):
        if here.colliderect(there):
            yield f"{one!r} overlaps {other!r}"


def every_scroll(app):
    """The layout as it opens, and with each long pane a page further, to its end."""
    yield app.canvas
    for pane in list(app.screen.panes.values()):
        start = pane.offset
        while pane.page(1):
            app.touch()
            yield app.canvas
        pane.offset = start
    app.touch()


@pytest.mark.parametrize("long_names", [False, True], ids=["as shipped", "long names"])
@pytest.mark.parametrize(("size", "scale"), EXTREMES, ids=str)
def test_every_screen_can_be_read(window, well, size, scale, long_names):
    app = window(with_long_names(well) if long_names else well, size=size, text_scale=scale, speed=0)
    found, screens = set(), set()
    for name in Tour(app):
        screens.add(type(app.screen).__name__)
        if isinstance(app.screen, DungeonScreen) and app.screen.presenter.fighting:
            app.paint()  # a tooltip goes by where the figures were drawn
            app.touch()
        for canvas in every_scroll(app):
            found |= {f"{name}: {fault}" for fault in faults(canvas, pg.Rect((0, 0), size))}
            # A one-line label may end a very long name with an ellipsis. Nothing else is ever cut short.
            cut = (w.words for w in canvas.drawn_texts if w.cut_short)
            found |= {f"{name}: {words!r} is cut short" for words in cut if not long_names}
    assert not found, "\n".join(sorted(found))
    assert len(screens) >= 19


def test_the_check_catches_text_that_collides_or_escapes(window, well):
    app = window(well)
    canvas, first = app.canvas, app.canvas.drawn_texts[0]
    canvas.drawn_texts += [first._replace(words="twin"), first._replace(words="stray", at=(-900, 5))]
    found = list(faults(canvas, pg.Rect(0, 0, 1280, 720)))
    assert found == ["'stray' leaves the window", "'Lanternfall' overlaps 'twin'"]
