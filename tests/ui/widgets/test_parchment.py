"""A sheet of any size is whole in the middle, and torn and scorched all round."""

import pygame as pg
import pytest

from game.ui.widgets.surfaces import ROLL, parchment


@pytest.mark.parametrize("height", [70, 200, ROLL, ROLL + 1])
@pytest.mark.parametrize("unit", [1, 1.5])
def test_every_edge_is_torn_and_scorched(height, unit):
    sheet = parchment((500, height), unit)
    alpha, red = pg.surfarray.array_alpha(sheet), pg.surfarray.array_red(sheet)
    inset = round(9 * unit)
    assert sheet.size == (500, height) and alpha[inset:-inset, inset:-inset].min() == 255
    for edge, within in ((0, inset), (-1, -inset)):
        assert alpha[edge].mean() < 30 and alpha[:, edge].mean() < 30
        assert red[:, within].mean() < red[:, height // 2].mean() - 15
