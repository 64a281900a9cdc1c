"""On every screen, the arrows lead to whatever can be chosen."""

import pytest

from game.ui.widgets.focus import neighbour
from tests.ui.input_drivers import ARROWS
from tools.screenshots.tour import Tour


def out_of_reach(controls, start):
    reached, frontier = {start.key}, [start]
    while frontier:
        here = frontier.pop()
        for other in (neighbour(controls, here, *way) for way in ARROWS):
            if other and other.key not in reached:
                reached.add(other.key)
                frontier.append(other)
    return [control.key for control in controls if control.stop and control.key not in reached]


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1024, 600), 2)], ids=str)
def test_no_control_is_out_of_reach(window, well, size, scale):
    app = window(well, size=size, text_scale=scale, speed=0)
    stranded, tried = {}, 0
    for name in Tour(app):
        controls = app.canvas.controls
        if app.screen.needs_focus and (start := app.screen.focused):
            tried += 1
            if keys := out_of_reach(controls, start):
                stranded[name] = keys
    assert not stranded
    assert tried > 50
